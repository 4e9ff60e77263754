import type { Area, Classification, ClassifyOptions, ModelInfo, Niche, Notice } from "../engine/types";
import { type LoadOptions } from "./download";
import { type LoadWorkerOptions, type WorkerClassifier } from "./worker-classifier";
/** A loaded model that answers on the calling thread. */
export interface Classifier {
    /** Every area that it can answer. */
    readonly areas: readonly Area[];
    /** Every line of trade within them. Empty for a model that has none. */
    readonly niches: readonly Niche[];
    readonly info: ModelInfo;
    /** Classifies an objeto, or a whole edital by the objeto found in it. */
    classify(text: Notice, options?: ClassifyOptions): Classification;
    /** One result per text, in order. */
    classifyMany(texts: readonly Notice[], options?: ClassifyOptions): Classification[];
    /** The niches that everyday words or a description of a business point to, best first. */
    findNiches(text: string): Niche[];
    /** The same model in a worker, with nothing downloaded again. It is disposed of separately. */
    startWorker(options?: Pick<LoadWorkerOptions, "worker">): Promise<WorkerClassifier>;
    /** Frees the model. Results already given stay valid; a second call does nothing. */
    dispose(): void;
}
/** Loads the engine and a model. Rejects with a `CrivoError`. */
export declare function load(options?: LoadOptions): Promise<Classifier>;
