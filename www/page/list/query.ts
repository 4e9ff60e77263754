/** Which rows of a list are shown, and in what order. */

import { isAmong } from "../../parts/interests";
import type { Column, Value } from "./columns";
import type { Row } from "./list";
import { each, mergeSort, type Work } from "./slices";

export interface Sort {
  /** The heading sorted by. */
  id: string;
  value(row: Row): Value;
  descending: boolean;
}

export interface Query {
  /** Folded words, each of which must be somewhere in the row. */
  words: string[];
  onlyReview: boolean;
  /** When set, only rows with one of these as their area or second area. */
  interests: readonly string[] | undefined;
  /** The bars picked in the chart. None means all. */
  areas: Set<string>;
  tests: Map<Column, (value: Value) => boolean>;
  sort: Sort | undefined;
}

export function emptyQuery(): Query {
  return {
    words: [],
    onlyReview: false,
    interests: undefined,
    areas: new Set(),
    tests: new Map(),
    sort: undefined,
  };
}

export function isFiltered({ words, onlyReview, interests, areas, tests }: Query): boolean {
  return onlyReview || !!interests || words.length + areas.size + tests.size > 0;
}

/** The rows that pass, and how many each area would have if no bar were picked. */
export interface Selection {
  rows: Row[];
  counts: Map<string, number>;
  /** How many of `rows` need review. */
  doubtful: number;
}

export function* select(rows: Row[], query: Query): Work<Selection> {
  const { words, onlyReview, interests } = query;
  const [tests, areas] = [[...query.tests], new Set(query.areas)];
  const selection: Selection = { rows: [], counts: new Map(), doubtful: 0 };
  yield* each(rows, (row) => {
    const { answer, cells, haystack } = row;
    if (onlyReview && !answer.review) return;
    if (interests && !isAmong(answer, interests)) return;
    if (!tests.every(([column, test]) => test(column.value(cells)))) return;
    if (!words.every((word) => haystack.includes(word))) return;
    selection.counts.set(answer.area, (selection.counts.get(answer.area) ?? 0) + 1);
    if (areas.size > 0 && !areas.has(answer.area)) return;
    selection.rows.push(row);
    if (answer.review) selection.doubtful++;
  });
  return selection;
}

/** Rows with nothing in the sorted column come last either way. Ties keep the file's order. */
export function* sorted(rows: Row[], sort: Sort | undefined): Work<Row[]> {
  if (!sort) return rows;
  const sign = sort.descending ? -1 : 1;
  const keyed: { row: Row; key: Value }[] = [];
  const blank: Row[] = [];
  yield* each(rows, (row) => {
    const key = sort.value(row);
    if (key === "" || Number.isNaN(key)) blank.push(row);
    else keyed.push({ row, key });
  });
  const ordered = yield* mergeSort(keyed, (a, b) =>
    a.key < b.key ? -sign : a.key > b.key ? sign : 0,
  );
  return ordered.map(({ row }) => row).concat(blank);
}
