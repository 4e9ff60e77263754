/** `crivo/files`: the readers and writers of the page and the command, for embedders. */
import type { ClassifyOptions } from "../engine/types";
import { type ClassifiesMany, type EditalClassification } from "./classify-edital";
import type { Contents, FactSheet, Format, List, OpenOptions, Sheet } from "./types";
import { loadReaders } from "./wasm";
export type { ClassifiedItem, EditalClassification } from "./classify-edital";
export type * from "./types";
export { loadReaders };
/** A file's bytes, or text that was typed or pasted. */
export type Input = Blob | ArrayBuffer | ArrayBufferView | string;
/** Reads an edital or a list, in any format. Rejects with a `FileError`. */
export declare function open(input: Input, options?: OpenOptions): Promise<Contents>;
/** The facts and items of an edital's text. `open` gives those of a file. */
export declare function findFacts(text: string): Promise<FactSheet>;
/** Answers an edital, or its text, with its facts and with each item's niche and matches. */
export declare function classifyEdital(classifier: ClassifiesMany, edital: string | (FactSheet & {
    text: string;
}), options?: ClassifyOptions): Promise<EditalClassification>;
/** Joins what several files hold into a list of the editais and a list of the tables' rows. */
export declare function gather(contents: readonly Contents[]): Promise<List[]>;
/** Writes a workbook, or a CSV of the first sheet, as Brazilian Excel opens them. */
export declare function write(sheets: readonly Sheet[], format: Format): Promise<Uint8Array<ArrayBuffer>>;
