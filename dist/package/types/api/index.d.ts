export { MAX_TEXT_LENGTH } from "../engine/limits";
export type { Area, Classification, ClassifyOptions, Evidence, Match, ModelInfo, Niche, Notice, Objeto, Profile, Ranked, RankedNiche, } from "../engine/types";
export { type Classifier, load } from "./classifier";
export type { LoadOptions } from "./download";
export { CrivoError, type CrivoErrorCode } from "./errors";
export type { Source } from "./source";
export { type LoadWorkerOptions, loadWorker, type WorkerClassifier, type WorkerClassifyManyOptions, type WorkerClassifyOptions, } from "./worker-classifier";
