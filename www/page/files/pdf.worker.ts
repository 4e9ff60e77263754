/** The worker that takes the text out of a PDF. Both halves of pdf.js run in it. */

import "pdfjs-dist/legacy/build/pdf.worker.mjs";
import { getDocument, type PDFPageProxy, VerbosityLevel } from "pdfjs-dist/legacy/build/pdf.mjs";
import type { TextContent } from "pdfjs-dist/types/src/display/api.js";
import { LIMITS } from "../limits";
import { answerCalls, codedError } from "./calls";
import type { Edital } from "./content";

/** A scan has no words, or only the few of a signature stamped on many heavy pages. */
function isScanned(pages: string[], bytes: number): boolean {
  const [wordsInStamp, bytesInImage] = [60, 15_000];
  const words = new Set(pages.flatMap((page) => page.match(/\p{L}{2,}/gu) ?? []));
  const looksStamped = pages.length > 2 && bytes > pages.length * bytesInImage;
  return words.size < (looksStamped ? wordsInStamp : 1);
}

async function pageText(page: PDFPageProxy): Promise<string> {
  // `getTextContent` iterates this stream with `for await`, which Safari cannot do.
  const reader: ReadableStreamDefaultReader<TextContent> = page.streamTextContent().getReader();
  let text = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    for (const item of chunk.value.items) {
      if ("str" in item) text += item.hasEOL ? `${item.str}\n` : item.str;
    }
  }
  page.cleanup();
  return text;
}

const functions = {
  async read(file: File): Promise<Edital> {
    const task = getDocument({
      data: await file.arrayBuffer(),
      isEvalSupported: false,
      disableFontFace: true,
      verbosity: VerbosityLevel.ERRORS,
    });
    const pages: string[] = [];
    try {
      const pdf = await task.promise;
      for (let number = 1; number <= Math.min(pdf.numPages, LIMITS.pdfPages); number++) {
        pages.push(await pageText(await pdf.getPage(number)));
      }
    } catch (error) {
      throw codedError(
        (error as Error).name === "PasswordException" ? "file-locked" : "file-damaged",
      );
    } finally {
      await task.destroy();
    }
    if (isScanned(pages, file.size)) throw codedError("file-scanned");
    return { kind: "document", name: file.name, text: pages.join("\n\f") };
  },
};

export type PdfFunctions = typeof functions;

answerCalls(functions);
