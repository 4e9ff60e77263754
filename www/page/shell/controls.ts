/** The few controls that views are made of. */

import { type Child, h } from "../../parts/dom";

/** An element of index.html. */
export function byId<T extends HTMLElement = HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

export function button(label: string, onClick: () => void, style = "button"): HTMLButtonElement {
  const element = h("button", { type: "button", class: style }, label);
  element.addEventListener("click", onClick);
  return element;
}

/** A control under its label. */
export function field(label: string, control: HTMLElement): HTMLElement {
  return h("label", { class: "field" }, h("span", {}, label), control);
}

export function checkbox(label: string, onChange: (checked: boolean) => void): HTMLLabelElement {
  const input = h("input", { type: "checkbox" });
  input.addEventListener("change", () => onChange(input.checked));
  return h("label", { class: "check" }, input, h("span", {}, label));
}

/** The terms and definitions of a `<dl>`. */
export function definitions(entries: [term: string, definition: Child][]): HTMLElement[] {
  return entries.flatMap(([term, definition]) => [h("dt", {}, term), h("dd", {}, definition)]);
}

/** Fills a `<select>` with one option a name. The value of each is its position. */
export function setOptions(
  select: HTMLSelectElement,
  names: readonly string[],
  chosen: number,
): void {
  select.replaceChildren(...names.map((name, index) => new Option(name, String(index))));
  select.selectedIndex = chosen;
}

/** Asks before something that cannot be undone. */
export function confirmed(question: string, action: string): Promise<boolean> {
  const dialog = byId<HTMLDialogElement>("confirm");
  byId("confirm-question").textContent = question;
  byId("confirm-action").textContent = action;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue === "yes");
  });
}

/** Calls `open` with what is chosen in a file input of index.html, even the same file twice. */
export function onFilesChosen(id: string, open: (files: File[]) => unknown): void {
  const input = byId<HTMLInputElement>(id);
  input.addEventListener("change", () => {
    const files = [...(input.files ?? [])];
    input.value = "";
    if (files.length > 0) open(files);
  });
}
