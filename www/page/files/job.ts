import { type Remote, wrap } from "../../api/rpc";
import { explainTrap } from "../../files/exchange";
import { assetBytes, workerUrl } from "../assets";
import { codedError } from "../errors";
import type { FilesFunctions } from "./files.worker";

export type Files = Remote<FilesFunctions>;

let compiled: Promise<WebAssembly.Module> | undefined;

/** Compiled once for all workers. A download that failed is tried again. */
function readers(): Promise<WebAssembly.Module> {
  compiled ??= assetBytes("files.wasm").then((bytes) => WebAssembly.compile(bytes));
  return compiled.catch((error) => {
    compiled = undefined;
    throw error instanceof WebAssembly.CompileError ? codedError("page-incomplete") : error;
  });
}

/** A worker with the readers, started when first needed. Ending it frees all the memory it took. */
export class FilesJob {
  readonly #signal: AbortSignal | undefined;
  #started: Promise<{ worker: Worker; files: Files; failed: Promise<never> }> | undefined;

  constructor(signal?: AbortSignal) {
    this.#signal = signal;
  }

  /** Rejects when the job is cancelled. A worker that trapped is replaced for the next task. */
  async run<T>(task: (files: Files) => Promise<T>): Promise<T> {
    const signal = this.#signal;
    signal?.throwIfAborted();
    const finished = new AbortController();
    const cancelled = new Promise<never>((_, reject) => {
      signal?.addEventListener("abort", () => reject(signal.reason), { signal: finished.signal });
    });
    try {
      this.#started ??= this.#start();
      const { files, failed } = await Promise.race([cancelled, this.#started]);
      return await Promise.race([cancelled, failed, task(files)]);
    } catch (error) {
      const { code } = Object(error);
      if (typeof code !== "string" || code === "page-incomplete") this.end();
      throw explainTrap(error);
    } finally {
      finished.abort();
    }
  }

  end(): void {
    this.#started?.then(({ worker }) => worker.terminate()).catch(() => {});
    this.#started = undefined;
  }

  async #start() {
    const [url, module] = await Promise.all([workerUrl("files.worker.js"), readers()]);
    const worker = new Worker(url);
    const failed = new Promise<never>((_, reject) => {
      worker.onerror = () => reject(codedError("page-incomplete"));
    });
    const files = wrap<FilesFunctions>(worker);
    await Promise.race([failed, files.start(module)]);
    return { worker, files, failed };
  }
}
