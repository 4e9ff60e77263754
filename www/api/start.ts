import { Engine, startEngine } from "../engine/engine";
import type { Downloads } from "./download";
import { type CrivoErrorCode, loadError, messageOf } from "./errors";
import type { Download } from "./source";

const EMPTY_MODULE = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0);
const NO_MEMORY = "there is not enough memory";

/** Starts the wasm and reads the model into it, naming the cause when either fails. */
export async function openEngine({ wasm, model }: Downloads): Promise<Engine> {
  await startWasm(wasm);
  try {
    return new Engine(model.bytes);
  } catch (error) {
    // Every fault of a bundle is thrown with a code. Rust traps when it is given no memory.
    const { code } = error as { code?: CrivoErrorCode };
    throw loadError(code ?? "out-of-memory", model, code ? messageOf(error) : NO_MEMORY, error);
  }
}

/** Starts the wasm with no model, naming the cause when that fails. */
async function startWasm(wasm: Download): Promise<void> {
  // With nothing else to wait for, Node blocks on its compiler threads, and deadlocks if one of
  // them then needs a garbage collection. A pending timer keeps it in its event loop.
  const awake = setInterval(() => {}, 1000);
  try {
    await startEngine(await compileEngine(wasm));
  } catch (error) {
    throw await explainWasmFailure(wasm, error);
  } finally {
    clearInterval(awake);
  }
}

/** The generated glue keeps the first module it is given for good, even one that then fails. */
async function compileEngine(wasm: Download): Promise<WebAssembly.Module> {
  const module = await WebAssembly.compile(wasm.bytes);
  if (WebAssembly.Module.exports(module).some(({ name }) => name === "model_classify"))
    return module;
  throw new Error("it is some other WebAssembly module");
}

async function explainWasmFailure(wasm: Download, error: unknown): Promise<Error> {
  // Browsers refuse memory with a RangeError, or in words.
  if (/^RangeError|out of memory/i.test(String(error))) {
    return loadError("out-of-memory", wasm, NO_MEMORY, error);
  }
  if (/^\s*</.test(new TextDecoder().decode(wasm.bytes.subarray(0, 512)))) {
    const reason = "it is an HTML page. The host may answer missing files with a page of its own";
    return loadError("wasm-html", wasm, reason, error);
  }
  if (await wasmIsForbidden()) {
    const reason =
      "WebAssembly is forbidden here. A Content Security Policy must allow 'wasm-unsafe-eval' in script-src";
    return loadError("wasm-blocked", wasm, reason, error);
  }
  const reason = `it is not this version's engine (${messageOf(error)})`;
  return loadError("wasm-invalid", wasm, reason, error);
}

/** Each browser words a refusal its own way, but only a refusal fails the empty module. */
async function wasmIsForbidden(): Promise<boolean> {
  try {
    await WebAssembly.compile(EMPTY_MODULE);
    return false;
  } catch {
    return true;
  }
}
