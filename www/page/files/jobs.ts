/** Starts the page's two file workers. The caller ends each. */

import { assetBytes, workerUrl } from "../assets";
import { Job } from "./calls";
import type { FilesFunctions } from "./files.worker";
import type { PdfFunctions } from "./pdf.worker";

export type FilesJob = Job<FilesFunctions>;
export type PdfJob = Job<PdfFunctions>;

export async function startFilesJob(signal: AbortSignal): Promise<FilesJob> {
  const [url, wasm] = await Promise.all([workerUrl("files.worker.js"), assetBytes("files.wasm")]);
  const job: FilesJob = new Job(url, signal);
  try {
    await job.call("start", wasm);
  } catch (error) {
    job.end();
    throw error;
  }
  return job;
}

export async function startPdfJob(signal: AbortSignal): Promise<PdfJob> {
  return new Job(await workerUrl("pdf.worker.js"), signal);
}
