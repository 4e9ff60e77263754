/** A file, as its URL or its bytes. In Node a string that is not a URL is a path. */
export type Source = string | URL | ArrayBuffer | ArrayBufferView | Blob;
/** A file's bytes, with what an error should say of it. */
export interface Download {
    role: "model" | "wasm";
    url?: string;
    bytes: Uint8Array<ArrayBuffer>;
}
/** Gets a source's bytes. Whole bytes are read, so the host's MIME types do not matter. */
export declare function readSource(role: Download["role"], source: Source): Promise<Download>;
/** `url` resolved against the page, or as it is where there is no page. */
export declare function absolute(url: string): string;
