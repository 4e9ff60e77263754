import { CrivoError, messageOf } from "./errors";
import type { Reply, Task } from "./protocol";
import { startThread, type Thread, type WebWorker } from "./thread";

interface Waiting {
  resolve(value: unknown): void;
  reject(error: unknown): void;
}

/** Turns a worker's messages into promises. None is left waiting when the worker ends. */
export class Channel {
  readonly #thread: Thread | undefined;
  readonly #waiting = new Map<number, Waiting>();
  #nextId = 0;
  #closedBy: CrivoError | undefined;

  constructor(worker: string | WebWorker) {
    const url = typeof worker === "string" ? worker : undefined;
    const crash = (reason: string) => {
      const message = `The worker${url ? ` at ${url}` : ""} failed: ${reason}`;
      if (!this.#closedBy) this.close(new CrivoError("worker-failed", message, { url }));
    };
    try {
      this.#thread = startThread(worker, { reply: (reply) => this.#settle(reply), crash });
      this.#thread.keepAlive(false);
    } catch (error) {
      crash(messageOf(error));
    }
  }

  /** Rejects as soon as `signal` aborts; the worker's late reply is then dropped. */
  async ask<T>(task: Task, signal?: AbortSignal): Promise<T> {
    if (this.#closedBy) throw this.#closedBy;
    signal?.throwIfAborted();
    const id = this.#nextId++;
    const abort = () => this.#waiting.get(id)?.reject(signal?.reason);
    signal?.addEventListener("abort", abort);
    try {
      return (await new Promise((resolve, reject) => {
        this.#waiting.set(id, { resolve, reject });
        this.#thread?.keepAlive(true);
        this.#thread?.post({ id, task });
      })) as T;
    } finally {
      signal?.removeEventListener("abort", abort);
      this.#waiting.delete(id);
      this.#thread?.keepAlive(this.#waiting.size > 0);
    }
  }

  /** Stops the worker. Waiting and later calls fail with `reason`. */
  close(reason: CrivoError): void {
    this.#closedBy = reason;
    this.#thread?.stop();
    for (const waiting of this.#waiting.values()) waiting.reject(reason);
  }

  #settle(reply: Reply): void {
    const waiting = this.#waiting.get(reply.id);
    if ("failure" in reply) {
      const { code, message, url } = reply.failure;
      waiting?.reject(new CrivoError(code, message, { url }));
    } else {
      waiting?.resolve(reply.value);
    }
  }
}
