/** From the shown lists to the rows on the screen: joined, ordered, then selected, each in slices. */

import { computed, effect, type Signal, signal } from "@preact/signals";
import { model } from "../store/model";
import { usableProfile } from "../store/profiles";
import { screen } from "../store/route";
import { now } from "../tenders/clock";
import { lingering, marks } from "../tenders/marks";
import { hasPncpId, keyColumns, TENDER_COLUMNS } from "./columns";
import type { Entry } from "./entry";
import { headings } from "./headings";
import { isSettled } from "./judge";
import { shownId, shownLists, TOGETHER } from "./open";
import { byInterest, type Ordered, sorted } from "./order";
import { emptySelection, type Query, type Selection, select } from "./query";
import { haystackOf } from "./search";
import { each, inSlices, type Work } from "./slices";
import { type ListQuery, view } from "./view";

/** The list that is shown, if it is one file's. */
export const shownFile = computed(() => {
  const [list] = shownLists.value;
  return shownId.value !== TOGETHER && list?.kind === "file" ? list : undefined;
});

/** A tender that several lists have is one row, and PNCP's own if it has it. */
export const allEntries = computed(() => {
  const lists = shownLists.value;
  if (lists.length < 2) return lists[0]?.entries.value ?? [];
  const byId = new Map<string, Entry>();
  for (const list of lists) {
    for (const entry of list.entries.value) {
      if (byId.get(entry.row.id)?.list.kind !== "pncp") byId.set(entry.row.id, entry);
    }
  }
  return [...byId.values()];
});

const columns = computed(() => shownFile.value?.info.value.columns ?? TENDER_COLUMNS);

/** A file of rows with nothing to follow up is a table to go through. */
const usualLayout = computed(() => {
  const first = shownFile.value?.batches.value[0]?.rows[0];
  return !shownFile.value || (first && hasPncpId(first)) ? "cards" : "table";
});

const usual = computed((): ListQuery => {
  const filters = keyColumns(columns.value).map((column) => ({ column }));
  return { areas: [], niches: [], filters, layout: usualLayout.value, order: "deadline" };
});

/** What the user asks for. */
export const asked = computed(() => {
  const { shown, queries, tab, search, onlyReview } = view.value;
  const profile = usableProfile.value?.name;
  const wanted = tab ?? (shownFile.value ? "all" : "mine");
  const own = { ...usual.value, ...queries[shown], columns: columns.value };
  return {
    ...own,
    tab: wanted === "mine" && !profile ? "all" : wanted,
    search,
    onlyReview,
    profile,
  };
});

export const query = computed(
  (): Query => ({ ...asked.value, marks: marks.value, lingering: lingering.value }),
);

const layout = computed(() => asked.value.layout);
const order = computed(() => asked.value.order);
const sort = computed(() => (layout.value === "table" ? asked.value.sort : undefined));
const isActive = computed(() => screen.value === "lista" && !!model.value);

/** With the list's id. */
export const ordered = signal<Ordered & { of?: string }>({ source: [] });
export const selection = signal<Selection & Partial<typeof ordered.value>>(emptySelection());

/** Keeps `result` at the outcome of the latest work. What `start` reads makes it start again. */
function keep<T>(result: Signal<T> | undefined, start: () => Work<T>): void {
  effect(() => {
    if (!isActive.value) return;
    const [work, run] = [start(), new AbortController()];
    // Not within the effect, which would subscribe to all that the work reads.
    queueMicrotask(async () => {
      const done = await inSlices(work, run.signal).catch((error) => {
        if (!run.signal.aborted) throw error;
      });
      if (result && !run.signal.aborted) result.value = done as T;
    });
    return () => run.abort();
  });
}

keep(ordered, () => {
  const [source, of, by, cardOrder] = [allEntries.value, shownId.value, sort.value, order.value];
  const keepsOrder = layout.value === "table" && !!shownFile.value;
  usableProfile.value;
  return (function* () {
    const heading = by && headings(asked.value).find(({ id }) => id === by.id);
    if (heading) return { of, ...(yield* sorted(source, heading.value, by.descending)) };
    return { of, ...(keepsOrder ? { source } : yield* byInterest(source, cardOrder)) };
  })();
});

keep(selection, () => {
  const [rows, wanted] = [ordered.value, query.value];
  now.value;
  return (function* () {
    return {
      ...(yield* select(rows.of === shownId.value ? rows : { source: [] }, wanted)),
      ...rows,
    };
  })();
});

// So that the first search need not wait for this.
keep(undefined, () => each(isSettled.value ? ordered.value.source : [], haystackOf));

effect(() => {
  asked.value;
  lingering.value = new Set();
});
