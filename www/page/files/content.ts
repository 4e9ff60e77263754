import type { Cell, FileContents } from "../../../build/files/files.js";

export type { Cell };

/** What a file turns out to hold, with the file's name. */
export type Content = FileContents & { name: string };

/** The whole text of one edital. */
export type Edital = Extract<Content, { kind: "document" }>;

/** One notice a row. */
export type Table = Extract<Content, { kind: "table" }>;

export type Format = "csv" | "xlsx";

/** A sheet to write. Its rows are made as they are needed. */
export interface Sheet {
  name: string;
  columns: string[];
  rows: Iterable<Cell[]>;
}

/** How many cells cross to or from a worker at once: few enough not to hold up a keystroke. */
export const CELLS_PER_MESSAGE = 20_000;
