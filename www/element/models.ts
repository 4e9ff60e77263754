import {
  type Classification,
  type Classifier,
  type ClassifyOptions,
  type CrivoError,
  load,
  type WorkerClassifier,
} from "../api/index";
import { assets } from "./assets";

/** The URLs that make a model. Each is empty for the package's own. */
export interface Sources {
  model: string;
  wasm: string;
  worker: string;
}

/** A loaded model. Short texts are answered at once, so that a form is never behind its field. */
export class Model {
  readonly classifier: Classifier;
  readonly #script: string | undefined;
  #worker: Promise<WorkerClassifier> | undefined;

  constructor(classifier: Classifier, script: string | undefined) {
    this.classifier = classifier;
    this.#script = script;
  }

  /** Answers from a worker, or from this thread on a page that forbids or lacks one. */
  async classifyLong(text: string, options: ClassifyOptions): Promise<Classification> {
    this.#worker ??= this.classifier.startWorker({ worker: this.#script });
    const worker = await this.#worker.catch(() => undefined);
    try {
      if (worker) return await worker.classify(text, options);
    } catch (error) {
      if ((error as CrivoError).code !== "worker-failed") throw error;
    }
    return this.classifier.classify(text, options);
  }

  /** The name of an area or a niche. An id that the model lacks stands for itself. */
  nameOf(id: string): string {
    const { areas, niches } = this.classifier;
    const label = areas.find(({ area }) => area === id) ?? niches.find(({ niche }) => niche === id);
    return label?.name ?? id;
  }

  /** The area that a niche is in, or the id itself if it is no niche. */
  areaOf(id: string): string {
    return this.classifier.niches.find(({ niche }) => niche === id)?.area ?? id;
  }
}

const loaded = new Map<string, Promise<Model>>();

/**
 * One model for every element that names it, kept for the life of the page, so that mounting an
 * element again downloads nothing. A failed load is not kept.
 */
export function sharedModel(sources: Sources): Promise<Model> {
  const [model, wasm, worker] = [sources.model, sources.wasm, sources.worker].map(resolve);
  const key = JSON.stringify([model, wasm, worker]);
  let loading = loaded.get(key);
  if (!loading) {
    loading = load({ model, wasm }).then((one) => new Model(one, worker ?? assets.worker));
    loaded.set(key, loading);
    loading.catch(() => loaded.delete(key));
  }
  return loading;
}

function resolve(url: string): string | undefined {
  if (!url) return undefined;
  return URL.canParse(url, document.baseURI) ? new URL(url, document.baseURI).href : url;
}
