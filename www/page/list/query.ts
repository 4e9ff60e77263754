/** Which rows of a list are shown, and in what order. */

import { isAmong } from "../state/profiles";
import type { Column, Value } from "./columns";
import type { Row } from "./list";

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
export function select(rows: Row[], query: Query): { rows: Row[]; counts: Map<string, number> } {
  const { words, onlyReview, interests, areas } = query;
  const tests = [...query.tests];
  const counts = new Map<string, number>();
  const passing = rows.filter(({ answer, cells, haystack }) => {
    if (onlyReview && !answer.review) return false;
    if (interests && !isAmong(answer, interests)) return false;
    if (!tests.every(([column, test]) => test(column.value(cells)))) return false;
    if (!words.every((word) => haystack.includes(word))) return false;
    counts.set(answer.area, (counts.get(answer.area) ?? 0) + 1);
    return areas.size === 0 || areas.has(answer.area);
  });
  return { rows: passing, counts };
}

/** Rows with nothing in the sorted column come last either way. Ties keep the file's order. */
export function sorted(rows: Row[], sort: Sort | undefined): Row[] {
  if (!sort) return rows;
  const sign = sort.descending ? -1 : 1;
  const keyed = rows.map((row) => ({ row, key: sort.value(row) }));
  const isBlank = ({ key }: { key: Value }) => key === "" || Number.isNaN(key);
  return keyed
    .filter((entry) => !isBlank(entry))
    .sort((a, b) => (a.key < b.key ? -sign : a.key > b.key ? sign : 0))
    .concat(keyed.filter(isBlank))
    .map(({ row }) => row);
}
