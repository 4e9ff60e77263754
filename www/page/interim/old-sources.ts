/** Gathers what was read from several files into as few lists as make sense. */

import { codedError } from "../errors";
import type { Content, Edital, Table } from "../files/content";
import { counted } from "../format";
import { LIMITS } from "../limits";
import { fold } from "./fold";

/** The rows of a list, before they are classified. */
export interface Source extends Pick<Table, "name" | "columns" | "rows" | "textColumn"> {
  /** For a list of editais, the whole text behind each row. Its text cell gets the objeto found. */
  documents?: string[];
}

const FILE_COLUMN = "Arquivo";

/** All the editais make one list. Tables whose text columns have the same name make another. */
export function gather(contents: Content[]): Source[] {
  const groups = new Map<unknown, Table[]>();
  for (const table of contents.filter((content) => content.kind === "table")) {
    const key = table.textColumn === null ? table : fold(table.columns[table.textColumn] ?? "");
    groups.set(key, [...(groups.get(key) ?? []), table]);
  }
  const editais = contents.filter((content) => content.kind === "document");
  return [...(editais.length > 0 ? [listOf(editais)] : []), ...[...groups.values()].map(stack)];
}

function listOf(editais: Edital[]): Source {
  return {
    name: counted(editais.length, "edital", "editais"),
    columns: [FILE_COLUMN, "Objeto"],
    rows: editais.map(({ name }) => [name, ""]),
    textColumn: 1,
    documents: editais.map(({ text }) => text),
  };
}

/** One table under another, with columns matched by name and each row's file in front. */
function stack(tables: Table[]): Source {
  if (tables.length === 1 && tables[0]) return tables[0];
  if (tables.reduce((sum, { rows }) => sum + rows.length, 0) > LIMITS.rows) {
    throw codedError("too-many-rows");
  }
  const columns = [FILE_COLUMN];
  const keys: (string | undefined)[] = [undefined];
  let textColumn: number | null = null;
  const rows = tables.flatMap((table) => {
    const places: number[] = [];
    for (const name of table.columns) {
      const key = fold(name);
      const same = keys.findIndex((other, place) => other === key && !places.includes(place));
      if (same < 0) keys.push(key);
      places.push(same < 0 ? columns.push(name) - 1 : same);
    }
    textColumn ??= places[table.textColumn ?? 0] ?? null;
    const origins = columns.map((_, place) => places.indexOf(place));
    return table.rows.map((cells) =>
      origins.map((from, place) => (place ? (cells[from] ?? "") : table.name)),
    );
  });
  return { name: counted(tables.length, "lista"), columns, rows, textColumn };
}
