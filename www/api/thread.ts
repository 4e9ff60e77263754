import { builtin } from "./node";
import type { Reply, Request } from "./protocol";

/** A browser's `Worker`, described here so that the types need no DOM library. */
export interface WebWorker {
  postMessage(message: unknown): void;
  addEventListener(type: string, listener: (event: object) => void): void;
  terminate(): void;
}

/** A running worker, the same in a browser and in Node. */
export interface Thread {
  post(request: Request): void;
  /** Whether it should keep a Node process from exiting. */
  keepAlive(busy: boolean): void;
  stop(): void;
}

interface ThreadListener {
  reply(reply: Reply): void;
  crash(reason: string): void;
}

/** Starts the script at an absolute URL or a path, or takes over a worker already started. */
export function startThread(worker: string | WebWorker, listener: ThreadListener): Thread {
  if (typeof worker !== "string") return webThread(worker, listener);
  return nodeThread(worker, listener) ?? webThread(spawn(worker), listener);
}

function nodeThread(script: string, listener: ThreadListener): Thread | undefined {
  const threads = builtin("node:worker_threads");
  if (!threads) return undefined;
  // Inherited flags such as --input-type would stop the script from starting.
  const file = script.startsWith("file:") ? new URL(script) : script;
  const worker = new threads.Worker(file, { execArgv: [] });
  worker.on("message", listener.reply);
  worker.on<Error>("error", (error) => listener.crash(error.message));
  worker.on("exit", () => listener.crash("it exited"));
  return {
    post: (request) => worker.postMessage(request),
    keepAlive: (busy) => (busy ? worker.ref() : worker.unref()),
    stop: () => void worker.terminate(),
  };
}

function webThread(worker: WebWorker, listener: ThreadListener): Thread {
  worker.addEventListener("message", (event) => listener.reply((event as MessageEvent).data));
  worker.addEventListener("messageerror", () => listener.crash("its reply could not be read"));
  worker.addEventListener("error", (event) => {
    const unstarted = "its script did not load. Check the URL and the page's worker-src";
    listener.crash((event as ErrorEvent).message || unstarted);
  });
  return {
    post: (request) => worker.postMessage(request),
    keepAlive() {},
    stop: () => worker.terminate(),
  };
}

/** A worker cannot start from another origin, but one of ours can import a script from there. */
function spawn(url: string): Worker {
  if (!/^https?:/.test(url) || new URL(url).origin === location.origin) return new Worker(url);
  const stub = new Blob([`importScripts(${JSON.stringify(url)})`], { type: "text/javascript" });
  const stubUrl = URL.createObjectURL(stub);
  const worker = new Worker(stubUrl);
  for (const settled of ["message", "error"]) {
    worker.addEventListener(settled, () => URL.revokeObjectURL(stubUrl), { once: true });
  }
  return worker;
}
