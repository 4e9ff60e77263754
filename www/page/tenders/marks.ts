/** What the user has made of a tender, and what follows from that. It holds in whichever list. */

import { computed, signal } from "@preact/signals";
import type { LocalTime } from "../../files/types";
import { isPast } from "../../parts/days";
import { type Entry, type Listing, levelOf } from "../list/entry";
import { hash } from "../list/hash";
import { onWrittenElsewhere, read, write } from "../store/database";
import { usableProfile } from "../store/profiles";
import { now } from "./clock";

export interface Mark {
  /** The tender's. */
  id: string;
  state?: "saved" | "dismissed";
  /** How a saved tender stood when the user last took note of it. */
  noted?: Pick<Listing, "deadline" | "status">;
  /** How many of all its items are surely, and perhaps, for a profile that sells what `trade` stands for. */
  items?: { trade: string; yes: number; maybe: number };
}

export const GROUPS = ["yes", "maybe", "unlikely", "other", "closed"] as const;
export type Group = (typeof GROUPS)[number];

export const marks = signal<ReadonlyMap<string, Mark>>(new Map());
/** The ids marked since the tab or a filter last changed. */
export const lingering = signal<ReadonlySet<string>>(new Set());

/** Stands for what the active profile sells. */
export const trade = computed(() => {
  const { areas, niches, words, without } = usableProfile.value ?? {};
  return hash([JSON.stringify([areas, niches, words, without])]);
});

export function changeMark(id: string, part: Partial<Mark>): void {
  const mark = { ...marks.value.get(id), ...part, id };
  marks.value = new Map(marks.value).set(id, mark);
  write("marks", (store) => [mark.state || mark.items ? store.put(mark) : store.delete(id)]);
}

/** Saves or dismisses a tender, or with no `state` undoes either. */
export function mark({ id, deadline, status }: Listing, state: Mark["state"]): void {
  lingering.value = new Set(lingering.value).add(id);
  changeMark(id, { state, noted: { deadline, status } });
}

export function isSaved({ id }: Listing): boolean {
  return marks.value.get(id)?.state === "saved";
}

export function isClosed({ status = "published", deadline }: Listing, time = now.value): boolean {
  return status !== "published" || (!!deadline && isPast(deadline, time));
}

/** PNCP's tenders leave as they close. A file keeps all its rows. */
export function isListed({ list, row }: Entry): boolean {
  return list.kind === "file" || !isClosed(row);
}

export function isNew({ list, row }: Entry): boolean {
  return (row.firstSeen ?? 0) > (list.info.value.newSince ?? 0);
}

/** What has happened to a saved tender since the user last took note of it. */
export function changeOf({ list, row }: Entry): "status" | "deadline" | undefined {
  const { state, noted } = marks.value.get(row.id) ?? {};
  if (state !== "saved" || list.kind !== "pncp") return undefined;
  if (row.status !== (noted?.status ?? "published")) return "status";
  return row.deadline && row.deadline !== noted?.deadline ? "deadline" : undefined;
}

/** What its items said, if they were read for the present profile. */
export function itemsOf({ id }: Listing): Mark["items"] {
  const items = marks.value.get(id)?.items;
  return items?.trade === trade.value ? items : undefined;
}

/** The items settle a maybe. */
export function groupOf(entry: Entry, time: LocalTime): Group {
  if (isClosed(entry.row, time)) return "closed";
  const level = levelOf(entry, usableProfile.value?.name) ?? "other";
  const items = level === "maybe" && itemsOf(entry.row);
  if (!items) return level;
  return items.yes > 0 ? "yes" : items.maybe > 0 ? "maybe" : "unlikely";
}

export async function loadMarks(): Promise<void> {
  const stored = (await read((opened) => opened.getAll("marks"))) ?? [];
  marks.value = new Map(stored.map((one) => [one.id, one]));
}

onWrittenElsewhere("marks", loadMarks);
