/** The present readers behind the types of www/files, until the readers give those themselves. */

import type {
  Cell,
  Contents,
  Corpus,
  Format,
  List,
  Note,
  OpenOptions,
  Sheet,
} from "../../files/types";
import { codedError } from "../errors";
import type { Content } from "../files/content";
import { download as downloadPlain } from "../files/download";
import { Reader as PlainReader } from "../files/read";
import { blankProfile, type Profile } from "../store/profiles";
import { fold } from "./fold";
import { Column, keyColumns } from "./old-columns";
import { gather, type Source } from "./old-sources";
import { parseAmount } from "./old-values";

const originals = new WeakMap<Contents, Content>();

function notesOf(content: Content): Note[] {
  const about = { file: content.name, message: "" };
  if (content.kind === "document") {
    const total = 2000 + (content.unreadPages ?? 0);
    return content.unreadPages ? [{ ...about, code: "pages-unread", read: 2000, total }] : [];
  }
  const { skippedSheets: sheets, mendedLines: lines } = content;
  const notes: Note[] = [];
  if (sheets.length > 0) notes.push({ ...about, code: "sheets-skipped", sheets });
  if (lines.length > 0) notes.push({ ...about, code: "lines-mended", lines });
  return notes;
}

function listOf(source: Source, notes: Note[]): List {
  const columns = source.columns.map((name, index) => new Column(name, index, source.rows));
  const key = keyColumns(columns);
  const roles = { state: "state", money: "value", date: "deadline" } as const;
  const cell = (column: Column, cells: string[]): Cell => {
    const text = cells[column.index] ?? "";
    if (column.kind === "text" || column.kind === "choice") return text;
    const value = column.value(cells);
    if (typeof value === "string") return value ? { text, state: value } : text;
    if (Number.isNaN(value)) return text;
    if (column.kind !== "date") return { text, number: value };
    return { text, date: String(value).replace(/(....)(..)(..)/, "$1-$2-$3") };
  };
  return {
    kind: "list",
    files: [source.name],
    notes,
    columns: columns.map((column) => ({
      name: column.name,
      kind: column.kind,
      role:
        column.index === source.textColumn
          ? "text"
          : source.documents
            ? "file"
            : key.includes(column)
              ? roles[column.kind as "state"]
              : undefined,
    })),
    rows: source.rows.map((cells, index) => ({
      id: String(index),
      text: source.documents?.[index] ?? cells[source.textColumn ?? 0] ?? "",
      cells: columns.map((column) => cell(column, cells)),
      document: source.documents && { name: cells[0] ?? "", attachments: [] },
    })),
  };
}

export class Reader {
  readonly #plain: PlainReader;

  constructor(signal: AbortSignal) {
    this.#plain = new PlainReader(signal);
  }

  async read(file: File, _?: OpenOptions): Promise<Contents> {
    const content = await this.#plain.read(file);
    const notes = notesOf(content);
    const contents: Contents =
      content.kind === "document"
        ? { kind: "document", id: "", name: file.name, text: content.text, attachments: [], notes }
        : { kind: "list", files: [file.name], columns: [], rows: [], notes };
    originals.set(contents, content);
    return contents;
  }

  async gather(contents: Contents[]): Promise<List[]> {
    const notes = contents.flatMap((one) => one.notes);
    const sources = gather(contents.flatMap((one) => originals.get(one) ?? []));
    return sources.map((source, place) => listOf(source, place === 0 ? notes : []));
  }

  async readCorpus(file: File, labels: { id: string; name: string }[]): Promise<Corpus> {
    const content = await this.#plain.read(file);
    if (content.kind !== "table") throw codedError("not-corrections");
    const names = content.columns.map(fold);
    const label = ["label", "area", "class", "classe", "categoria", "category", "rotulo"]
      .map((name) => names.indexOf(name))
      .find((index) => index >= 0);
    const text = names.includes("text") ? names.indexOf("text") : content.textColumn;
    if (label === undefined || text === null || text === label) throw codedError("not-corrections");
    const key = (name: string) => fold(name).replace(/ ?\.$/, "");
    const ids = new Map([
      ...labels.map(({ id, name }) => [key(name), id] as const),
      ...labels.map(({ id }) => [key(id), id] as const),
    ]);
    const examples = content.rows.map((cells) => {
      const written = cells[label]?.trim() ?? "";
      const id = ids.get(key(written));
      return { text: cells[text]?.trim() ?? "", label: id ?? written, known: !!id };
    });
    return { examples: examples.filter((example) => example.text), notes: notesOf(content) };
  }

  async readProfiles(
    file: File,
    ..._: unknown[]
  ): Promise<{ profiles: Profile[]; ignored: string[] }> {
    const { profiles } = JSON.parse(await file.text());
    return {
      profiles: profiles.map((one: Profile) => ({ ...blankProfile(""), ...one })),
      ignored: [],
    };
  }

  close(): void {
    this.#plain.close();
  }
}

export function download(name: string, format: Format, sheets: Sheet[], signal: AbortSignal) {
  const plain = (cell: Cell | number) =>
    typeof cell === "object" ? ((format === "xlsx" ? cell.number : undefined) ?? cell.text) : cell;
  function* rows(sheet: Sheet) {
    for (const row of sheet.rows) yield row.map(plain);
  }
  const plainSheets = sheets.map((sheet) => ({
    name: sheet.name,
    columns: sheet.columns.map((column) => (typeof column === "string" ? column : column.name)),
    rows: rows(sheet),
  }));
  return downloadPlain(name, format, plainSheets, signal);
}

export async function readAmount(typed: string): Promise<number | undefined> {
  const amount = parseAmount(typed);
  return Number.isNaN(amount) ? undefined : amount;
}

/** Spreadsheets copy a row as one line with tabs. An edital has tabs in few of its lines. */
export async function isCells(text: string): Promise<boolean> {
  const lines = text.split("\n", 50).filter((line) => line.trim());
  const tabbed = lines.filter(
    (line) => /\S\t/.test(line) && !/^\s*(\d+\.[\d.]*|\w\)|\W)\t/.test(line),
  );
  return tabbed.length >= 2 && tabbed.length >= lines.length * 0.7;
}
