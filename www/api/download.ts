import { packagedModel, packagedWasm } from "./packaged";
import { type Download, readSource, type Source } from "./source";

export interface LoadOptions {
  /** A `.crivo` bundle. Default: the package's model of Brazilian editais. */
  model?: Source | undefined;
  /** The engine. Default: the one already in use, or else the package's. */
  wasm?: Source | undefined;
}

/** The two files that make a classifier. */
export interface Downloads {
  wasm: Download;
  model: Download;
}

/** The engine that last made a classifier, or the package's while it is on its way. */
let knownWasm: Promise<Download> | undefined;

/** Gets both files at once and hands them to `open`. A wasm that failed is not kept. */
export async function withDownloads<T>(
  options: LoadOptions,
  open: (files: Downloads) => Promise<T>,
): Promise<T> {
  const pending = options.wasm == null ? defaultWasm() : readSource("wasm", options.wasm);
  const forget = () => {
    if (knownWasm === pending) knownWasm = undefined;
  };
  pending.catch(forget);
  const [wasm, model] = await Promise.all([
    pending,
    readSource("model", options.model ?? packagedModel()),
  ]);
  try {
    const opened = await open({ wasm, model });
    knownWasm = pending;
    return opened;
  } catch (error) {
    if (String((error as { code?: unknown }).code).startsWith("wasm-")) forget();
    throw error;
  }
}

function defaultWasm(): Promise<Download> {
  knownWasm ??= readSource("wasm", packagedWasm());
  return knownWasm;
}
