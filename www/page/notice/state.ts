/** The notice on the first screen. It stays while the user visits the others. */

import { signal } from "@preact/signals";
import type { Edital } from "../../files/types";

/** A whole edital: read from a file, with its facts, or pasted. */
export type Opened = Pick<Edital, "name" | "text"> & Partial<Edital>;

/** What the text box holds. Closing an edital brings it back. */
export const typed = signal("");
export const opened = signal<Opened>();
/** What the user made of the open edital's objeto. */
export const editedPassage = signal<string>();

export function openEdital(edital: Opened | undefined): void {
  editedPassage.value = undefined;
  opened.value = edital;
}
