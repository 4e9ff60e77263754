/** Why a call failed. Codes are stable; messages are for people and may change. */
export type CrivoErrorCode = 
/** The URL answered 404 or 410, or there is no such file. */
"not-found"
/** Any other HTTP error, no network, a refusal by CORS or CSP, or an unreadable file. */
 | "download-failed"
/** An HTML page came in place of the wasm. */
 | "wasm-html"
/** What came is not this version's engine. */
 | "wasm-invalid"
/** A Content Security Policy or a browser setting forbids WebAssembly. */
 | "wasm-blocked"
/** An HTML page came in place of the model. */
 | "bundle-html"
/** What came is not a Crivo model. */
 | "bundle-foreign"
/** The model is cut short. */
 | "bundle-truncated"
/** The model is damaged. */
 | "bundle-corrupt"
/** The model needs a newer Crivo. */
 | "bundle-newer"
/** The model is neither an SVM nor an MLP, so only the `crivo` command runs it. */
 | "bundle-unsupported"
/** There is not enough memory for the engine or the model. */
 | "out-of-memory"
/** A text is over `MAX_TEXT_LENGTH`. */
 | "text-too-long"
/** A text or an option is of the wrong type or out of range. */
 | "invalid-argument"
/** The classifier was used after `dispose()`. */
 | "disposed"
/** The worker did not start, or stopped. */
 | "worker-failed";
/** A failure with a known cause. */
export declare class CrivoError extends Error {
    readonly name = "CrivoError";
    readonly code: CrivoErrorCode;
    /** The file at fault, when it was given by URL or path. */
    readonly url: string | undefined;
    constructor(code: CrivoErrorCode, message: string, details?: {
        url?: string | undefined;
        cause?: unknown;
    });
}
/** The error for a file that could not be loaded, with its URL in the message. */
export declare function loadError(code: CrivoErrorCode, file: {
    role: string;
    url?: string | undefined;
}, reason: string, cause?: unknown): CrivoError;
/** The message of whatever was thrown. */
export declare function messageOf(error: unknown): string;
