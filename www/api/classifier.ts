import type { Engine } from "../engine/engine";
import type { Area, Classification, ClassifyOptions, ModelInfo } from "../engine/types";
import { checkOptions, checkText, checkTexts, disposedError } from "./arguments";
import { type LoadOptions, withDownloads } from "./download";
import { openEngine } from "./start";

/** A loaded model that answers on the calling thread. */
export interface Classifier {
  /** Every area that it can answer. */
  readonly areas: readonly Area[];
  readonly info: ModelInfo;
  /** Classifies an objeto, or a whole edital by the objeto found in it. */
  classify(text: string, options?: ClassifyOptions): Classification;
  /** One result per text, in order. */
  classifyMany(texts: readonly string[], options?: ClassifyOptions): Classification[];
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
      live().classifyMany([checkText(text)], checkOptions(options))[0] as Classification,
    classifyMany: (texts, options) => live().classifyMany(checkTexts(texts), checkOptions(options)),
    dispose() {
      engine?.dispose();
      engine = undefined;
    },
  };
}
