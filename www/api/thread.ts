import nodeEndpoint from "comlink/dist/esm/node-adapter.mjs";
import { messageOf } from "./errors";
import { builtin } from "./node";
import type { Endpoint } from "./rpc";

/** A browser's `Worker`, described here so that the types need no DOM library. */
export interface WebWorker {
  postMessage(message: unknown): void;
  addEventListener(type: string, listener: (event: object) => void): void;
  terminate(): void;
}

/**
 * A running worker, the same in a browser and in Node.
 * @internal
 */
export interface Thread {
  endpoint: Endpoint;
  /** Whether it should keep a Node process from exiting. */
  keepAlive(busy: boolean): void;
  stop(): void;
}

type OnCrash = (reason: string) => void;

/**
 * Starts the script at an absolute URL or a path, or takes over a worker already started.
 * @internal
 */
export function startThread(worker: string | WebWorker, onCrash: OnCrash): Thread {
  if (typeof worker !== "string") return webThread(worker, onCrash);
  return nodeThread(worker, onCrash) ?? webThread(spawn(worker), onCrash);
}

function nodeThread(script: string, onCrash: OnCrash): Thread | undefined {
  const threads = builtin("node:worker_threads");
  if (!threads) return undefined;
  // Inherited flags such as --input-type would stop the script from starting.
  const file = script.startsWith("file:") ? new URL(script) : script;
  const worker = new threads.Worker(file, { execArgv: [] });
  worker.on("error", (error) => onCrash(messageOf(error)));
  worker.on("exit", () => onCrash("it exited"));
  return {
    endpoint: nodeEndpoint(worker),
    keepAlive: (busy) => (busy ? worker.ref() : worker.unref()),
    stop: () => void worker.terminate(),
  };
}

function webThread(worker: WebWorker, onCrash: OnCrash): Thread {
  worker.addEventListener("messageerror", () => onCrash("its reply could not be read"));
  worker.addEventListener("error", (event) => {
    const unstarted = "its script did not load. Check the URL and the page's worker-src";
    onCrash((event as ErrorEvent).message || unstarted);
  });
  return {
    endpoint: worker as unknown as Endpoint,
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
