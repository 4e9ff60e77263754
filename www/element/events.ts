// The events that the element fires.

import type { CrivoError } from "../api/index";
import type { State } from "./answerer";

export function emit(element: HTMLElement, type: string, detail: unknown): void {
  element.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
}

/** Tells of a new answer, of the loss of one, and of each new kind of error. */
export function emitAnswer(element: HTMLElement, before: State, state: State): void {
  if (state === before) return;
  if (state.kind === "answer") emit(element, "crivo-result", state.result);
  else if (before.kind === "answer") emit(element, "crivo-clear", null);
  if (state.kind === "error" && codeOf(state) !== codeOf(before)) {
    emit(element, "crivo-error", state.error);
  }
}

/** As a native control does when its value has changed. */
export function emitChange(element: HTMLElement): void {
  element.dispatchEvent(new Event("input", { bubbles: true, composed: true }));
  element.dispatchEvent(new Event("change", { bubbles: true }));
}

function codeOf(state: State): string | undefined {
  return state.kind === "error" ? String((state.error as CrivoError).code) : undefined;
}
