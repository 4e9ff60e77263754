/** How the file's own cells are shown and compared. */

import type { Cell, Column, TypedCell } from "../../files/types";
import { wordFact } from "../../parts/facts";
import { clip, formatMoney } from "../format";
import { fold } from "../text";

/** More of a cell than two lines of the table can show is left out of the page. */
const SHOWN_LENGTH = 300;

export function cellText(cell: Cell | undefined): string {
  return (typeof cell === "object" ? cell.text : cell) ?? "";
}

function typed(cell: Cell | undefined): TypedCell {
  return typeof cell === "object" ? cell : { text: cell ?? "" };
}

/** A cell in the form that is compared. Absent where it has no value of its column's kind. */
export function cellValue({ kind }: Column, cell: Cell | undefined): number | string | undefined {
  const { text, number, date, state } = typed(cell);
  if (kind === "money" || kind === "number") return number;
  return kind === "date" ? date : (state ?? (fold(text) || undefined));
}

export function displayCell({ kind }: Column, cell: Cell | undefined): string {
  const { text, number, date, state } = typed(cell);
  if (kind === "money" && number !== undefined) return formatMoney(number);
  if (kind === "date" && date) return wordFact("deadline", date.slice(0, 10), "pt");
  return state ?? clip(text.trim(), SHOWN_LENGTH);
}

/** The columns shown and filtered by from the start: those that a supplier decides by. */
export function keyColumns(columns: Column[]): number[] {
  const first = (test: (column: Column) => boolean) =>
    columns.findIndex((column) => !column.hidden && test(column));
  const roles = { file: "", state: "state", value: "money", deadline: "date" };
  return Object.entries(roles)
    .map(([role, kind]) => [first((one) => one.role === role), first((one) => one.kind === kind)])
    .flatMap((places) => places.find((place) => place >= 0) ?? []);
}
