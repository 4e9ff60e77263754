/** The order of a list's rows. */

import { now } from "../tenders/clock";
import { GROUPS, type Group, groupOf } from "../tenders/marks";
import type { Entry } from "./entry";
import { each, mergeSort, type Work } from "./slices";
import type { Order, Value } from "./view";

export interface Ordered {
  entries: Entry[];
  /** As they were when the rows were ordered, so that no card moves under the user's finger. */
  groups?: Map<Entry, Group>;
}

/** Above any key within a group. */
const GROUP_STEP = 1e14;

const minutes = (time: string) =>
  Date.parse(`${time.length > 10 ? time : `${time}T23:59`}Z`) / 60_000;

const KEYS: Record<Order, (entry: Entry) => number | undefined> = {
  deadline: ({ row: { deadline } }) => (deadline ? minutes(deadline) : undefined),
  published: ({ row: { published } }) => (published ? -minutes(published) : undefined),
  value: ({ row: { value } }) => (typeof value === "number" ? -Math.min(value, 1e13) : undefined),
};

/** The profile's own first, then the maybes, then the rest, and last those that are closed. */
export function* byInterest(entries: Entry[], order: Order): Work<Ordered> {
  const groups = new Map<Entry, Group>();
  const time = now.peek();
  const keyOf = (entry: Entry) => {
    const group = groupOf(entry, time);
    groups.set(entry, group);
    return GROUP_STEP * GROUPS.indexOf(group) + (KEYS[order](entry) ?? GROUP_STEP / 2);
  };
  return { entries: yield* sorted(entries, keyOf, false), groups };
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
