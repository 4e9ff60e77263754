import { MAX_TEXT_LENGTH } from "../engine/limits";

/** What the page accepts. docs/pagina.md states the same figures. */
export const LIMITS = {
  /** UTF-16 units in one edital, or in one cell. */
  text: MAX_TEXT_LENGTH,
  /** UTF-16 units of cells pasted at once. A paste is held in more copies than a file. */
  pastedCells: 50_000_000,
  /** Bytes in one file. */
  fileBytes: 100_000_000,
  /** Files opened at once. */
  files: 500,
  /** Rows in one list. More would make the table taller than Firefox can scroll. */
  rows: 200_000,
  /** Categories in one imported sheet. More means that its label column is something else. */
  categories: 500,
  /** Pages of one PDF that the readers take. */
  pdfPages: 20_000,
} as const;
