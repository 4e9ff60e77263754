/** A list's columns, and how their cells are shown and compared. */

import type { Cell, Column, TypedCell } from "../../files/types";
import { wordFact } from "../../parts/facts";
import { clip, formatMoney } from "../format";
import { fold } from "../text";
import { type Entry, objetoOf } from "./entry";

/** More of a cell than two lines of the table can show is left out of the page. */
const SHOWN_LENGTH = 300;
const MAX_REMEMBERED = 10_000;

const date = (time: string | undefined): Cell => (time ? { text: "", date: time } : "");

const TENDER_CELLS: [Column, (entry: Entry) => Cell | undefined][] = [
  [{ name: "Objeto", kind: "text", role: "text" }, objetoOf],
  [{ name: "Órgão", kind: "text", role: "buyer" }, ({ row }) => row.buyer],
  [{ name: "Cidade", kind: "text", role: "city" }, ({ row }) => row.city],
  [
    { name: "UF", kind: "state", role: "state" },
    ({ row: { state } }) => state && { text: "", state },
  ],
  [
    { name: "Valor", kind: "money", role: "value" },
    ({ row: { value } }) =>
      typeof value === "number" ? { text: "", number: value } : value && "Sigiloso",
  ],
  [{ name: "Prazo", kind: "date", role: "deadline" }, ({ row }) => date(row.deadline)],
  [{ name: "Modalidade", kind: "choice" }, ({ row }) => row.modality],
  [{ name: "Publicação", kind: "date" }, ({ row }) => date(row.published)],
  [{ name: "Número no PNCP", kind: "text" }, ({ row }) => (hasPncpId(row) ? row.id : "")],
];

/** Those of PNCP's tenders, and of several lists shown together. */
export const TENDER_COLUMNS = TENDER_CELLS.map(([column]) => column);

export function hasPncpId({ id }: { id: string }): boolean {
  return /^\w{14}-1-\d+\/\d{4}$/.test(id);
}

export function tenderCell(entry: Entry, place: number): Cell {
  return TENDER_CELLS[place]?.[1](entry) ?? "";
}

/** The entry's cell under one of these columns, which are its file's or `TENDER_COLUMNS`. */
export function ownCellOf(entry: Entry, columns: Column[], place: number): Cell {
  if (columns === TENDER_COLUMNS) return tenderCell(entry, place);
  const isFound = entry.row.document && columns[place]?.role === "text";
  return isFound ? objetoOf(entry) : (entry.row.cells?.[place] ?? "");
}

/** The same to show and compare. Joined files each have their own column for a value or a state. */
export function cellOf(entry: Entry, columns: Column[], place: number): Cell {
  const [cell, role] = [ownCellOf(entry, columns, place), columns[place]?.role];
  if (cell !== "" || !role || role === "text") return cell;
  return tenderCell(
    entry,
    TENDER_COLUMNS.findIndex((column) => column.role === role),
  );
}

export function cellText(cell: Cell | undefined): string {
  return (typeof cell === "object" ? cell.text : cell) ?? "";
}

function typed(cell: Cell): TypedCell {
  return typeof cell === "object" ? cell : { text: cell };
}

const folded = new Map<string, string>();

/** Buyers, cities and modalities repeat a great deal, and each is folded once. */
function foldOnce(text: string): string {
  if (text.length > 100) return fold(text);
  if (folded.size > MAX_REMEMBERED) folded.clear();
  const plain = folded.get(text) ?? fold(text);
  folded.set(text, plain);
  return plain;
}

/** A cell in the form that is compared. Absent where it has no value of its column's kind. */
export function cellValue({ kind }: Column, cell: Cell): number | string | undefined {
  const { text, number, date, state } = typed(cell);
  if (kind === "money" || kind === "number") return number;
  return kind === "date" ? date : (state ?? (foldOnce(text) || undefined));
}

export function displayCell({ kind }: Column, cell: Cell): string {
  const { text, number, date, state } = typed(cell);
  if (kind === "money" && number !== undefined) return formatMoney(number);
  if (kind === "date" && date) return wordFact("deadline", date.slice(0, 10), "pt");
  return state ?? clip(text.trim(), SHOWN_LENGTH);
}

const ROLE_NAMES = {
  text: "Objeto",
  file: "Arquivo",
  buyer: "Órgão",
  state: "UF",
  city: "Cidade",
  deadline: "Prazo",
  value: "Valor",
  link: "Link",
};

/**
 * A program's key, such as `unidadeOrgao.ufSigla` or `VALORESTIMADO`, is shown by its role, or else
 * as words.
 */
export function columnTitle({ name, role }: Column): string {
  if (role && /^[A-Z_]{12,}$/.test(name)) return ROLE_NAMES[role];
  if (!/^[a-z][a-z\d]*([A-Z_.][\w.[\]]*)$/.test(name)) return clip(name, SHOWN_LENGTH);
  const words = name
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .replaceAll("_", " ")
    .replaceAll(".", ": ");
  return role
    ? ROLE_NAMES[role]
    : clip(name.charAt(0).toUpperCase() + words.slice(1).toLowerCase(), SHOWN_LENGTH);
}

/** The columns shown and filtered by from the start: those that a supplier decides by. */
export function keyColumns(columns: Column[]): number[] {
  const first = (test: (column: Column) => boolean) =>
    columns.findIndex((column) => !column.hidden && test(column));
  const roles = { file: "", state: "state", value: "money", deadline: "date" };
  const places = Object.entries(roles)
    .map(([role, kind]) => [first((one) => one.role === role), first((one) => one.kind === kind)])
    .flatMap((places) => places.find((place) => place >= 0) ?? []);
  return columns === TENDER_COLUMNS ? [...places, first(({ kind }) => kind === "choice")] : places;
}
