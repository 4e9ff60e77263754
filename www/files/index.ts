/** `crivo/files`: the readers and writers of the page and the command, for embedders. */

import {
  asPurchases,
  findFacts as findInText,
  Opened,
  settle,
  Writer,
} from "../../build/files/files.js";
import type { ClassifyOptions } from "../engine/types";
import {
  type ClassifiesMany,
  classifyWithItems,
  type EditalClassification,
} from "./classify-edital";
import { explainTrap, receive, send, toJson } from "./exchange";
import type { Contents, FactSheet, Format, List, OpenOptions, Sheet } from "./types";
import { loadReaders } from "./wasm";

export type { ClassifiedItem, EditalClassification } from "./classify-edital";
export type * from "./types";
export { loadReaders };

/** A file's bytes, or text that was typed or pasted. */
export type Input = Blob | ArrayBuffer | ArrayBufferView | string;

/** Reads an edital or a list, in any format. Rejects with a `FileError`. */
export async function open(input: Input, options: OpenOptions = {}): Promise<Contents> {
  const name = options.name ?? (input as Partial<File> | undefined)?.name ?? "";
  const [bytes] = await Promise.all([bytesOf(input), loadReaders()]);
  try {
    const [contents] = await receive(Opened.fromFile(name, bytes, options.column?.toString()));
    return contents as Contents;
  } catch (error) {
    throw explainTrap(error);
  }
}

/** The facts and items of an edital's text. `open` gives those of a file. */
export async function findFacts(text: string): Promise<FactSheet> {
  if (typeof text !== "string") throw new TypeError("The text must be a string");
  await loadReaders();
  return JSON.parse(findInText(text));
}

/** Answers an edital, or its text, with its facts and with each item's niche and matches. */
export async function classifyEdital(
  classifier: ClassifiesMany,
  edital: string | (FactSheet & { text: string }),
  options: ClassifyOptions = {},
): Promise<EditalClassification> {
  await loadReaders();
  const read = typeof edital === "string" ? { text: edital, ...(await findFacts(edital)) } : edital;
  if (!read?.facts) throw new TypeError("The edital must be a text, or a document from open()");
  return classifyWithItems(classifier, read, options, { asPurchases, settle });
}

/** Joins what several files hold into a list of the editais and a list of the tables' rows. */
export async function gather(contents: readonly Contents[]): Promise<List[]> {
  await loadReaders();
  return (await receive(Opened.gathered(contents.map(toJson)))) as List[];
}

/** Writes a workbook, or a CSV of the first sheet, as Brazilian Excel opens them. */
export async function write(
  sheets: readonly Sheet[],
  format: Format,
): Promise<Uint8Array<ArrayBuffer>> {
  if (format !== "csv" && format !== "xlsx") throw new TypeError('The format is "csv" or "xlsx"');
  await loadReaders();
  const writer = new Writer(format === "xlsx");
  await send(writer, sheets);
  return writer.finish() as Uint8Array<ArrayBuffer>;
}

async function bytesOf(input: Input): Promise<Uint8Array> {
  if (typeof input === "string") return new TextEncoder().encode(input);
  if (ArrayBuffer.isView(input)) {
    return new Uint8Array(input.buffer, input.byteOffset, input.byteLength);
  }
  if ("arrayBuffer" in Object(input)) return new Uint8Array(await (input as Blob).arrayBuffer());
  if ("byteLength" in Object(input)) return new Uint8Array(input as ArrayBuffer);
  throw new TypeError("A file must be a Blob, bytes or a string");
}
