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
export declare function startThread(worker: string | WebWorker, listener: ThreadListener): Thread;
export {};
