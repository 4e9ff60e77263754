import { signal } from "@preact/signals";
import type { Cell, List as ListFile, Row } from "../../files/types";
import { oneLine } from "../format";
import type { Classification, Match } from "../interim/api";
import { type Answer, answerMany } from "../store/answers";
import { type Correction, correctionOf, type Guess } from "../store/corrections";
import { labels, model } from "../store/model";
import { type Profile, usableProfiles } from "../store/profiles";
import { fold } from "../text";
import { cellText, keyColumns } from "./columns";
import type { ListQuery } from "./query";

/** A row with its answer, or the user's correction of it. The rest is asked when it is opened. */
export interface Entry extends Pick<Classification, "area" | "confidence" | "review" | "also"> {
  /** Its place in the file. */
  index: number;
  row: Row;
  cells: Cell[];
  /** All the cells, folded: what the search looks in. */
  haystack: string;
  niches: string[];
  matches: Match[];
  correction: Correction | undefined;
  guess: Guess;
  /** What `matches` was worked out for. */
  profiles: Profile[];
}

/** Rows asked for at once. Preparing that many for the table takes a few milliseconds. */
const BATCH_ROWS = 400;
const BATCH_DOCUMENTS = 4;
/** How often the table is redrawn while rows arrive. */
const ARRIVAL_PAUSE_MS = 400;

/** A list of notices and how far their classification has got. */
export class List {
  readonly name: string;
  readonly file: ListFile;
  readonly hasDocuments: boolean;
  readonly textColumn;
  readonly query;
  /** The rows classified so far, in the file's order. */
  readonly entries = signal<Entry[]>([]);
  /** `failure` is why classifying stopped, if the user did not stop it. */
  readonly progress = signal<{ done: number; running: boolean; failure?: unknown }>({
    done: 0,
    running: false,
  });
  /** Passages that the user edited, by row. */
  readonly edited = signal(new Map<number, string>());
  #entries: Entry[] = [];
  #classifier: unknown;
  #run: AbortController | undefined;
  #stopped = false;

  constructor(name: string, file: ListFile) {
    this.name = name;
    this.file = file;
    this.hasDocuments = file.rows.some((row) => row.document);
    this.textColumn = signal(file.columns.findIndex(({ role }) => role === "text"));
    const filters = keyColumns(file.columns).map((column) => ({ column }));
    this.query = signal<ListQuery>({ areas: [], niches: [], filters });
  }

  /** The row's whole edital, or its cell under the text column. */
  textOf(row: Row): string {
    const column = this.textColumn.peek();
    return this.file.columns[column]?.role === "text" ? row.text : cellText(row.cells[column]);
  }

  setTextColumn(column: number): void {
    this.textColumn.value = column;
    this.#entries = [];
    this.resume();
  }

  edit(index: number, passage: string | undefined): void {
    const edited = new Map(this.edited.peek());
    if (passage === undefined) edited.delete(index);
    else edited.set(index, passage);
    this.edited.value = edited;
    const entry = this.#entries[index];
    if (entry) this.#entries[index] = { ...entry, profiles: [] };
    this.update();
  }

  stop(): void {
    this.#stopped = true;
    this.#run?.abort();
    this.#publish(this.#entries.length, false);
  }

  resume(): void {
    this.#stopped = false;
    this.update();
  }

  /** Answers the rows that have no answer, or one for another model, profile or correction. */
  async update(): Promise<void> {
    this.#run?.abort();
    const classifier = model.peek()?.classifier;
    if (!classifier || this.textColumn.peek() < 0) return;
    if (classifier !== this.#classifier) {
      this.#entries = [];
      this.#stopped = false;
    }
    this.#classifier = classifier;
    const run = new AbortController();
    this.#run = run;
    const profiles = usableProfiles.peek();
    const rows = this.file.rows.slice(0, this.#stopped ? this.#entries.length : undefined);
    const size = this.hasDocuments ? BATCH_DOCUMENTS : BATCH_ROWS;
    let drawAt = 0;
    try {
      for (let start = 0; start < rows.length; start += size) {
        const due = rows
          .slice(start, start + size)
          .map((row, offset) => ({ row, index: start + offset, source: this.textOf(row) }))
          .filter(({ index, source }) => {
            const entry = this.#entries[index];
            return (
              entry?.profiles !== profiles || entry.correction !== correctionOf(source, entry.guess)
            );
          });
        const asked = due.map(({ row: { state, value }, index, source }) => {
          return { text: this.edited.peek().get(index) ?? source, source, state, value };
        });
        const answers = await answerMany(classifier, asked, {
          top: 1,
          profiles,
          signal: run.signal,
        });
        run.signal.throwIfAborted();
        for (const [place, { row, index }] of due.entries()) {
          this.#entries[index] = this.#entry(index, row, answers[place] as Answer, profiles);
        }
        if (due.length === 0 || start + size >= rows.length || performance.now() < drawAt) continue;
        drawAt = performance.now() + ARRIVAL_PAUSE_MS;
        this.#publish(start + size, true);
      }
      this.#publish(rows.length, false);
    } catch (failure) {
      if (!run.signal.aborted) this.#publish(this.#entries.length, false, failure);
    }
  }

  #publish(done: number, running: boolean, failure?: unknown): void {
    this.entries.value = [...this.#entries];
    this.progress.value = { done, running, failure };
  }

  #entry(index: number, row: Row, answer: Answer, profiles: Profile[]): Entry {
    const { area, confidence, review, also, notice, objeto, correction, matches = [] } = answer;
    const cells = row.document
      ? row.cells.with(this.textColumn.peek(), oneLine(objeto.text))
      : row.cells;
    const entry: Entry = {
      ...{ index, row, cells, haystack: fold(cells.map(cellText).join(" ")) },
      ...{ area, confidence, review, also, niches: answer.niches.map(({ niche }) => niche) },
      ...{ matches, correction, guess: { area, notice, objeto }, profiles },
    };
    const label = labels.peek().get(correction?.label ?? "");
    if (label) {
      const niches = label.id === label.area.area ? [] : [label.id];
      return { ...entry, area: label.area.area, niches, confidence: 1, review: false, also: [] };
    }
    // The model has a best guess even for no text, which must not put the row in anyone's areas.
    const blank = { area: "", confidence: 0, review: true, also: [], niches: [], matches: [] };
    return /\S/.test(objeto.text) ? entry : { ...entry, ...blank };
  }
}
