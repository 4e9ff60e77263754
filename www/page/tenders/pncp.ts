import { type Files, FilesJob } from "../files/job";

/** PNCP, or the mirror that `--pncp` named. The page's policy allows no other. */
export const PNCP_ADDRESS =
  document.querySelector<HTMLMetaElement>('meta[name="pncp"]')?.content ?? "";

/** Gives `work` a worker of its own. Ending that ends its requests, and frees all that it held. */
export function inWorker<T>(signal: AbortSignal, work: (files: Files) => Promise<T>): Promise<T> {
  const job = new FilesJob(signal);
  return job.run(work).finally(() => job.end());
}
