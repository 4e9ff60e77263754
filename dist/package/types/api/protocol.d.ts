import type { Area, ClassifyOptions, ModelInfo } from "../engine/types";
import type { Downloads } from "./download";
import type { CrivoErrorCode } from "./errors";
/** What a worker is asked. `open` is answered with `Opened`, `classify` with its results. */
export type Task = {
    kind: "open";
    files: Downloads;
} | {
    kind: "classify";
    texts: string[];
    options: ClassifyOptions;
};
export interface Opened {
    areas: Area[];
    info: ModelInfo;
}
export interface Request {
    id: number;
    task: Task;
}
/** A `CrivoError` as plain data, because cloning an error drops its own fields. */
interface Failure {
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
export {};
