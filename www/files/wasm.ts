/** Loads the readers' wasm for `crivo/files`, once, when it is first needed. */

import init from "../../build/files/files.js";
import { loadError, messageOf } from "../api/errors";
import { locate } from "../api/packaged";
import { readSource, type Source } from "../api/source";

let loading: Promise<void> | undefined;

/**
 * Loads the readers now, and not at their first use. `wasm` is a copy of the package's
 * `files.wasm`, for hosts that serve it from elsewhere. A load that failed is tried again.
 */
export function loadReaders(wasm?: Source): Promise<void> {
  loading ??= start(wasm).catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

async function start(source: Source | undefined): Promise<void> {
  const packaged = () =>
    locate(() => new URL("./files.wasm", import.meta.url), "dist/package/files.wasm");
  const wasm = await readSource("wasm", source ?? packaged());
  // As for the engine, a pending timer keeps Node in its event loop while it compiles.
  const awake = setInterval(() => {}, 1000);
  try {
    await init({ module_or_path: await WebAssembly.compile(wasm.bytes) });
  } catch (error) {
    const reason = `it is not this version's readers, or may not run here (${messageOf(error)})`;
    throw loadError("wasm-invalid", wasm, reason, error);
  } finally {
    clearInterval(awake);
  }
}
