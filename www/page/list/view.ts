/** Which list is shown and what is asked of it. All of it survives a reload. */

import { signal } from "@preact/signals";
import { read } from "../store/database";

export type Value = number | string;
export type Tab = "mine" | "new" | "saved" | "all" | "dismissed";
export type Order = "deadline" | "published" | "value";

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
  layout: "cards" | "table";
  /** Of the cards. */
  order: Order;
  /** Of the table, by a heading's id. */
  sort?: { id: string; descending: boolean };
}

interface View {
  /** A list's id. */
  shown: string;
  /** These three hold for whichever list is shown. Until a tab is chosen, each list has its own. */
  tab?: Tab;
  search: string;
  onlyReview: boolean;
  /** By the list's id: what the user has changed. */
  queries: Record<string, Partial<ListQuery>>;
}

const SETTING = "list view";

export const view = signal<View>({ shown: "", search: "", onlyReview: false, queries: {} });

export function changeView(part: Partial<View>): void {
  view.value = { ...view.value, ...part };
  const stored = JSON.stringify(view.value);
  read((opened) => opened.put("settings", stored, SETTING));
}

/** Changes what is asked of the list that is shown. */
export function changeQuery(part: Partial<ListQuery>): void {
  const { shown, queries } = view.value;
  changeView({ queries: { ...queries, [shown]: { ...queries[shown], ...part } } });
}

export function forgetQuery(list: string): void {
  const { [list]: _, ...queries } = view.value.queries;
  changeView({ queries });
}

export async function loadView(): Promise<void> {
  const stored = await read((opened) => opened.get("settings", SETTING));
  if (stored) view.value = JSON.parse(stored);
}
