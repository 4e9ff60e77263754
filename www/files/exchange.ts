/**
 * Moves lists into and out of the wasm some rows at a time, as JSON. The wasm may be on this
 * thread or behind a worker's proxy, so every call is awaited.
 */

import type { Cell, Column, Contents, Sheet } from "./types";

/** How many cells cross at once: few enough not to hold up a keystroke. */
const CELLS_AT_ONCE = 20_000;

type Eventually<T> = T | Promise<T>;

interface Opened {
  head(): Eventually<string>;
  nextRows(place: number): Eventually<string | undefined>;
  free(): Eventually<void>;
}

interface Writer {
  addSheet(name: string, columns: string): Eventually<void>;
  addRows(rows: string): Eventually<void>;
}

/** Takes all that was opened. `check` sees each list as it grows, and may throw. */
export async function receive(
  opened: Opened,
  check?: (contents: Contents) => void,
): Promise<Contents[]> {
  try {
    const all: Contents[] = JSON.parse(await opened.head());
    for (const [place, contents] of all.entries()) {
      // The next rows are made while these are parsed.
      let next = opened.nextRows(place);
      for (let rows = await next; rows && contents.kind === "list"; rows = await next) {
        next = opened.nextRows(place);
        contents.rows.push(...JSON.parse(rows));
        check?.(contents);
      }
    }
    return all;
  } finally {
    await opened.free();
  }
}

export async function send(writer: Writer, sheets: readonly Sheet[]): Promise<void> {
  const asColumn = (column: string | Column) =>
    typeof column === "string" ? { name: column, kind: "text" } : column;
  for (const sheet of sheets) {
    await writer.addSheet(sheet.name, toJson(sheet.columns.map(asColumn)));
    let batch: (readonly (Cell | number)[])[] = [];
    for (const row of sheet.rows) {
      if (batch.push(row) * row.length < CELLS_AT_ONCE) continue;
      await writer.addRows(toJson(batch));
      batch = [];
    }
    await writer.addRows(toJson(batch));
  }
}

/** JSON that Rust can read: half a surrogate pair, which a cut text may end in, is replaced. */
export function toJson(value: unknown): string {
  return JSON.stringify(value).replace(/\\(?:\\|ud[89a-f]\w\w)/g, (found) =>
    found === "\\\\" ? found : "\ufffd",
  );
}

/** A `FileError` for a file on which the wasm ran out of memory or gave up. Others pass. */
export function explainTrap(error: unknown): unknown {
  if (!["RuntimeError", "RangeError"].includes(Object(error).name)) return error;
  const message = "this file is damaged, or takes too much memory to read";
  return Object.assign(new Error(message, { cause: error }), { code: "file-damaged" });
}
