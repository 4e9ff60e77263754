import { type Download, type Source } from "./source";
export interface LoadOptions {
    /** A `.crivo` bundle. Default: the package's model of Brazilian editais. */
    model?: Source | undefined;
    /** The engine. Default: the one already in use, or else the package's. */
    wasm?: Source | undefined;
}
/** The two files that make a classifier. */
export interface Downloads {
    wasm: Download;
    model: Download;
}
/** Gets both files at once and hands them to `open`. A wasm that failed is not kept. */
export declare function withDownloads<T>(options: LoadOptions, open: (files: Downloads) => Promise<T>): Promise<T>;
