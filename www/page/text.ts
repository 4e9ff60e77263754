/** Rust's rules about text. They can be called once a model has loaded, and not before. */

import * as engine from "../../build/engine/engine.js";
import { oneLine } from "./format";

export const { isStockPhrase, searchKey } = engine;

/** Lower case, without accents, single-spaced: the form in which texts are compared. */
export function fold(text: string): string {
  return oneLine(engine.fold(text));
}

/** What is typed in a search box, as the words to look for. */
export function searchWords(search: string): string[] {
  return fold(search).split(" ").filter(Boolean);
}

/** The same for all the texts that one correction applies to. Empty for a blank text. */
export function correctionKey(text: string): string {
  return engine.correctionKey(text)?.toString(16) ?? "";
}
