import type { Classification, ClassifyOptions, ModelInfo } from "./types.js";
/** The longest text that is classified, in UTF-16 units. */
export declare const MAX_TEXT_LENGTH = 10000000;
/** Instantiates the engine, once for each realm. All models share the instance. */
export declare function startEngine(module: WebAssembly.Module): Promise<void>;
export declare class Engine {
    #private;
    readonly info: ModelInfo;
    constructor(bundle: Uint8Array);
    classify(text: string, options?: ClassifyOptions): Classification;
    classifyMany(texts: readonly string[], options?: ClassifyOptions): Classification[];
    dispose(): void;
}
