import type { ClassifyOptions } from "../engine/types";
import type { Downloads } from "./download";
import type { CrivoErrorCode } from "./errors";
/** What a worker is asked. `open` is answered with a `ModelInfo`, `classify` with its results. */
export type Task = {
    kind: "open";
    files: Downloads;
} | {
    kind: "classify";
    texts: string[];
    options: ClassifyOptions;
};
export interface Request {
    id: number;
    task: Task;
}
/** A `CrivoError` as plain data, because cloning an error drops its own fields. */
export interface Failure {
    code: CrivoErrorCode;
    message: string;
    url: string | undefined;
}
export type Reply = {
    id: number;
    value: unknown;
} | {
    id: number;
    failure: Failure;
};
