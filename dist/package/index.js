// www/engine/limits.ts
var MAX_TEXT_LENGTH = 1e7;

// www/api/errors.ts
var CrivoError = class extends Error {
  name = "CrivoError";
  code;
  /** The file at fault, when it was given by URL or path. */
  url;
  constructor(code, message, details = {}) {
    super(message, "cause" in details ? { cause: details.cause } : void 0);
    this.code = code;
    this.url = details.url;
  }
};
function loadError(code, file, reason, cause) {
  const { role, url } = file;
  const from = url === void 0 ? "" : ` from ${url.startsWith("data:") ? "a data: URL" : url}`;
  const message = `Cannot load the ${role}${from}: ${reason}`;
  return new CrivoError(code, message, cause === void 0 ? { url } : { url, cause });
}
function messageOf(error) {
  return String(error?.message ?? error);
}

// www/api/arguments.ts
function checkText(text, name = "The text") {
  if (typeof text !== "string") throw invalid(name, "a string", text);
  if (text.length > MAX_TEXT_LENGTH) {
    const message = `${name} has ${text.length} characters, and the limit is ${MAX_TEXT_LENGTH}`;
    throw new CrivoError("text-too-long", message);
  }
  return text;
}
function checkTexts(texts) {
  if (!Array.isArray(texts)) throw invalid("The texts", "an array of strings", texts);
  return Array.from(texts, (text, index) => checkText(text, `The text at index ${index}`));
}
function checkOptions(options) {
  const { top, threshold, explain } = options ?? {};
  const checked = {};
  if (top != null) {
    const whole = Number.isInteger(top) || top === Infinity;
    if (!whole || top < 1) throw invalid("top", "a whole number from 1", top);
    checked.top = top;
  }
  if (threshold != null) {
    const inRange = typeof threshold === "number" && threshold >= 0 && threshold <= 1;
    if (!inRange) throw invalid("threshold", "a number from 0 to 1", threshold);
    checked.threshold = threshold;
  }
  if (explain != null) {
    if (typeof explain !== "boolean") throw invalid("explain", "true or false", explain);
    checked.explain = explain;
  }
  return checked;
}
function disposedError() {
  return new CrivoError("disposed", "The classifier was used after dispose(): load a new one");
}
function invalid(name, wanted, value) {
  const given = typeof value === "number" || value == null ? value : `of type ${typeof value}`;
  return new CrivoError("invalid-argument", `${name} must be ${wanted}, but is ${given}`);
}

// www/api/node.ts
function builtin(id) {
  const host = globalThis;
  return host.process?.getBuiltinModule?.(id);
}

// www/api/packaged.ts
function packagedWasm() {
  return locate(() => new URL("./engine.wasm", import.meta.url), "dist/package/engine.wasm");
}
function packagedWorker() {
  return locate(() => new URL("./worker.js", import.meta.url), "dist/package/worker.js");
}
function packagedModel() {
  return locate(
    () => new URL("../../models/editais.crivo", import.meta.url),
    "models/editais.crivo"
  );
}
function locate(bundled, pathInPackage) {
  let url;
  try {
    url = bundled();
  } catch (cause) {
    const message = `The bundler lost track of crivo/${pathInPackage}: serve that file and pass its URL`;
    throw new CrivoError("not-found", message, { cause });
  }
  if (url.href.startsWith("/")) return installed(pathInPackage) ?? url;
  const moved = /^(.*\/node_modules\/)(?:\.vite\/deps|models)\/[^/]+$/.exec(url.href);
  return moved ? new URL(`${moved[1]}crivo/${pathInPackage}`) : url;
}
function installed(pathInPackage) {
  const [modules, urls] = [builtin("node:module"), builtin("node:url")];
  if (!modules || !urls) return void 0;
  try {
    const manifest = modules.createRequire(urls.pathToFileURL("./")).resolve("crivo/package.json");
    return new URL(pathInPackage, urls.pathToFileURL(manifest));
  } catch {
    return void 0;
  }
}

// www/api/source.ts
async function readSource(role, source) {
  if (ArrayBuffer.isView(source)) {
    const view = new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
    return { role, bytes: view.slice() };
  }
  if (isA(source, "ArrayBuffer")) {
    return { role, bytes: new Uint8Array(source.slice(0)) };
  }
  if (isA(source, "Blob", "File")) {
    return { role, bytes: await readBytes({ role }, source) };
  }
  if (source === "" || !isA(source, "String", "URL")) {
    throw new CrivoError("invalid-argument", `The ${role} must be a URL, bytes or a Blob`);
  }
  const file = { role, url: absolute(String(source)) };
  return { ...file, bytes: await readUrl(file) };
}
function absolute(url) {
  try {
    return new URL(url, globalThis.document?.baseURI ?? globalThis.location.href).href;
  } catch {
    return url;
  }
}
function isA(value, ...kinds) {
  return kinds.includes(Object.prototype.toString.call(value).slice("[object ".length, -1));
}
async function readUrl(file) {
  const fs = builtin("node:fs/promises");
  if (!fs || /^(https?|data|blob):/i.test(file.url)) return fetchBytes(file);
  try {
    return await fs.readFile(/^file:/i.test(file.url) ? new URL(file.url) : file.url);
  } catch (error) {
    throw error.code === "ENOENT" ? loadError("not-found", file, "there is no such file", error) : loadError("download-failed", file, messageOf(error), error);
  }
}
async function fetchBytes(file) {
  const response = await fetch(file.url).catch((error) => {
    const hint = file.url.startsWith("file:") ? "A page opened from disk cannot fetch files: serve it over HTTP" : "Check the network, the host's CORS headers and the page's connect-src";
    throw loadError("download-failed", file, `the request failed. ${hint}`, error);
  });
  if (response.ok) return readBytes(file, response);
  await response.body?.cancel().catch(() => {
  });
  const code = [404, 410].includes(response.status) ? "not-found" : "download-failed";
  throw loadError(code, file, `the host answered HTTP ${response.status}`);
}
async function readBytes(file, body) {
  try {
    return new Uint8Array(await body.arrayBuffer());
  } catch (error) {
    throw loadError("download-failed", file, `reading stopped: ${messageOf(error)}`, error);
  }
}

// www/api/download.ts
var knownWasm;
async function withDownloads(options, open) {
  const pending = options.wasm == null ? defaultWasm() : readSource("wasm", options.wasm);
  const forget = () => {
    if (knownWasm === pending) knownWasm = void 0;
  };
  pending.catch(forget);
  const [wasm2, model] = await Promise.all([
    pending,
    readSource("model", options.model ?? packagedModel())
  ]);
  try {
    const opened = await open({ wasm: wasm2, model });
    knownWasm = pending;
    return opened;
  } catch (error) {
    if (String(error.code).startsWith("wasm-")) forget();
    throw error;
  }
}
function defaultWasm() {
  knownWasm ??= readSource("wasm", packagedWasm());
  return knownWasm;
}

// build/engine/engine.js
var Model = class {
  __destroy_into_raw() {
    const ptr = this.__wbg_ptr;
    this.__wbg_ptr = 0;
    ModelFinalization.unregister(this);
    return ptr;
  }
  free() {
    const ptr = this.__destroy_into_raw();
    wasm.__wbg_model_free(ptr, 0);
  }
  /**
   * Classifies the texts in the first `bytes` of the input. Valid until the next call into wasm.
   *
   * For each text: class, confidence, review, objeto start and end; then three lists, each after
   * its length: ranking (class, probability), also (class), evidence (start, end, weight).
   * An `f32` holds every offset under the text limit exactly.
   * @param {number} bytes
   * @param {number} top
   * @param {number | null | undefined} threshold
   * @param {boolean} explain
   * @returns {Float32Array}
   */
  classify(bytes, top, threshold, explain) {
    const ret = wasm.model_classify(this.__wbg_ptr, bytes, top, isLikeNone(threshold) ? Number.MAX_SAFE_INTEGER : Math.fround(threshold), explain);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
  }
  /**
   * The algorithm, checksum, review threshold and areas.
   * @returns {any}
   */
  info() {
    const ret = wasm.model_info(this.__wbg_ptr);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
  }
  /**
   * Room for `bytes` of texts in UTF-8, with a NUL between each two.
   * Valid until the next call into wasm.
   * @param {number} bytes
   * @returns {Uint8Array}
   */
  input(bytes) {
    const ret = wasm.model_input(this.__wbg_ptr, bytes);
    return ret;
  }
  /**
   * Throws an `Error` whose `code` says what is wrong with the bundle.
   * @param {Uint8Array | number[]} bundle
   */
  constructor(bundle) {
    const ptr0 = passArray8ToWasm0(bundle, wasm.__wbindgen_malloc);
    const len0 = WASM_VECTOR_LEN;
    const ret = wasm.model_new(ptr0, len0);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    this.__wbg_ptr = ret[0];
    ModelFinalization.register(this, this.__wbg_ptr, this);
    return this;
  }
};
if (Symbol.dispose) Model.prototype[Symbol.dispose] = Model.prototype.free;
function __wbg_get_imports() {
  const import0 = {
    __proto__: null,
    __wbg___wbindgen_throw_4c88d8bf264fd984: function(arg0, arg1) {
      throw new Error(getStringFromWasm0(arg0, arg1));
    },
    __wbg_error_d1fc0193610e0e39: function(arg0) {
      console.error(arg0);
    },
    __wbg_new_37eb45aaf5eeb820: function() {
      const ret = new Array();
      return ret;
    },
    __wbg_new_787b9fb330d55d78: function(arg0, arg1) {
      const ret = new Error(getStringFromWasm0(arg0, arg1));
      return ret;
    },
    __wbg_new_cd4348290afae586: function() {
      const ret = new Object();
      return ret;
    },
    __wbg_set_2793479888329cb6: function() {
      return handleError(function(arg0, arg1, arg2) {
        const ret = Reflect.set(arg0, arg1, arg2);
        return ret;
      }, arguments);
    },
    __wbg_set_d2d33b52458e984a: function(arg0, arg1, arg2) {
      arg0[arg1 >>> 0] = arg2;
    },
    __wbg_set_e4b9a833d288759a: function(arg0, arg1, arg2) {
      arg0[arg1] = arg2;
    },
    __wbindgen_generic_0000000000000001: function(arg0) {
      const ret = arg0;
      return ret;
    },
    __wbindgen_generic_0000000000000002: function(arg0, arg1) {
      const ret = getArrayF32FromWasm0(arg0, arg1);
      return ret;
    },
    __wbindgen_generic_0000000000000003: function(arg0, arg1) {
      const ret = getArrayU8FromWasm0(arg0, arg1);
      return ret;
    },
    __wbindgen_generic_0000000000000004: function(arg0, arg1) {
      const ret = getStringFromWasm0(arg0, arg1);
      return ret;
    },
    __wbindgen_init_externref_table: function() {
      const table = wasm.__wbindgen_externrefs;
      table.set(0, void 0);
      table.set(1024, void 0);
      table.set(1025, null);
      table.set(1026, true);
      table.set(1027, false);
    }
  };
  return {
    __proto__: null,
    "./engine_bg.js": import0
  };
}
var ModelFinalization = typeof FinalizationRegistry === "undefined" ? { register: () => {
}, unregister: () => {
} } : new FinalizationRegistry((ptr) => wasm.__wbg_model_free(ptr, 1));
function addToExternrefTable0(obj) {
  const idx = wasm.__externref_table_alloc();
  wasm.__wbindgen_externrefs.set(idx, obj);
  return idx;
}
function getArrayF32FromWasm0(ptr, len) {
  ptr = ptr >>> 0;
  return getFloat32ArrayMemory0().subarray(ptr / 4, ptr / 4 + len);
}
function getArrayU8FromWasm0(ptr, len) {
  ptr = ptr >>> 0;
  return getUint8ArrayMemory0().subarray(ptr / 1, ptr / 1 + len);
}
var cachedFloat32ArrayMemory0 = null;
function getFloat32ArrayMemory0() {
  if (cachedFloat32ArrayMemory0 === null || cachedFloat32ArrayMemory0.byteLength === 0) {
    cachedFloat32ArrayMemory0 = new Float32Array(wasm.memory.buffer);
  }
  return cachedFloat32ArrayMemory0;
}
function getStringFromWasm0(ptr, len) {
  ptr = ptr >>> 0;
  return decodeText(getUint8ArrayMemory0().subarray(ptr, ptr + len));
}
var cachedUint8ArrayMemory0 = null;
function getUint8ArrayMemory0() {
  if (cachedUint8ArrayMemory0 === null || cachedUint8ArrayMemory0.byteLength === 0) {
    cachedUint8ArrayMemory0 = new Uint8Array(wasm.memory.buffer);
  }
  return cachedUint8ArrayMemory0;
}
function handleError(f, args) {
  try {
    return f.apply(this, args);
  } catch (e) {
    const idx = addToExternrefTable0(e);
    wasm.__wbindgen_exn_store(idx);
  }
}
function isLikeNone(x) {
  return x === void 0 || x === null;
}
function passArray8ToWasm0(arg, malloc) {
  const ptr = malloc(arg.length * 1, 1) >>> 0;
  getUint8ArrayMemory0().set(arg, ptr / 1);
  WASM_VECTOR_LEN = arg.length;
  return ptr;
}
function takeFromExternrefTable0(idx) {
  const value = wasm.__wbindgen_externrefs.get(idx);
  wasm.__externref_table_dealloc(idx);
  return value;
}
var cachedTextDecoder = new TextDecoder("utf-8", { ignoreBOM: true });
cachedTextDecoder.decode();
var MAX_SAFARI_DECODE_BYTES = 2146435072;
var numBytesDecoded = 0;
function decodeText(bytes) {
  numBytesDecoded += bytes.length;
  if (numBytesDecoded >= MAX_SAFARI_DECODE_BYTES) {
    cachedTextDecoder = new TextDecoder("utf-8", { ignoreBOM: true });
    cachedTextDecoder.decode();
    numBytesDecoded = bytes.length;
  }
  return cachedTextDecoder.decode(bytes);
}
var WASM_VECTOR_LEN = 0;
var wasmModule;
var wasmInstance;
var wasm;
function __wbg_finalize_init(instance, module) {
  wasmInstance = instance;
  wasm = instance.exports;
  wasmModule = module;
  cachedFloat32ArrayMemory0 = null;
  cachedUint8ArrayMemory0 = null;
  wasm.__wbindgen_start();
  return wasm;
}
async function __wbg_load(module, imports) {
  if (false) {
    if (!module.ok) {
      throw new Error(`failed to fetch Wasm: ${module.status} ${module.statusText} fetching '${module.url}'`);
    }
    if (typeof WebAssembly.instantiateStreaming === "function") {
      try {
        return await WebAssembly.instantiateStreaming(module, imports);
      } catch (e) {
        const validResponse = expectedResponseType(module.type);
        if (validResponse && module.headers.get("Content-Type") !== "application/wasm") {
          console.warn("`WebAssembly.instantiateStreaming` failed because your server does not serve Wasm with `application/wasm` MIME type. Falling back to `WebAssembly.instantiate` which is slower. Original error:\n", e);
        } else {
          throw e;
        }
      }
    }
    const bytes = await module.arrayBuffer();
    return await WebAssembly.instantiate(bytes, imports);
  } else {
    const instance = await WebAssembly.instantiate(module, imports);
    if (instance instanceof WebAssembly.Instance) {
      return { instance, module };
    } else {
      return instance;
    }
  }
  function expectedResponseType(type) {
    switch (type) {
      case "basic":
      case "cors":
      case "default":
        return true;
    }
    return false;
  }
}
var __wbg_init_promise;
async function __wbg_init(module_or_path) {
  if (wasm !== void 0) return wasm;
  if (__wbg_init_promise === void 0) {
    __wbg_init_promise = __wbg_init_once(module_or_path);
    __wbg_init_promise.catch(() => {
      __wbg_init_promise = void 0;
    });
  }
  return __wbg_init_promise;
}
async function __wbg_init_once(module_or_path) {
  if (module_or_path !== void 0) {
    if (Object.getPrototypeOf(module_or_path) === Object.prototype) {
      ({ module_or_path } = module_or_path);
    } else {
      console.warn("using deprecated parameters for the initialization function; pass a single object instead");
    }
  }
  if (module_or_path === void 0) {
    module_or_path = void 0;
  }
  const imports = __wbg_get_imports();
  if (typeof module_or_path === "string" || false || typeof URL === "function" && module_or_path instanceof URL) {
    module_or_path = fetch(module_or_path);
  }
  const { instance, module } = await __wbg_load(await module_or_path, imports);
  return __wbg_finalize_init(instance, module);
}

// www/engine/engine.ts
var BATCH_LENGTH = 1 << 16;
var started;
async function startEngine(module) {
  started ??= __wbg_init({ module_or_path: module }).catch((error) => {
    started = void 0;
    throw error;
  });
  await started;
}
var Engine = class {
  areas;
  info;
  #model;
  #encoder = new TextEncoder();
  constructor(bundle) {
    this.#model = new Model(bundle);
    const { areas, ...info } = this.#model.info();
    this.areas = areas;
    this.info = info;
  }
  classifyMany(texts, options) {
    const results = [];
    let batch = [];
    let length = 0;
    for (const text of texts) {
      batch.push(text);
      length += text.length + 1;
      if (length >= BATCH_LENGTH) {
        this.#classifyBatch(batch, length, options, results);
        batch = [];
        length = 0;
      }
    }
    if (batch.length > 0) this.#classifyBatch(batch, length, options, results);
    return results;
  }
  dispose() {
    this.#model.free();
  }
  #classifyBatch(texts, length, options, results) {
    const input = this.#model.input(3 * length);
    const joined = texts.map(withoutNuls).join("\0");
    const { written } = this.#encoder.encodeInto(joined, input);
    const { top = 3, threshold, explain = false } = options;
    const { areas } = this;
    const numbers = this.#model.classify(written, Math.min(top, areas.length), threshold, explain);
    const answers = new Answers(numbers, areas);
    for (const text of texts) results.push(answers.next(text, explain));
  }
};
function withoutNuls(text) {
  return text.includes("\0") ? text.split("\0").join("") : text;
}
var Answers = class {
  #numbers;
  #areas;
  #at = 0;
  constructor(numbers, areas) {
    this.#numbers = numbers;
    this.#areas = areas;
  }
  next(text, explain) {
    const { area, name, group } = this.#area();
    const confidence = this.#number();
    const review = this.#whole() === 1;
    const start = this.#whole();
    const end = this.#whole();
    const ranking = [];
    for (let left = this.#whole(); left > 0; left--) {
      const runner = this.#area();
      ranking.push({ area: runner.area, name: runner.name, probability: this.#number() });
    }
    const also = [];
    for (let left = this.#whole(); left > 0; left--) also.push(this.#area().area);
    const evidence = [];
    for (let left = this.#whole(); left > 0; left--) {
      evidence.push({ start: this.#whole(), end: this.#whole(), weight: this.#number() });
    }
    const objeto = { text: text.slice(start, end), start, end };
    const result = { area, name, group, confidence, review, also, ranking, objeto };
    if (explain) result.evidence = evidence;
    return result;
  }
  #number() {
    return this.#numbers[this.#at++];
  }
  #whole() {
    return this.#number() | 0;
  }
  #area() {
    return this.#areas[this.#whole()];
  }
};

// www/api/start.ts
var EMPTY_MODULE = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0);
async function openEngine({ wasm: wasm2, model }) {
  const awake = setInterval(() => {
  }, 1e3);
  try {
    await startEngine(await compileEngine(wasm2));
  } catch (error) {
    throw await explainWasmFailure(wasm2, error);
  } finally {
    clearInterval(awake);
  }
  try {
    return new Engine(model.bytes);
  } catch (error) {
    const { code = "bundle-corrupt" } = error;
    throw loadError(code, model, messageOf(error), error);
  }
}
async function compileEngine(wasm2) {
  const module = await WebAssembly.compile(wasm2.bytes);
  if (WebAssembly.Module.exports(module).some(({ name }) => name === "model_classify"))
    return module;
  throw new Error("it is some other WebAssembly module");
}
async function explainWasmFailure(wasm2, error) {
  if (/^\s*</.test(new TextDecoder().decode(wasm2.bytes.subarray(0, 512)))) {
    const reason2 = "it is an HTML page. The host may answer missing files with a page of its own";
    return loadError("wasm-html", wasm2, reason2, error);
  }
  if (await wasmIsForbidden()) {
    const reason2 = "WebAssembly is forbidden here. A Content Security Policy must allow 'wasm-unsafe-eval' in script-src";
    return loadError("wasm-blocked", wasm2, reason2, error);
  }
  const reason = `it is not this version's engine (${messageOf(error)})`;
  return loadError("wasm-invalid", wasm2, reason, error);
}
async function wasmIsForbidden() {
  try {
    await WebAssembly.compile(EMPTY_MODULE);
    return false;
  } catch {
    return true;
  }
}

// www/api/classifier.ts
async function load(options = {}) {
  let engine = await withDownloads(options, openEngine);
  const areas = engine.areas.map((area) => ({ ...area }));
  const live = () => {
    if (!engine) throw disposedError();
    return engine;
  };
  return {
    areas,
    info: engine.info,
    classify: (text, options2) => live().classifyMany([checkText(text)], checkOptions(options2))[0],
    classifyMany: (texts, options2) => live().classifyMany(checkTexts(texts), checkOptions(options2)),
    dispose() {
      engine?.dispose();
      engine = void 0;
    }
  };
}

// www/api/thread.ts
function startThread(worker, listener) {
  if (typeof worker !== "string") return webThread(worker, listener);
  return nodeThread(worker, listener) ?? webThread(spawn(worker), listener);
}
function nodeThread(script, listener) {
  const threads = builtin("node:worker_threads");
  if (!threads) return void 0;
  const file = script.startsWith("file:") ? new URL(script) : script;
  const worker = new threads.Worker(file, { execArgv: [] });
  worker.on("message", listener.reply);
  worker.on("error", (error) => listener.crash(error.message));
  worker.on("exit", () => listener.crash("it exited"));
  return {
    post: (request) => worker.postMessage(request),
    keepAlive: (busy) => busy ? worker.ref() : worker.unref(),
    stop: () => void worker.terminate()
  };
}
function webThread(worker, listener) {
  worker.addEventListener("message", (event) => listener.reply(event.data));
  worker.addEventListener("messageerror", () => listener.crash("its reply could not be read"));
  worker.addEventListener("error", (event) => {
    const unstarted = "its script did not load. Check the URL and the page's worker-src";
    listener.crash(event.message || unstarted);
  });
  return {
    post: (request) => worker.postMessage(request),
    keepAlive() {
    },
    stop: () => worker.terminate()
  };
}
function spawn(url) {
  if (!/^https?:/.test(url) || new URL(url).origin === location.origin) return new Worker(url);
  const stub = new Blob([`importScripts(${JSON.stringify(url)})`], { type: "text/javascript" });
  const stubUrl = URL.createObjectURL(stub);
  const worker = new Worker(stubUrl);
  for (const settled of ["message", "error"]) {
    worker.addEventListener(settled, () => URL.revokeObjectURL(stubUrl), { once: true });
  }
  return worker;
}

// www/api/channel.ts
var Channel = class {
  #thread;
  #waiting = /* @__PURE__ */ new Map();
  #nextId = 0;
  #closedBy;
  constructor(worker) {
    const url = typeof worker === "string" ? worker : void 0;
    const crash = (reason) => {
      const message = `The worker${url ? ` at ${url}` : ""} failed: ${reason}`;
      if (!this.#closedBy) this.close(new CrivoError("worker-failed", message, { url }));
    };
    try {
      this.#thread = startThread(worker, { reply: (reply) => this.#settle(reply), crash });
      this.#thread.keepAlive(false);
    } catch (error) {
      crash(messageOf(error));
    }
  }
  /** Rejects as soon as `signal` aborts; the worker's late reply is then dropped. */
  async ask(task, signal) {
    if (this.#closedBy) throw this.#closedBy;
    signal?.throwIfAborted();
    const id = this.#nextId++;
    const abort = () => this.#waiting.get(id)?.reject(signal?.reason);
    signal?.addEventListener("abort", abort);
    try {
      return await new Promise((resolve, reject) => {
        this.#waiting.set(id, { resolve, reject });
        this.#thread?.keepAlive(true);
        this.#thread?.post({ id, task });
      });
    } finally {
      signal?.removeEventListener("abort", abort);
      this.#waiting.delete(id);
      this.#thread?.keepAlive(this.#waiting.size > 0);
    }
  }
  /** Stops the worker. Waiting and later calls fail with `reason`. */
  close(reason) {
    this.#closedBy = reason;
    this.#thread?.stop();
    for (const waiting of this.#waiting.values()) waiting.reject(reason);
  }
  #settle(reply) {
    const waiting = this.#waiting.get(reply.id);
    if ("failure" in reply) {
      const { code, message, url } = reply.failure;
      waiting?.reject(new CrivoError(code, message, { url }));
    } else {
      waiting?.resolve(reply.value);
    }
  }
};

// www/api/worker-classifier.ts
var BATCH_TEXTS = 500;
var BATCH_CHARACTERS = 2e5;
async function loadWorker(options = {}) {
  const worker = options.worker ?? packagedWorker();
  const started2 = typeof worker === "object" && "postMessage" in worker;
  const channel = new Channel(started2 ? worker : absolute(String(worker)));
  try {
    const opened = await withDownloads(
      options,
      (files) => channel.ask({ kind: "open", files })
    );
    return classifierOver(channel, opened);
  } catch (error) {
    channel.close(disposedError());
    throw error;
  }
}
function classifierOver(channel, opened) {
  async function run(texts, given) {
    const options = checkOptions(given);
    const results = [];
    do {
      const task = { kind: "classify", texts: batchAt(texts, results.length), options };
      results.push(...await channel.ask(task, given?.signal));
      given?.onProgress?.(results.length, texts.length);
    } while (results.length < texts.length);
    return results;
  }
  return {
    ...opened,
    classify: async (text, options) => (await run([checkText(text)], options))[0],
    classifyMany: async (texts, options) => run(checkTexts(texts), options),
    dispose: async () => channel.close(disposedError())
  };
}
function batchAt(texts, start) {
  const batch = [];
  let characters = 0;
  for (const text of texts.slice(start, start + BATCH_TEXTS)) {
    batch.push(text);
    characters += text.length;
    if (characters >= BATCH_CHARACTERS) break;
  }
  return batch;
}
export {
  CrivoError,
  MAX_TEXT_LENGTH,
  load,
  loadWorker
};
