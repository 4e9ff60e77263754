/** Which rows of a list pass the tab, the search and the filters. */

import type { Column } from "../../files/types";
import { isListed, isNew, type Mark } from "../tenders/marks";
import { fold } from "../text";
import { cellOf, cellValue } from "./columns";
import { type Entry, levelOf, tradesOf } from "./entry";
import type { Ordered } from "./order";
import { meets, parseSearch } from "./search";
import { each, type Work } from "./slices";
import type { ColumnFilter, ListQuery, Tab } from "./view";

export interface Query extends ListQuery {
  columns: Column[];
  tab: Tab;
  search: string;
  onlyReview: boolean;
  /** The name of the profile that "mine" and "new" go by. */
  profile: string | undefined;
  marks: ReadonlyMap<string, Mark>;
  /** Rows just saved or dismissed stay where they are, so that the move can be undone. */
  lingering: ReadonlySet<string>;
}

/** The rows that pass, and how many each tab or bar would have if it were the one picked. */
export interface Selection {
  entries: Entry[];
  tabs: Record<Tab, number>;
  areas: Map<string, number>;
  niches: Map<string, number>;
  /** How many the tab has with no search or filter. */
  unfiltered: number;
  /** How many of `entries` are marked for review. */
  doubtful: number;
}

export function emptySelection(): Selection {
  const tabs = { mine: 0, new: 0, saved: 0, all: 0, dismissed: 0 };
  return { entries: [], tabs, areas: new Map(), niches: new Map(), unfiltered: 0, doubtful: 0 };
}

function isSet({ from, to, picked, contains }: ColumnFilter): boolean {
  return from !== undefined || to !== undefined || !!picked?.length || !!contains;
}

/** How many filters are in use, besides the search. */
export function countFilters({ onlyReview, areas, niches, filters }: Query): number {
  return Number(onlyReview) + areas.length + niches.length + filters.filter(isSet).length;
}

export function isFiltered(query: Query): boolean {
  return !!query.search || countFilters(query) > 0;
}

function testOf(filter: ColumnFilter, columns: Column[]): (entry: Entry) => boolean {
  const { from, picked } = filter;
  const column = columns[filter.column] as Column;
  // A last day takes in all its hours.
  const to = column.kind === "date" && filter.to ? `${filter.to}T24` : filter.to;
  const wanted = fold(filter.contains ?? "");
  return (entry) => {
    const value = cellValue(column, cellOf(entry, columns, filter.column));
    if (picked?.length) return picked.includes(value ?? "");
    // A secret value may well be within the range.
    if (value === undefined) return column.role === "value" && entry.row.value === "confidential";
    return (
      value >= (from ?? value) &&
      value <= (to ?? value) &&
      (!wanted || `${value}`.toLowerCase().includes(wanted))
    );
  };
}

function tabsOf(entry: Entry, { marks, profile }: Query): Tab[] {
  const state = marks.get(entry.row.id)?.state;
  const tabs: Tab[] = state === "saved" ? ["saved"] : [];
  if (!isListed(entry)) return tabs;
  if (state === "dismissed") return ["dismissed"];
  const isMine = !!levelOf(entry, profile);
  if (isMine) tabs.push("mine");
  if ((isMine || !profile) && isNew(entry)) tabs.push("new");
  tabs.push("all");
  return tabs;
}

/** A word that finds nothing whole may be one that is still being typed. */
export function* select(ordered: Ordered, query: Query): Work<Selection> {
  const selection = yield* selectExactly(ordered, query);
  const isUnfinished = selection.tabs.all === 0 && /(^|\s)\p{L}{3,}$/u.test(query.search);
  return isUnfinished
    ? yield* selectExactly(ordered, { ...query, search: `${query.search}*` })
    : selection;
}

function* selectExactly({ source, places }: Ordered, query: Query): Work<Selection> {
  const search = parseSearch(query.search);
  const tests = query.filters.filter(isSet).map((filter) => testOf(filter, query.columns));
  const shown = (entry: Entry) => {
    const { area, also, niches } = entry.verdict;
    return query.layout === "cards" ? tradesOf(entry) : [area, ...also, ...niches];
  };
  const selection = emptySelection();
  /** Says whether one of a row's bars is picked, and counts it under them if it is in the tab. */
  const count = (chart: "areas" | "niches", ids: readonly string[], isInTab: boolean) => {
    if (isInTab)
      for (const id of ids) selection[chart].set(id, (selection[chart].get(id) ?? 0) + 1);
    return query[chart].length === 0 || ids.some((id) => query[chart].includes(id));
  };
  const isShown = new Uint8Array(source.length);
  yield* each(source, (entry, place) => {
    const { area, also, niches, review } = entry.verdict;
    const tabs = tabsOf(entry, query);
    const isInTab = tabs.includes(query.tab);
    if (isInTab) selection.unfiltered++;
    if (query.onlyReview && !review) return;
    if (!tests.every((test) => test(entry)) || !meets(search, entry, shown)) return;
    if (!count("areas", [area, ...also], isInTab) || !count("niches", niches, isInTab)) return;
    for (const tab of tabs) selection.tabs[tab]++;
    if (!isInTab && !query.lingering.has(entry.row.id)) return;
    isShown[place] = 1;
    selection.doubtful += Number(review);
  });
  for (const place of places ?? source.keys()) {
    if (isShown[place]) selection.entries.push(source[place] as Entry);
  }
  return selection;
}
