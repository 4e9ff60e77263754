/** The worker that takes the text out of a PDF. Both halves of pdf.js run in it. */

import "pdfjs-dist/legacy/build/pdf.worker.mjs";
import {
  getDocument,
  type PDFDocumentProxy,
  type PDFPageProxy,
  VerbosityLevel,
} from "pdfjs-dist/legacy/build/pdf.mjs";
import type { TextContent } from "pdfjs-dist/types/src/display/api.js";
import { codedError } from "../errors";
import { LIMITS } from "../limits";
import { answerCalls } from "./calls";
import type { Edital } from "./content";
import { limitInflation } from "./inflation";

/** A scan has no words, or only the few of a signature stamped on many heavy pages. */
function isScanned(pages: string[], bytes: number): boolean {
  const [wordsInStamp, bytesInImage] = [60, 15_000];
  const words = new Set(pages.flatMap((page) => page.match(/\p{L}{2,}/gu) ?? []));
  const looksStamped = pages.length > 2 && bytes > pages.length * bytesInImage;
  return words.size < (looksStamped ? wordsInStamp : 1);
}

/** A gap between lines of this many times the page's usual one starts a paragraph, as in the CLI. */
const PARAGRAPH_GAP = 1.35;

interface Line {
  text: string;
  /** How far up the page it stands, whichever way the page is turned. */
  height: number;
}

async function pageLines(page: PDFPageProxy): Promise<Line[]> {
  // `getTextContent` iterates this stream with `for await`, which Safari cannot do.
  const reader: ReadableStreamDefaultReader<TextContent> = page.streamTextContent().getReader();
  const lines: Line[] = [];
  let line: Line | undefined;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    for (const item of chunk.value.items.filter((item) => "str" in item)) {
      if (!line && item.str.trim()) {
        const [, , upX, upY, x, y] = item.transform;
        line = { text: "", height: (x * upX + y * upY) / Math.hypot(upX, upY) };
        lines.push(line);
      }
      if (line) line.text += item.str;
      if (item.hasEOL) line = undefined;
    }
  }
  page.cleanup();
  return lines;
}

/** The lines, with a blank one between paragraphs. */
function layOut(lines: Line[]): string {
  const gaps = lines.map((line, index) =>
    Math.abs((lines[index - 1] ?? line).height - line.height),
  );
  const usual = gaps.slice(1).sort((a, b) => a - b)[Math.floor((gaps.length - 1) / 3)] ?? 0;
  const startsParagraph = (index: number) => (gaps[index] ?? 0) > PARAGRAPH_GAP * usual;
  return lines.map(({ text }, index) => `${startsParagraph(index) ? "\n" : ""}${text}\n`).join("");
}

/** The text of each page, as far as the limits on pages and on text. */
async function readPages(pdf: PDFDocumentProxy): Promise<{ pages: string[]; unreadPages: number }> {
  const pages: string[] = [];
  let length = 0;
  while (pages.length < Math.min(pdf.numPages, LIMITS.pdfPages) && length <= LIMITS.text) {
    const text = layOut(await pageLines(await pdf.getPage(pages.length + 1)));
    pages.push(text);
    length += text.length;
  }
  return { pages, unreadPages: pdf.numPages - pages.length };
}

async function readPdf(file: File): Promise<Edital> {
  const task = getDocument({
    data: await file.arrayBuffer(),
    isEvalSupported: false,
    disableFontFace: true,
    verbosity: VerbosityLevel.ERRORS,
  });
  const { pages, unreadPages } = await task.promise
    .then(readPages)
    .catch(({ name }: Error) => {
      throw codedError(name === "PasswordException" ? "file-locked" : "file-damaged");
    })
    .finally(() => task.destroy());
  const text = pages.join("\n\f");
  if (text.length > LIMITS.text) throw codedError("text-too-long");
  if (isScanned(pages, file.size)) throw codedError("file-scanned");
  return { kind: "document", name: file.name, text, unreadPages };
}

const overflow = limitInflation();

const functions = {
  read: (file: File): Promise<Edital> => Promise.race([overflow, readPdf(file)]),
};

export type PdfFunctions = typeof functions;

answerCalls(functions);
