// What the element gives its form to send, and the browser to keep for a return to the page.

import type { Choice, Selection } from "./selection";
import type { Settings } from "./settings";

/** A longer text is not kept: browsers bound what history holds. */
const LONGEST_SAVED = 500_000;

export function entriesOf({ area, niches, also }: Selection, names: Settings): FormData {
  const entries = new FormData();
  const named = [
    [names.name, [area]],
    [names.alsoName, also],
    [names.nichesName, niches],
  ] as const;
  for (const [name, ids] of named) {
    if (name) for (const id of ids) entries.append(name, id);
  }
  return entries;
}

/** Whether something that the form submits is left to the model. */
export function needsAnswer({ area, niches, also }: Choice, settings: Settings): boolean {
  const { name, required, confirm, nichesName, alsoName } = settings;
  return Boolean(
    ((name || required || confirm) && !area) || (nichesName && !niches) || (alsoName && !also),
  );
}

export function saveState(text: string, choice: Choice | undefined): string {
  return JSON.stringify({ text: text.length > LONGEST_SAVED ? "" : text, choice });
}

/** Nothing for a state that the element did not save, such as an autofill. */
export function restoreState(state: unknown): { text: string; choice?: Choice } | undefined {
  return typeof state === "string" && state.startsWith('{"text":') ? JSON.parse(state) : undefined;
}
