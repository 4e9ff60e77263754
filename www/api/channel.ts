import { CrivoError, messageOf } from "./errors";
import { type Remote, wrap } from "./rpc";
import { startThread, type Thread, type WebWorker } from "./thread";
import type { WorkerFunctions } from "./worker-functions";

/** Calls to a worker. Comlink would leave them waiting for ever when the worker ends. */
export class Channel {
  readonly #thread: Thread;
  readonly #remote: Remote<WorkerFunctions>;
  /** How to reject each call under way. */
  readonly #waiting = new Set<(reason: unknown) => void>();
  #closedBy: CrivoError | undefined;

  constructor(worker: string | WebWorker) {
    const url = typeof worker === "string" ? worker : undefined;
    try {
      this.#thread = startThread(worker, (reason) => {
        if (!this.#closedBy) this.close(failure(reason, url));
      });
    } catch (error) {
      throw failure(messageOf(error), url);
    }
    this.#thread.keepAlive(false);
    this.#remote = wrap(this.#thread.endpoint);
  }

  /** Rejects as soon as `signal` aborts; the worker's late reply is then dropped. */
  async ask<T>(call: (remote: Remote<WorkerFunctions>) => Promise<T>, signal?: AbortSignal) {
    if (this.#closedBy) throw this.#closedBy;
    signal?.throwIfAborted();
    let reject: (reason: unknown) => void = () => {};
    const abort = () => reject(signal?.reason);
    try {
      return await new Promise<T>((resolve, rejectCall) => {
        reject = rejectCall;
        this.#waiting.add(reject);
        signal?.addEventListener("abort", abort);
        this.#thread.keepAlive(true);
        call(this.#remote).then(resolve, (error) => reject(revive(error)));
      });
    } finally {
      signal?.removeEventListener("abort", abort);
      this.#waiting.delete(reject);
      this.#thread.keepAlive(this.#waiting.size > 0);
    }
  }

  /** Stops the worker. Waiting and later calls fail with `reason`. */
  close(reason: CrivoError): void {
    this.#closedBy = reason;
    this.#thread.stop();
    for (const reject of this.#waiting) reject(reason);
  }
}

function failure(reason: string, url?: string): CrivoError {
  const message = `The worker${url ? ` at ${url}` : ""} failed: ${reason}`;
  return new CrivoError("worker-failed", message, { url });
}

/** An error loses its class on the way from the worker. */
function revive({ name, code, message, url }: CrivoError): CrivoError {
  return name === "CrivoError" ? new CrivoError(code, message, { url }) : failure(message);
}
