/** Calling a worker's functions from the page. */

import { codedError } from "../errors";

type Functions = Record<string, (...args: never[]) => unknown>;

interface Call {
  id: number;
  method: string;
  args: never[];
}

interface Reply {
  id?: number;
  value?: unknown;
  error?: { message: string; name: string; code?: string; line?: number };
}

/** In a worker: answers the page's calls to `functions`. */
export function answerCalls(functions: Functions): void {
  addEventListener("message", async ({ data: { id, method, args } }: MessageEvent<Call>) => {
    try {
      postMessage({ id, value: await functions[method]?.(...args) } satisfies Reply);
    } catch (error) {
      const { message, name, code, line } = error as NonNullable<Reply["error"]>;
      postMessage({ id, error: { message, name, code, line } } satisfies Reply);
    }
  });
}

/** In the page: a worker that does one job. Ending it frees all the memory that the job took. */
export class Job<F extends Functions> {
  readonly #worker: Worker;
  readonly #waiting = new Map<number | undefined, (reply: Reply) => void>();
  readonly #failed: Promise<never>;
  #nextId = 0;

  constructor(url: string, signal: AbortSignal) {
    signal.throwIfAborted();
    this.#worker = new Worker(url);
    this.#worker.onmessage = ({ data }: MessageEvent<Reply>) => this.#waiting.get(data.id)?.(data);
    this.#failed = new Promise((_, reject) => {
      this.#worker.onerror = () => reject(codedError("page-incomplete"));
      signal.addEventListener("abort", () => reject(signal.reason));
    });
    this.#failed.catch(() => this.end());
  }

  async call<Name extends keyof F>(
    method: Name,
    ...args: Parameters<F[Name]>
  ): Promise<Awaited<ReturnType<F[Name]>>> {
    const id = this.#nextId++;
    const replied = new Promise<Reply>((resolve) => this.#waiting.set(id, resolve));
    this.#worker.postMessage({ id, method, args });
    const { value, error } = await Promise.race([this.#failed, replied]);
    this.#waiting.delete(id);
    if (error) throw Object.assign(new Error(error.message), error);
    return value as Awaited<ReturnType<F[Name]>>;
  }

  end(): void {
    this.#worker.terminate();
  }
}
