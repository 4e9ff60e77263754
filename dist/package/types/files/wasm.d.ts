/** Loads the readers' wasm for `crivo/files`, once, when it is first needed. */
import { type Source } from "../api/source";
/**
 * Loads the readers now, and not at their first use. `wasm` is a copy of the package's
 * `files.wasm`, for hosts that serve it from elsewhere. A load that failed is tried again.
 */
export declare function loadReaders(wasm?: Source): Promise<void>;
