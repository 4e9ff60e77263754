import type { Engine } from "../engine/engine";
import type { Area, Classification, ClassifyOptions, ModelInfo, Notice } from "../engine/types";
import { answer } from "./answer";
import { checkNotice, checkNotices, checkOptions, disposedError } from "./arguments";
import { type LoadOptions, withDownloads } from "./download";
import { openEngine } from "./start";

/** A loaded model that answers on the calling thread. */
export interface Classifier {
  /** Every area that it can answer. */
  readonly areas: readonly Area[];
  readonly info: ModelInfo;
  /** Classifies an objeto, or a whole edital by the objeto found in it. */
  classify(text: Notice, options?: ClassifyOptions): Classification;
  /** One result per text, in order. */
  classifyMany(texts: readonly Notice[], options?: ClassifyOptions): Classification[];
  /** Frees the model. Results already given stay valid; a second call does nothing. */
  dispose(): void;
}

/** Loads the engine and a model. Rejects with a `CrivoError`. */
export async function load(options: LoadOptions = {}): Promise<Classifier> {
  let engine: Engine | undefined = await withDownloads(options, openEngine);
  // A copy, because callers sort and edit lists, and the engine names its answers from its own.
  const areas = engine.areas.map((area) => ({ ...area }));
  const live = () => {
    if (!engine) throw disposedError();
    return engine;
  };
  return {
    areas,
    info: engine.info,
    classify: (text, options) =>
      answer(live(), [checkNotice(text)], checkOptions(options))[0] as Classification,
    classifyMany: (texts, options) => answer(live(), checkNotices(texts), checkOptions(options)),
    dispose() {
      engine?.dispose();
      engine = undefined;
    },
  };
}
