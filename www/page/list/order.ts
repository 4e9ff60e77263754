/** The order of a list's rows. */

import { now } from "../tenders/clock";
import { GROUPS, type Group, groupOf } from "../tenders/marks";
import type { Entry } from "./entry";
import { each, mergeSort, type Work } from "./slices";
import type { Order, Value } from "./view";

export interface Ordered {
  /** In the order in which they were stored, which is much the quickest to go through. */
  source: Entry[];
  /** The places in `source`, in the order shown. Absent where that is the same. */
  places?: number[];
  /** As they were when the rows were ordered, so that no card moves under the user's finger. */
  groupOf?: (entry: Entry) => Group;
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
export function* byInterest(source: Entry[], order: Order): Work<Ordered> {
  const groups = new Map<Entry, Group>();
  const time = now.peek();
  const keyOf = (entry: Entry) => {
    const group = groupOf(entry, time);
    if (group !== "other") groups.set(entry, group);
    return GROUP_STEP * GROUPS.indexOf(group) + (KEYS[order](entry) ?? GROUP_STEP / 2);
  };
  const { places } = yield* sorted(source, keyOf, false);
  return { source, places, groupOf: (entry) => groups.get(entry) ?? "other" };
}

/** Rows with nothing in the sorted column come last either way. Ties keep the file's order. */
export function* sorted(
  source: Entry[],
  keyOf: (entry: Entry) => Value | undefined,
  descending: boolean,
): Work<Ordered> {
  const sign = descending ? -1 : 1;
  const keys: Value[] = [];
  const [keyed, blank]: [number[], number[]] = [[], []];
  yield* each(source, (entry, place) => {
    const key = keyOf(entry);
    keys.push(key ?? 0);
    (key === undefined ? blank : keyed).push(place);
  });
  const places = yield* mergeSort(keyed, (one, other) => {
    const [a, b] = [keys[one] as Value, keys[other] as Value];
    return a < b ? -sign : a > b ? sign : 0;
  });
  return { source, places: places.concat(blank) };
}
