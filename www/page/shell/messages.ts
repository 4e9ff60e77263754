/** What the page tells the user outside any one view. */

import { h } from "../../parts/dom";
import { button, byId } from "./controls";
import { explain } from "./explain";

const TOAST_MS = 5_000;
let toastTimer: number | undefined;

/** Says something to screen readers alone. */
export function announce(text: string): void {
  byId("announcer").textContent = text;
}

/** Confirms an action for a few seconds. */
export function toast(text: string): void {
  clearTimeout(toastTimer);
  byId("toast").replaceChildren(h("p", { class: "toast" }, text));
  toastTimer = setTimeout(() => byId("toast").replaceChildren(), TOAST_MS);
}

/** Shows a note until it is dismissed or other files are opened. */
export function showNote(lead: string, text: string, style = "note"): void {
  const note = h(
    "div",
    { class: style },
    h("p", {}, h("strong", {}, lead), " ", text),
    button("Dispensar", () => note.remove(), "link"),
  );
  byId("problems").append(note);
  note.scrollIntoView({ block: "nearest" });
}

/** Shows a failure with its cause. Cancelling is not a failure. */
export function showProblem(what: string, error: unknown): void {
  if ((error as Error | undefined)?.name !== "AbortError")
    showNote(what, explain(error), "note problem");
}

export function clearProblems(): void {
  byId("problems").replaceChildren();
}
