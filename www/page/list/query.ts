/** Which rows of a list are shown, and in what order. */

import { signal } from "@preact/signals";
import type { Column } from "../../files/types";
import { fold, searchWords } from "../text";
import { cellValue } from "./columns";
import type { Entry } from "./list";
import { each, mergeSort, type Work } from "./slices";

type Value = number | string;

/** A column that the table shows, with what its cells must be. */
export interface ColumnFilter {
  column: number;
  from?: Value;
  to?: Value;
  picked?: Value[];
  contains?: string;
}

/** What is asked of one list. */
export interface ListQuery {
  /** The bars picked in the charts. None means all. */
  areas: string[];
  niches: string[];
  filters: ColumnFilter[];
  /** By a heading's id. */
  sort?: { id: string; descending: boolean };
}

export const BLANK_QUERY = { search: "", onlyMine: false, onlyReview: false };
/** What is asked of whichever list is shown. */
export const commonQuery = signal(BLANK_QUERY);

export interface Query extends ListQuery {
  search: string;
  onlyReview: boolean;
  /** When set, only the rows that are for the profile of this name. */
  profile: string | undefined;
}

/** The rows that pass, and how many each bar would have if no bar of its chart were picked. */
export interface Selection {
  entries: Entry[];
  areas: Map<string, number>;
  niches: Map<string, number>;
}

function isSet({ from, to, picked, contains }: ColumnFilter): boolean {
  return from !== undefined || to !== undefined || !!picked?.length || !!contains;
}

export function isFiltered({
  search,
  onlyReview,
  profile,
  areas,
  niches,
  filters,
}: Query): boolean {
  return !!(search || onlyReview || profile || areas.length + niches.length) || filters.some(isSet);
}

function testOf(filter: ColumnFilter, column: Column): (entry: Entry) => boolean {
  const { from, picked } = filter;
  // A last day takes in all its hours.
  const to = column.kind === "date" && filter.to ? `${filter.to}T24` : filter.to;
  const wanted = fold(filter.contains ?? "");
  return ({ cells }) => {
    const value = cellValue(column, cells[filter.column]);
    if (picked?.length) return picked.includes(value ?? "");
    if (value === undefined) return false;
    return value >= (from ?? value) && value <= (to ?? value) && fold(`${value}`).includes(wanted);
  };
}

export function* select(entries: Entry[], columns: Column[], query: Query): Work<Selection> {
  const words = searchWords(query.search);
  const tests = query.filters
    .filter(isSet)
    .map((one) => testOf(one, columns[one.column] as Column));
  const selection: Selection = { entries: [], areas: new Map(), niches: new Map() };
  /** Counts a row under its bars, and says whether one of them is picked. */
  const count = (chart: "areas" | "niches", ids: string[]) => {
    for (const id of ids) selection[chart].set(id, (selection[chart].get(id) ?? 0) + 1);
    return query[chart].length === 0 || ids.some((id) => query[chart].includes(id));
  };
  yield* each(entries, (entry) => {
    if (query.onlyReview && !entry.review) return;
    if (query.profile && !entry.matches.some(({ profile }) => profile === query.profile)) return;
    if (!tests.every((test) => test(entry))) return;
    if (!words.every((word) => entry.haystack.includes(word))) return;
    if (count("areas", [entry.area, ...entry.also]) && count("niches", entry.niches)) {
      selection.entries.push(entry);
    }
  });
  return selection;
}

/** Rows with nothing in the sorted column come last either way. Ties keep the file's order. */
export function* sorted(
  entries: Entry[],
  keyOf: (entry: Entry) => Value | undefined,
  descending: boolean,
): Work<Entry[]> {
  const sign = descending ? -1 : 1;
  const keyed: { entry: Entry; key: Value }[] = [];
  const blank: Entry[] = [];
  yield* each(entries, (entry) => {
    const key = keyOf(entry);
    if (key === undefined) blank.push(entry);
    else keyed.push({ entry, key });
  });
  const ordered = yield* mergeSort(keyed, (a, b) =>
    a.key < b.key ? -sign : a.key > b.key ? sign : 0,
  );
  return ordered.map(({ entry }) => entry).concat(blank);
}
