import type { Engine } from "../engine/engine";
import type {
  Area,
  Classification,
  ClassifyOptions,
  ModelInfo,
  Niche,
  Notice,
} from "../engine/types";
import { answer } from "./answer";
import { checkNotice, checkNotices, checkOptions, checkText, disposedError } from "./arguments";
import { type Downloads, type LoadOptions, withDownloads } from "./download";
import { openEngine } from "./start";
import { inWorker, type LoadWorkerOptions, type WorkerClassifier } from "./worker-classifier";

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
export async function load(options: LoadOptions = {}): Promise<Classifier> {
  let files: Downloads | undefined;
  let engine: Engine | undefined = await withDownloads(options, (downloads) => {
    files = downloads;
    return openEngine(downloads);
  });
  // A copy, because callers sort and edit lists, and the engine names its answers from its own.
  const areas = engine.areas.map((area) => ({ ...area }));
  const live = () => {
    if (!engine) throw disposedError();
    return engine;
  };
  return {
    areas,
    niches: engine.niches.map((niche) => ({ ...niche })),
    info: engine.info,
    classify: (text, options) =>
      answer(live(), [checkNotice(text)], checkOptions(options))[0] as Classification,
    classifyMany: (texts, options) => answer(live(), checkNotices(texts), checkOptions(options)),
    findNiches: (text) => live().findNiches(checkText(text)),
    async startWorker({ worker } = {}) {
      const loaded = files;
      if (!loaded) throw disposedError();
      return inWorker(worker, (open) => open(loaded));
    },
    dispose() {
      engine?.dispose();
      engine = files = undefined;
    },
  };
}
