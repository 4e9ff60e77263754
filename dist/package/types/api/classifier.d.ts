import type { Area, Classification, ClassifyOptions, ModelInfo } from "../engine/types";
import { type LoadOptions } from "./download";
/** A loaded model that answers on the calling thread. */
export interface Classifier {
    /** Every area that it can answer. */
    readonly areas: readonly Area[];
    readonly info: ModelInfo;
    /** Classifies an objeto, or a whole edital by the objeto found in it. */
    classify(text: string, options?: ClassifyOptions): Classification;
    /** One result per text, in order. */
    classifyMany(texts: readonly string[], options?: ClassifyOptions): Classification[];
    /** Frees the model. Results already given stay valid; a second call does nothing. */
    dispose(): void;
}
/** Loads the engine and a model. Rejects with a `CrivoError`. */
export declare function load(options?: LoadOptions): Promise<Classifier>;
