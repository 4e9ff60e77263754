import type { Area, Classification, ClassifyOptions, ModelInfo, Niche, Notice } from "../engine/types";
import { type LoadOptions } from "./download";
import type { WebWorker } from "./thread";
export interface LoadWorkerOptions extends LoadOptions {
    /** The package's `worker.js`, as its URL or already started. `dispose()` ends it. */
    worker?: string | URL | WebWorker | undefined;
}
export interface WorkerClassifyOptions extends ClassifyOptions {
    /** Aborting rejects the call with the signal's reason. The classifier stays usable. */
    signal?: AbortSignal | undefined;
}
export interface WorkerClassifyManyOptions extends WorkerClassifyOptions {
    /** Called after each batch, the last time with `done` equal to `total`. */
    onProgress?: ((done: number, total: number) => void) | undefined;
}
/** A loaded model that answers from a worker, leaving the calling thread free. */
export interface WorkerClassifier {
    /** Every area that it can answer. */
    readonly areas: readonly Area[];
    /** Every line of trade within them. Empty for a model that has none. */
    readonly niches: readonly Niche[];
    readonly info: ModelInfo;
    /** Classifies an objeto, or a whole edital by the objeto found in it. */
    classify(text: Notice, options?: WorkerClassifyOptions): Promise<Classification>;
    /** One result per text, in order. Other calls are answered between its batches. */
    classifyMany(texts: readonly Notice[], options?: WorkerClassifyManyOptions): Promise<Classification[]>;
    /** The niches that everyday words or a description of a business point to, best first. */
    findNiches(text: string): Promise<Niche[]>;
    /** Ends the worker. Calls still waiting reject with the code `disposed`. */
    dispose(): Promise<void>;
}
/** Loads the engine and a model in a worker. Rejects with a `CrivoError`. */
export declare function loadWorker(options?: LoadWorkerOptions): Promise<WorkerClassifier>;
