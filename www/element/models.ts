import { type Classifier, load } from "../api/index";

const loaded = new Map<string, Promise<Classifier>>();

/**
 * One classifier per model, shared by every element and kept for the life of the page, so that
 * mounting an element again downloads nothing. A failed load is not kept.
 */
export function sharedClassifier(model: string, wasm: string): Promise<Classifier> {
  const sources = { model: resolve(model), wasm: resolve(wasm) };
  const key = JSON.stringify(sources);
  let classifier = loaded.get(key);
  if (!classifier) {
    classifier = load(sources);
    loaded.set(key, classifier);
    classifier.catch(() => loaded.delete(key));
  }
  return classifier;
}

function resolve(url: string): string | undefined {
  if (!url) return undefined;
  return URL.canParse(url, document.baseURI) ? new URL(url, document.baseURI).href : url;
}
