/** What each of a file's own columns holds, which decides how it is shown, sorted and filtered. */

import { clip } from "../format";
import { fold } from "./fold";
import {
  formatDate,
  parseAmount,
  parseDate,
  parseState,
  putsMonthFirst,
  usesDecimalPoint,
} from "./old-values";

type ColumnKind = "state" | "money" | "number" | "date" | "choice" | "text";

/** A number for amounts and dates (NaN when the cell has none), otherwise a string. */
export type Value = number | string;

/** Cells looked at to tell a column's kind. */
const SAMPLE_SIZE = 200;
/** The share of them that must agree. The rest may say "sigiloso" or "a definir". */
const AGREEMENT = 0.6;
/** A column with more different values than this is searched, not picked from. */
const MAX_CHOICES = 30;
/** More of a cell than two lines of the table can show is left out of the page. */
const SHOWN_LENGTH = 300;

const MONEY_NAME = /valor|preco|\bvlr?(\b|_)|montante|estimad|orcad|orcamento$|r\$|^total/;
const NOT_MONEY_NAME = /quant|qtd|itens|prazo|dias|numero|codigo|^n[º°o.]/;
const reais = new Intl.NumberFormat("pt-BR", { style: "currency", currency: "BRL" });

export class Column {
  readonly name: string;
  readonly index: number;
  readonly kind: ColumnKind;
  /** Whether the column has anything in it. */
  readonly filled: boolean;
  readonly #parse: (cell: string) => Value;
  /** Columns repeat their cells a great deal, and each is parsed once. */
  readonly #parsed = new Map<string, Value>();

  constructor(name: string, index: number, rows: string[][]) {
    this.name = clip(name, SHOWN_LENGTH);
    this.index = index;
    const cells = sample(rows, index);
    const mostly = (test: (cell: string) => unknown) =>
      cells.filter(test).length > cells.length * AGREEMENT;
    const monthFirst = putsMonthFirst(cells);
    const decimalPoint = usesDecimalPoint(cells);
    const isAmount = (cell: string) => !Number.isNaN(parseAmount(cell));
    const namesMoney =
      (MONEY_NAME.test(fold(name)) && !NOT_MONEY_NAME.test(fold(name))) ||
      mostly((cell) => cell.startsWith("R$"));
    this.filled = cells.length > 0;

    if (!(namesMoney && mostly(isAmount)) && mostly((cell) => parseDate(cell, monthFirst))) {
      this.kind = "date";
      this.#parse = (cell) => parseDate(cell, monthFirst);
    } else if (namesMoney ? cells.some(isAmount) : mostly(isAmount)) {
      this.kind = namesMoney ? "money" : "number";
      this.#parse = (cell) => parseAmount(cell, decimalPoint);
    } else if (mostly(parseState)) {
      this.kind = "state";
      this.#parse = (cell) => parseState(cell) ?? cell.trim();
    } else {
      const repeats = new Set(cells).size <= Math.min(MAX_CHOICES, cells.length / 2);
      this.kind = repeats ? "choice" : "text";
      this.#parse = fold;
    }
  }

  get isNumeric(): boolean {
    return this.kind === "money" || this.kind === "number" || this.kind === "date";
  }

  /** The row's cell in the form that is compared. */
  value(cells: string[]): Value {
    const cell = cells[this.index] ?? "";
    let value = this.#parsed.get(cell);
    if (value === undefined) {
      value = this.#parse(cell);
      this.#parsed.set(cell, value);
    }
    return value;
  }

  /** The row's cell as the table shows it. */
  display(cells: string[]): string {
    const value = this.value(cells);
    if (typeof value === "number" && !Number.isNaN(value)) {
      if (this.kind === "money") return reais.format(value);
      if (this.kind === "date") return formatDate(value);
    }
    return this.kind === "state" ? clip(String(value), SHOWN_LENGTH) : this.excerpt(cells);
  }

  /** The opening of the row's cell, as it was written. */
  excerpt(cells: string[]): string {
    return clip(cells[this.index]?.trim() ?? "", SHOWN_LENGTH);
  }
}

/** Filled cells from all over the column. */
function sample(rows: string[][], index: number): string[] {
  const step = Math.ceil(rows.length / (SAMPLE_SIZE * 10));
  const filled: string[] = [];
  for (let row = 0; row < rows.length; row += step) {
    const cell = rows[row]?.[index]?.trim();
    if (cell) filled.push(cell.slice(0, 100));
  }
  const every = Math.ceil(filled.length / SAMPLE_SIZE);
  return filled.filter((_, position) => position % every === 0);
}

/** For each kind that a supplier filters by, the names that mark its best column, best first. */
const PREFERRED: [ColumnKind, RegExp[]][] = [
  ["state", [/^(?!.*subrog).*(sigla|\buf$|^estado$)/, /uf|estado/, /./]],
  ["money", [/estimad|orcad|referencia/, /./]],
  [
    "date",
    [/encerra|limite|fim|final|prazo|fecha/, /abertura|sessao|disputa|certame/, /edital/, /./],
  ],
];

/** The state, value and closing date columns, where the file has them. */
export function keyColumns(columns: Column[]): Column[] {
  return PREFERRED.flatMap(([kind, names]) => {
    const candidates = columns.filter((column) => column.kind === kind);
    return names.flatMap((name) => candidates.filter((c) => name.test(fold(c.name)))).slice(0, 1);
  });
}
