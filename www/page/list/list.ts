/** One list of notices, kept in the browser in batches small enough not to hold up the page. */

import { computed, signal } from "@preact/signals";
import type { Column } from "../../files/types";
import { read, write } from "../store/database";
import type { Gap } from "../tenders/types";
import { cellText } from "./columns";
import type { Entry, Listing, Verdict } from "./entry";

export interface ListInfo {
  id: string;
  kind: "pncp" | "example" | "file";
  name: string;
  /** Tells other tabs whether their copy of the rows is stale. */
  changedAt: number;
  /** A file's own, and which of them is classified. */
  columns?: Column[];
  textColumn?: number;
  /** How many rows the file had. */
  size?: number;
  /** When PNCP last sent a page. */
  fetchedAt?: number;
  /** The states that have ever been read whole, and those that the last fetch left short. */
  known?: string[];
  gaps?: Gap[];
  /** Tenders first seen after this are new. */
  newSince?: number;
}

/** The list's id, then numbers that put later batches last. */
export type BatchKey = [string, number, number];

export interface Verdicts {
  /** Stands for the model, profiles and corrections that they were given under. */
  stamp: string;
  verdicts: Verdict[];
}

export interface Batch {
  key: BatchKey;
  rows: Listing[];
  /** Empty until the rows have been answered. */
  entries: Entry[];
  stamp?: string;
}

/** A batch ends at whichever comes first. */
const BATCH_ROWS = 500;
const BATCH_CHARACTERS = 500_000;
/** What a cell weighs beside its text. */
const CELL_CHARACTERS = 30;
/** How often the screen is redrawn while rows arrive. Each time goes through all those that have. */
const ARRIVAL_PAUSE_MS = 400;
const ARRIVAL_PAUSE_MS_A_ROW = 0.08;

function* inBatches(rows: Listing[]): Generator<Listing[]> {
  let [start, characters] = [0, 0];
  for (const [place, { text, cells = [] }] of rows.entries()) {
    characters += text.length + CELL_CHARACTERS * cells.length;
    const end = place + 1;
    if (end < rows.length && end - start < BATCH_ROWS && characters < BATCH_CHARACTERS) continue;
    yield rows.slice(start, end);
    [start, characters] = [end, 0];
  }
}

export class List {
  readonly info;
  /** Oldest first. Of two rows with one id, the later counts. */
  readonly batches = signal<Batch[]>([]);
  readonly isLoaded = signal(false);
  /** The page was closed, or the disk was full, before all of the file was stored. */
  readonly isCut = signal(false);
  readonly #revision = signal(0);
  #redraw: ReturnType<typeof setTimeout> | undefined;
  #loading: Promise<void> | undefined;

  /** The rows that have been answered, each id once. */
  readonly entries = computed(() => {
    this.#revision.value;
    const byId = new Map<string, Entry>();
    for (const { entries } of this.batches.peek()) {
      for (const entry of entries) byId.set(entry.row.id, entry);
    }
    return [...byId.values()];
  });

  constructor(info: ListInfo) {
    this.info = signal(info);
  }

  get id(): string {
    return this.info.peek().id;
  }

  get kind(): ListInfo["kind"] {
    return this.info.peek().kind;
  }

  get rows(): Listing[] {
    return this.batches.value.flatMap(({ rows }) => rows);
  }

  get #range(): IDBKeyRange {
    return IDBKeyRange.bound([this.id], [this.id, Infinity]);
  }

  /** The row's objeto or whole edital, or its cell under a text column that the user chose. */
  textOf(row: Listing): string {
    const { columns, textColumn = 0 } = this.info.peek();
    const isOwn = !columns || columns[textColumn]?.role === "text";
    return isOwn ? row.text : cellText(row.cells?.[textColumn]);
  }

  /** Reads the stored rows, once. Each batch comes in a task of its own. */
  load(): Promise<void> {
    this.#loading ??= (async () => {
      const batches = await read(async (opened) => {
        const transaction = opened.transaction(["rows", "verdicts"]);
        const [rows, verdicts] = [
          transaction.objectStore("rows"),
          transaction.objectStore("verdicts"),
        ];
        const load = async (key: BatchKey) => {
          const [listed = [], given] = await Promise.all([rows.get(key), verdicts.get(key)]);
          const entries = given ? this.#entriesOf(listed, given.verdicts) : [];
          return { key, rows: listed, entries, stamp: given?.stamp };
        };
        return Promise.all((await rows.getAllKeys(this.#range)).map(load));
      });
      this.batches.value = batches ?? [];
      this.isLoaded.value = true;
      this.isCut.value = this.rows.length < (this.info.peek().size ?? 0);
      this.#publish();
    })();
    return this.#loading;
  }

  change(part: Partial<ListInfo>): Promise<void> {
    const info = { ...this.info.peek(), ...part };
    this.info.value = info;
    return write("lists", (store) => [store.put(info)]);
  }

  async add(rows: Listing[]): Promise<void> {
    await this.load();
    const first = Math.max(Date.now(), (this.batches.peek().at(-1)?.key[1] ?? 0) + 1);
    const added = Array.from(
      inBatches(rows),
      (rows, place): Batch => ({ key: [this.id, first + place, Math.random()], rows, entries: [] }),
    );
    this.batches.value = [...this.batches.peek(), ...added];
    for (const batch of added) {
      // The list may have been closed meanwhile.
      if (!this.batches.peek().includes(batch)) continue;
      await write("rows", (store) => [store.put(batch.rows, batch.key)]);
    }
  }

  answer(batch: Batch, given: Verdicts): void {
    batch.entries = this.#entriesOf(batch.rows, given.verdicts);
    batch.stamp = given.stamp;
    write("verdicts", (store) => [store.put(given, batch.key)]);
    const shown = this.entries.peek().length;
    const pause = shown && ARRIVAL_PAUSE_MS + ARRIVAL_PAUSE_MS_A_ROW * shown;
    this.#redraw ??= setTimeout(() => this.#publish(), pause);
  }

  /** Shows at once any answers that wait for the next redraw. */
  publishAnswers(): void {
    if (this.#redraw) this.#publish();
  }

  #publish(): void {
    clearTimeout(this.#redraw);
    this.#redraw = undefined;
    this.#revision.value = this.#revision.peek() + 1;
  }

  /** Puts what `revise` returns in place of each row of these batches, and drops those that it omits. */
  async revise(batches: Batch[], revise: (row: Listing) => Listing | undefined): Promise<void> {
    for (const batch of batches) {
      const revised = batch.rows.map(revise);
      if (revised.every((row, place) => row === batch.rows[place])) continue;
      const { key } = batch;
      const rows = revised.filter((row) => row !== undefined);
      const entries = batch.entries.flatMap((entry, place) => {
        const row = revised[place];
        return row ? { ...entry, row, haystack: "" } : [];
      });
      const kept = rows.length > 0 ? [{ key, rows, entries }] : [];
      this.batches.value = this.batches
        .peek()
        .flatMap((other) => (other.key === key ? kept : other));
      await Promise.all([
        write("verdicts", (store) => [store.delete(key)]),
        write("rows", (store) => [rows.length > 0 ? store.put(rows, key) : store.delete(key)]),
      ]);
    }
    this.#publish();
  }

  async erase(): Promise<void> {
    this.batches.value = [];
    await Promise.all([
      write("lists", (store) => [store.delete(this.id)]),
      write("rows", (store) => [store.delete(this.#range)]),
      write("verdicts", (store) => [store.delete(this.#range)]),
    ]);
  }

  #entriesOf(rows: Listing[], verdicts: Verdict[]): Entry[] {
    if (verdicts.length !== rows.length) return [];
    return rows.map((row, place) => ({
      list: this,
      row,
      verdict: verdicts[place] as Verdict,
      haystack: "",
    }));
  }
}
