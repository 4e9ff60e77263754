/** A tender's items and files, kept for use offline. */

import type { Entry } from "../list/entry";
import { read } from "../store/database";
import { exampleDetails } from "./example";
import { inWorker, PNCP_ADDRESS } from "./pncp";
import type { Details } from "./types";

export function keptDetails({ list, row }: Entry): Promise<Details | undefined> {
  if (list.kind === "example") return Promise.resolve(exampleDetails(row));
  return read((opened) => opened.get("details", row.id));
}

/** Those that come whole take the place of the kept ones. */
export async function fetchDetails(
  { row }: Entry,
  signal: AbortSignal,
): Promise<Details | undefined> {
  const details = await inWorker(signal, (remote) => remote.details(PNCP_ADDRESS, row.id));
  if (details && !details.failure) await read((opened) => opened.put("details", details, row.id));
  return details;
}

export async function forgetDetails(isStale: (id: string) => boolean): Promise<void> {
  await read(async (opened) => {
    const { store, done } = opened.transaction("details", "readwrite");
    const stale = (await store.getAllKeys()).filter(isStale);
    await Promise.all([...stale.map((id) => store.delete(id)), done]);
  });
}
