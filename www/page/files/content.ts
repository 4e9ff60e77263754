import type { Cell, FileContents } from "../../../build/files/files.js";

export type { Cell };

/** The text of one edital. */
export interface Edital extends Extract<FileContents, { kind: "document" }> {
  name: string;
  /** How many pages a PDF has past the last that was read. */
  unreadPages?: number;
}

/** One notice a row. */
export interface Table extends Extract<FileContents, { kind: "table" }> {
  name: string;
}

/** What a file turns out to hold, with the file's name. */
export type Content = Edital | Table;

export type Format = "csv" | "xlsx";

/** A sheet to write. Its rows are made as they are needed. */
export interface Sheet {
  name: string;
  columns: string[];
  rows: Iterable<Cell[]>;
}

/** How many cells cross to or from a worker at once: few enough not to hold up a keystroke. */
export const CELLS_PER_MESSAGE = 20_000;
