import { codedError } from "../errors";
import { LIMITS } from "../limits";
import type { Content } from "./content";
import { type FilesJob, type PdfJob, startFilesJob, startPdfJob } from "./jobs";

/** Reads files off the main thread, loading each reader when a file first needs it. */
export class Reader {
  readonly #signal: AbortSignal;
  #files: FilesJob | undefined;
  #pdf: PdfJob | undefined;

  constructor(signal: AbortSignal) {
    this.#signal = signal;
  }

  async read(file: File): Promise<Content> {
    if (file.size > LIMITS.fileBytes) throw codedError("file-too-large");
    if (file.size === 0) throw codedError("file-empty");
    const isPdf = /\.pdf$/i.test(file.name) || (await file.slice(0, 5).text()) === "%PDF-";
    return isPdf ? this.#readPdf(file) : this.#readOther(file);
  }

  /** Ends the workers. A later `read` starts new ones. */
  close(): void {
    this.#files?.end();
    this.#pdf?.end();
    this.#files = this.#pdf = undefined;
  }

  async #readPdf(file: File): Promise<Content> {
    this.#pdf ??= await startPdfJob(this.#signal);
    return this.#pdf.call("read", file);
  }

  async #readOther(file: File): Promise<Content> {
    this.#files ??= await startFilesJob(this.#signal);
    const content = await this.#files.call("read", file);
    while (content.kind === "table") {
      const rows = await this.#files.call("nextRows");
      if (rows.length === 0) break;
      content.rows.push(...rows);
    }
    return content;
  }
}
