/** What the readers give and the writers take. All of it is plain data, fit for IndexedDB. */
import type { FactSheet } from "./facts-types";
export type * from "./facts-types";
/** What a file turns out to hold. */
export type Contents = Edital | List;
/** One document, which is one notice. */
export interface Edital extends FactSheet {
    kind: "document";
    /** The same for the same text, whatever the file is called. */
    id: string;
    /** The file's name. */
    name: string;
    /** A blank line parts paragraphs, and a form feed parts pages. */
    text: string;
    /** For an archive, the path in it of the part that `text` came from. */
    part?: string;
    /** The archive's other parts, such as the list of items and the termo de referência. */
    attachments: Attachment[];
    notes: Note[];
}
/** A part of an archive other than the one that states the objeto. */
export interface Attachment {
    name: string;
    text: string;
}
/** One notice a row: a spreadsheet, pasted cells, a folder of editais, or several of those. */
export interface List {
    kind: "list";
    /** The names of the files that it was read from. */
    files: string[];
    columns: Column[];
    /** No two have the same `id`. */
    rows: Row[];
    notes: Note[];
}
/** What a row says of its tender, read by the conventions of its own file. Absent where unknown. */
export interface Fields {
    buyer?: string;
    /** Two capitals: `SP`. */
    state?: string;
    city?: string;
    deadline?: LocalTime;
    /** In reais. */
    value?: number | "confidential";
    /** Always `http:` or `https:`. */
    link?: string;
}
/** One notice of a list. */
export interface Row extends Fields {
    /**
     * PNCP's control number where the row has one, else a hash of what the row says. It depends on
     * neither position nor file name. A repeat within one file ends in `#2`, `#3` and so on.
     */
    id: string;
    /** What to classify: the objeto's cell, or the whole text of an edital. */
    text: string;
    /** One for each of the list's columns. */
    cells: Cell[];
    /** Present where the row is a whole edital. Its cell under the text column is then empty. */
    document?: Pick<Edital, "name" | "part" | "attachments" | "facts" | "items">;
}
/** `2027-03-19T08:00`, or `2027-03-19` with no time of day. These sort as strings. */
export type LocalTime = string;
/** Plain text, or text with what it stands for. */
export type Cell = string | TypedCell;
/** A cell with at most one of `number`, `date` and `state`. */
export interface TypedCell {
    /** As the file wrote it. */
    text: string;
    number?: number;
    /** Has seconds too, where they are not zero. */
    date?: LocalTime;
    state?: string;
    /** Where the cell leads: always `http:`, `https:` or `mailto:`. */
    link?: string;
    /** Excel's number format, which exports keep. */
    format?: string;
}
/**
 * How a column is shown, sorted and filtered. `money` and `number` go by each cell's `number`,
 * `date` by its `date` and `state` by its `state`; a cell may lack it ("a definir"). `choice` is
 * text with few different values.
 */
export type ColumnKind = "text" | "choice" | "money" | "number" | "date" | "state" | "link";
export interface Column {
    /** As the file wrote it. */
    name: string;
    kind: ColumnKind;
    /** What rows take from this column. Columns of joined files may share a role. */
    role?: "text" | "file" | keyof Fields;
    /** Hidden in the workbook, so not to be shown unasked. */
    hidden?: true;
}
/** Something that was left out, mended or guessed. */
export type Note = {
    /** The file that it is about; within an archive, `edital.zip/anexo.pdf`. */
    file: string;
    /** In English. */
    message: string;
} & ({
    code: "column-guessed";
    column: string;
}
/** Nothing shows whether the comma of `example` ("1,500") is a decimal one. It is read as one. */
 | {
    code: "amounts-guessed";
    column: string;
    example: string;
} | {
    code: "sheets-skipped";
    sheets: string[];
} | {
    code: "lines-mended";
    lines: number[];
}
/** Titles, totals and footers, each by its opening words. */
 | {
    code: "rows-skipped";
    rows: string[];
} | {
    code: "hidden-cells";
    rows: number;
    columns: string[];
}
/** Letters that were in no encoding, and are lost. */
 | {
    code: "bad-bytes";
    count: number;
} | {
    code: "pages-scanned";
    pages: number[];
} | {
    code: "pages-unreadable";
    pages: number[];
} | {
    code: "pages-unread";
    read: number;
    total: number;
}
/** A part of an archive or of a document that could not be read. */
 | {
    code: "part-skipped";
    cause: FileErrorCode;
}
/** Rows of this file that an earlier one had too, and that are listed once. */
 | {
    code: "duplicates";
    count: number;
});
export type FileErrorCode = "file-empty" | "no-rows"
/** With `format`. */
 | "file-unsupported" | "file-damaged" | "file-locked"
/** With `pages`, where only some are scans. */
 | "file-scanned" | "file-too-large" | "pdf-too-heavy" | "archive-too-large"
/** A server's error, saved in place of its data. */
 | "error-reply"
/** With `columns`. Open the file again with one of them as `column`. */
 | "no-text-column"
/** With `columns`. */
 | "no-such-column" | "not-corrections" | "rival-label-columns"
/** These three come with `line`. */
 | "unclosed-quote" | "ragged-row" | "cell-too-long" | "text-too-long" | "too-many-rows" | "too-many-columns" | "too-many-cells" | "too-deep" | "write-failed";
/** Why a file was refused. Its `message` is in English. */
export interface FileError extends Error {
    code: FileErrorCode;
    line?: number;
    pages?: number[];
    columns?: string[];
    /** What the file really is: `rar`, `7z`, `image`, `presentation`, `xml` or `binary`. */
    format?: string;
}
export interface OpenOptions {
    /** For notes and the column of files. A `File` brings its own. */
    name?: string;
    /** The text column, by name or by position from 1. */
    column?: string;
}
/** A file of texts and labels, as `crivo train` reads it. */
export interface Corpus {
    /** Each `label` is the id of a known label that the file names by id or name, else as written. */
    examples: {
        text: string;
        label: string;
        known: boolean;
    }[];
    notes: Note[];
}
/** A sheet to write. A row's own cells keep their type, link and format. */
export interface Sheet {
    /** Cut, cleaned and numbered as Excel requires. */
    name: string;
    /** A name that repeats an earlier one is numbered. */
    columns: readonly (string | Column)[];
    rows: Iterable<readonly (Cell | number)[]>;
}
export type Format = "csv" | "xlsx";
