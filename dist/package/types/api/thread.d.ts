/** A browser's `Worker`, described here so that the types need no DOM library. */
export interface WebWorker {
    postMessage(message: unknown): void;
    addEventListener(type: string, listener: (event: object) => void): void;
    terminate(): void;
}
