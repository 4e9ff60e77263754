/** The worker that runs the CLI's readers and writers, compiled to wasm. */

import { initSync, readFile, writeCsv, writeXlsx } from "../../../build/files/files.js";
import { codedError } from "../errors";
import { LIMITS } from "../limits";
import { answerCalls } from "./calls";
import { CELLS_PER_MESSAGE, type Cell, type Content, type Format } from "./content";

let unsent: string[][] = [];
const sheets: { name: string; columns: string[]; rows: Cell[][] }[] = [];

function checkText(text: string): void {
  if (text.length > LIMITS.text) throw codedError("text-too-long");
  if (!/\S/.test(text)) throw codedError("file-empty");
}

function checkRows(rows: string[][]): void {
  if (rows.length === 0) throw codedError("no-rows");
  if (rows.length > LIMITS.rows) throw codedError("too-many-rows");
  const overlong = rows.findIndex((cells) => cells.some((cell) => cell.length > LIMITS.text));
  if (overlong >= 0) throw codedError("cell-too-long", { line: overlong + 1 });
}

const functions = {
  start(wasm: Uint8Array<ArrayBuffer>): void {
    initSync({ module: wasm });
  },

  /** Reads a file. A table comes without its rows, which `nextRows` hands out. */
  async read(file: File): Promise<Content> {
    const content = readFile(file.name, new Uint8Array(await file.arrayBuffer()));
    if (content.kind === "document") {
      checkText(content.text);
      return { ...content, name: file.name };
    }
    checkRows(content.rows);
    unsent = content.rows;
    return { ...content, name: file.name, rows: [] };
  },

  nextRows(): string[][] {
    return unsent.splice(0, Math.ceil(CELLS_PER_MESSAGE / (unsent[0]?.length || 1)));
  },

  addSheet(name: string, columns: string[]): void {
    sheets.push({ name, columns, rows: [] });
  },

  addRows(rows: Cell[][]): void {
    sheets.at(-1)?.rows.push(...rows);
  },

  /** The sheets added so far, as a file. A CSV holds the first alone. */
  write(format: Format): Blob {
    const [first] = sheets;
    const bytes =
      format === "csv" && first ? writeCsv(first.columns, first.rows) : writeXlsx(sheets);
    return new Blob([bytes as Uint8Array<ArrayBuffer>]);
  },
};

export type FilesFunctions = typeof functions;

answerCalls(functions);
