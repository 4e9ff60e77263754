import type { Classification } from "../../api/index";
import { fold, oneLine } from "../format";
import type { App } from "../state/app";
import { Observable } from "../state/observable";
import { Column, keyColumns } from "./columns";
import type { Source } from "./sources";

/** What a list keeps of an answer. The rest is worked out again when a row is opened. */
interface Answer extends Pick<Classification, "area" | "confidence" | "review" | "also"> {
  corrected?: true;
}

/** A classified notice. */
export interface Row {
  /** Its place in the file. */
  index: number;
  cells: string[];
  /** What was given to the classifier. */
  text: string;
  /** The objeto, folded: what corrections and sorting go by. */
  objeto: string;
  /** All the cells, folded: what the search looks in. */
  haystack: string;
  guess: Answer;
  /** The guess, or the user's correction of it. */
  answer: Answer;
}

/** The model has a best guess even for no text, which must not put the row in anyone's areas. */
const BLANK: Answer = { area: "", confidence: 0, review: true, also: [] };

/** Rows asked for at once. Preparing that many for the table takes a few milliseconds. */
const BATCH_ROWS = 400;
const BATCH_DOCUMENTS = 4;

/** A list of notices and how far their classification has got. */
export class List extends Observable {
  readonly source: Source;
  readonly columns: Column[];
  /** The columns shown and filtered by from the start. */
  readonly keyColumns: Column[];
  /** The rows classified so far, in the file's order. */
  rows: Row[] = [];
  /** Why classifying stopped, if the user did not stop it. */
  failure: unknown;
  readonly #app: App;
  /** Passages that the user edited, by row. */
  readonly #edited = new Map<number, string>();
  #run: AbortController | undefined;

  constructor(app: App, source: Source) {
    super();
    this.#app = app;
    this.source = source;
    this.columns = source.columns.map((name, index) => new Column(name, index, source.rows));
    this.keyColumns = source.documents ? this.columns.slice(0, 1) : keyColumns(this.columns);
  }

  get total(): number {
    return this.source.rows.length;
  }

  get running(): boolean {
    return this.#run !== undefined;
  }

  /** Starts again from the first row, as a new model or text column needs. */
  restart(textColumn = this.source.textColumn): void {
    this.#run?.abort();
    this.#run = undefined;
    this.source.textColumn = textColumn;
    this.rows = [];
    this.resume();
  }

  /** Classifies the rows that have no answer yet. */
  async resume(): Promise<void> {
    const { classifier } = this.#app.model;
    const { rows, documents, textColumn } = this.source;
    if (this.#run || !classifier || textColumn === null) return this.changed();
    const run = new AbortController();
    this.#run = run;
    this.failure = undefined;
    try {
      while (this.rows.length < this.total) {
        this.changed();
        const start = this.rows.length;
        const texts = rows
          .slice(start, start + (documents ? BATCH_DOCUMENTS : BATCH_ROWS))
          .map(
            (cells, i) =>
              this.#edited.get(start + i) ?? documents?.[start + i] ?? cells[textColumn] ?? "",
          );
        const results = await classifier.classifyMany(texts, { top: 1, signal: run.signal });
        run.signal.throwIfAborted();
        this.rows.push(...results.map((result, i) => this.#row(start + i, texts[i] ?? "", result)));
      }
    } catch (error) {
      if (run.signal.aborted) return;
      this.failure = error;
    }
    this.stop();
  }

  stop(): void {
    this.#run?.abort();
    this.#run = undefined;
    this.changed();
  }

  /** Gives an edital's row the answer for the passage that the user made of it. */
  edit(row: Row, text: string, result: Classification): void {
    if (text === row.text) return;
    this.#edited.set(row.index, text);
    Object.assign(row, this.#row(row.index, text, result));
    this.changed();
  }

  applyCorrections(): void {
    for (const row of this.rows) row.answer = this.#corrected(row.objeto) ?? row.guess;
    this.changed();
  }

  #corrected(objeto: string): Answer | undefined {
    const area = this.#app.correctionOf(objeto);
    return area ? { area, confidence: 1, review: false, also: [], corrected: true } : undefined;
  }

  #row(index: number, text: string, result: Classification): Row {
    const { rows, documents, textColumn } = this.source;
    const cells = rows[index] ?? [];
    if (documents) cells[textColumn ?? 0] = oneLine(result.objeto.text);
    // Parsed now, a batch at a time, so that the first keystroke in a filter need not do it all.
    for (const column of this.keyColumns) column.value(cells);
    const { area, confidence, review, also } = result;
    const guess = /\S/.test(text) ? { area, confidence, review, also } : BLANK;
    const objeto = fold(result.objeto.text);
    const answer = this.#corrected(objeto) ?? guess;
    return { index, cells, text, objeto, haystack: fold(cells.join(" ")), guess, answer };
  }
}
