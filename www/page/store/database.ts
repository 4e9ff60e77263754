/** Where the user's data lasts between visits, and how open tabs hear of each other's changes. */

import {
  type DBSchema,
  type IDBPDatabase,
  type IDBPTransaction,
  openDB,
  type StoreNames,
} from "idb";
import { codedError } from "../errors";
import type { Listing } from "../list/entry";
import type { BatchKey, ListInfo, Verdicts } from "../list/list";
import type { Mark } from "../tenders/marks";
import type { Details } from "../tenders/types";
import type { Category } from "./categories";
import type { Correction } from "./corrections";
import { showProblem } from "./messages";
import type { Bundle } from "./model";
import type { ProfilesFile } from "./profiles";

export interface Schema extends DBSchema {
  /** One record, under `PROFILES`. */
  profiles: { key: string; value: ProfilesFile };
  /** By `id`, which is oldest first. */
  corrections: { key: number; value: Correction };
  /** The user's own model under `PAGE`, and the site's last good one under `SITE_MODEL`. */
  bundles: { key: string; value: Bundle };
  /** One record, with them all. */
  categories: { key: string; value: Category[] };
  settings: { key: string; value: string };
  lists: { key: string; value: ListInfo };
  /** A batch of a list's rows, and under the same key their answers. */
  rows: { key: BatchKey; value: Listing[] };
  verdicts: { key: BatchKey; value: Verdicts };
  /** These two are by a tender's id. */
  marks: { key: string; value: Mark };
  details: { key: string; value: Details };
}

type StoreName = StoreNames<Schema>;
type Store<Name extends StoreName> = IDBPTransaction<Schema, [Name], "readwrite">["store"];

export const PAGE = location.pathname.replace(/index\.html$/, "");
export const PROFILES = "file";
export const SITE_MODEL = "site";

/** Sites on one host keep their data apart. A single file keeps its own when moved or replaced. */
const DATABASE_NAME = `crivo ${location.protocol === "file:" ? "file" : PAGE}`;

let hasAskedToPersist = false;
const tabs = new BroadcastChannel(DATABASE_NAME);

/** Rejects where the browser keeps nothing, or where a newer Crivo has been. */
export const database: Promise<IDBPDatabase<Schema>> = (async () => {
  const opened = await openDB<Schema>(DATABASE_NAME, 1, {
    upgrade(created) {
      for (const name of ["corrections", "lists", "marks"] as const) {
        created.createObjectStore(name, { keyPath: "id" });
      }
      for (const name of [
        "profiles",
        "bundles",
        "categories",
        "settings",
        "rows",
        "verdicts",
        "details",
      ] as const) {
        created.createObjectStore(name);
      }
    },
    blocking: () => opened.close(),
  });
  return opened;
})();

/** What `action` finds, or nothing if there is no database. */
export function read<T>(
  action: (opened: IDBPDatabase<Schema>) => Promise<T>,
): Promise<T | undefined> {
  return database.then(action).catch(() => undefined);
}

/** Stores a change of the user's and tells the other tabs. If it cannot, it tells the user. */
export async function write<Name extends StoreName>(
  name: Name,
  change: (store: Store<Name>) => Promise<unknown>[],
): Promise<void> {
  try {
    const transaction = (await database).transaction(name, "readwrite");
    const requests = change(transaction.store);
    // Without waiting for the requests, so that it holds even if the page is closed at once.
    transaction.commit();
    await Promise.all([...requests, transaction.done]);
    tabs.postMessage(name);
    // Browsers may otherwise delete a site's data when the disk fills, or after a week unvisited.
    if (!hasAskedToPersist) navigator.storage?.persist();
    hasAskedToPersist = true;
  } catch {
    showProblem("A alteração não foi guardada.", codedError("not-saved"));
  }
}

/** Calls `listener` when another tab has written to a store. */
export function onWrittenElsewhere(name: StoreName, listener: () => void): void {
  tabs.addEventListener("message", ({ data }) => data === name && listener());
}
