"use strict";const ownUrl = require("node:url").pathToFileURL(__filename).href;
"use strict";
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __commonJS = (cb, mod) => function __require() {
  try {
    return mod || (0, cb[__getOwnPropNames(cb)[0]])((mod = { exports: {} }).exports, mod), mod.exports;
  } catch (e) {
    throw mod = 0, e;
  }
};
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);

// node_modules/comlink/dist/umd/comlink.js
var require_comlink = __commonJS({
  "node_modules/comlink/dist/umd/comlink.js"(exports2, module2) {
    (function(global, factory) {
      typeof exports2 === "object" && typeof module2 !== "undefined" ? factory(exports2) : typeof define === "function" && define.amd ? define(["exports"], factory) : (global = typeof globalThis !== "undefined" ? globalThis : global || self, factory(global.Comlink = {}));
    })(exports2, (function(exports3) {
      "use strict";
      const proxyMarker = /* @__PURE__ */ Symbol("Comlink.proxy");
      const createEndpoint = /* @__PURE__ */ Symbol("Comlink.endpoint");
      const releaseProxy = /* @__PURE__ */ Symbol("Comlink.releaseProxy");
      const finalizer = /* @__PURE__ */ Symbol("Comlink.finalizer");
      const throwMarker = /* @__PURE__ */ Symbol("Comlink.thrown");
      const isObject = (val) => typeof val === "object" && val !== null || typeof val === "function";
      const proxyTransferHandler = {
        canHandle: (val) => isObject(val) && val[proxyMarker],
        serialize(obj) {
          const { port1, port2 } = new MessageChannel();
          expose2(obj, port1);
          return [port2, [port2]];
        },
        deserialize(port) {
          port.start();
          return wrap2(port);
        }
      };
      const throwTransferHandler = {
        canHandle: (value) => isObject(value) && throwMarker in value,
        serialize({ value }) {
          let serialized;
          if (value instanceof Error) {
            serialized = {
              isError: true,
              value: {
                message: value.message,
                name: value.name,
                stack: value.stack
              }
            };
          } else {
            serialized = { isError: false, value };
          }
          return [serialized, []];
        },
        deserialize(serialized) {
          if (serialized.isError) {
            throw Object.assign(new Error(serialized.value.message), serialized.value);
          }
          throw serialized.value;
        }
      };
      const transferHandlers2 = /* @__PURE__ */ new Map([
        ["proxy", proxyTransferHandler],
        ["throw", throwTransferHandler]
      ]);
      function isAllowedOrigin(allowedOrigins, origin) {
        for (const allowedOrigin of allowedOrigins) {
          if (origin === allowedOrigin || allowedOrigin === "*") {
            return true;
          }
          if (allowedOrigin instanceof RegExp && allowedOrigin.test(origin)) {
            return true;
          }
        }
        return false;
      }
      function expose2(obj, ep = globalThis, allowedOrigins = ["*"]) {
        ep.addEventListener("message", function callback(ev) {
          if (!ev || !ev.data) {
            return;
          }
          if (!isAllowedOrigin(allowedOrigins, ev.origin)) {
            console.warn(`Invalid origin '${ev.origin}' for comlink proxy`);
            return;
          }
          const { id, type, path } = Object.assign({ path: [] }, ev.data);
          const argumentList = (ev.data.argumentList || []).map(fromWireValue);
          let returnValue;
          try {
            const parent = path.slice(0, -1).reduce((obj2, prop) => obj2[prop], obj);
            const rawValue = path.reduce((obj2, prop) => obj2[prop], obj);
            switch (type) {
              case "GET":
                {
                  returnValue = rawValue;
                }
                break;
              case "SET":
                {
                  parent[path.slice(-1)[0]] = fromWireValue(ev.data.value);
                  returnValue = true;
                }
                break;
              case "APPLY":
                {
                  returnValue = rawValue.apply(parent, argumentList);
                }
                break;
              case "CONSTRUCT":
                {
                  const value = new rawValue(...argumentList);
                  returnValue = proxy2(value);
                }
                break;
              case "ENDPOINT":
                {
                  const { port1, port2 } = new MessageChannel();
                  expose2(obj, port2);
                  returnValue = transfer(port1, [port1]);
                }
                break;
              case "RELEASE":
                {
                  returnValue = void 0;
                }
                break;
              default:
                return;
            }
          } catch (value) {
            returnValue = { value, [throwMarker]: 0 };
          }
          Promise.resolve(returnValue).catch((value) => {
            return { value, [throwMarker]: 0 };
          }).then((returnValue2) => {
            const [wireValue, transferables] = toWireValue(returnValue2);
            ep.postMessage(Object.assign(Object.assign({}, wireValue), { id }), transferables);
            if (type === "RELEASE") {
              ep.removeEventListener("message", callback);
              closeEndPoint(ep);
              if (finalizer in obj && typeof obj[finalizer] === "function") {
                obj[finalizer]();
              }
            }
          }).catch((error) => {
            const [wireValue, transferables] = toWireValue({
              value: new TypeError("Unserializable return value"),
              [throwMarker]: 0
            });
            ep.postMessage(Object.assign(Object.assign({}, wireValue), { id }), transferables);
          });
        });
        if (ep.start) {
          ep.start();
        }
      }
      function isMessagePort(endpoint) {
        return endpoint.constructor.name === "MessagePort";
      }
      function closeEndPoint(endpoint) {
        if (isMessagePort(endpoint))
          endpoint.close();
      }
      function wrap2(ep, target) {
        const pendingListeners = /* @__PURE__ */ new Map();
        ep.addEventListener("message", function handleMessage(ev) {
          const { data } = ev;
          if (!data || !data.id) {
            return;
          }
          const resolver = pendingListeners.get(data.id);
          if (!resolver) {
            return;
          }
          try {
            resolver(data);
          } finally {
            pendingListeners.delete(data.id);
          }
        });
        return createProxy(ep, pendingListeners, [], target);
      }
      function throwIfProxyReleased(isReleased) {
        if (isReleased) {
          throw new Error("Proxy has been released and is not useable");
        }
      }
      function releaseEndpoint(ep) {
        return requestResponseMessage(ep, /* @__PURE__ */ new Map(), {
          type: "RELEASE"
        }).then(() => {
          closeEndPoint(ep);
        });
      }
      const proxyCounter = /* @__PURE__ */ new WeakMap();
      const proxyFinalizers = "FinalizationRegistry" in globalThis && new FinalizationRegistry((ep) => {
        const newCount = (proxyCounter.get(ep) || 0) - 1;
        proxyCounter.set(ep, newCount);
        if (newCount === 0) {
          releaseEndpoint(ep);
        }
      });
      function registerProxy(proxy3, ep) {
        const newCount = (proxyCounter.get(ep) || 0) + 1;
        proxyCounter.set(ep, newCount);
        if (proxyFinalizers) {
          proxyFinalizers.register(proxy3, ep, proxy3);
        }
      }
      function unregisterProxy(proxy3) {
        if (proxyFinalizers) {
          proxyFinalizers.unregister(proxy3);
        }
      }
      function createProxy(ep, pendingListeners, path = [], target = function() {
      }) {
        let isProxyReleased = false;
        const proxy3 = new Proxy(target, {
          get(_target, prop) {
            throwIfProxyReleased(isProxyReleased);
            if (prop === releaseProxy) {
              return () => {
                unregisterProxy(proxy3);
                releaseEndpoint(ep);
                pendingListeners.clear();
                isProxyReleased = true;
              };
            }
            if (prop === "then") {
              if (path.length === 0) {
                return { then: () => proxy3 };
              }
              const r = requestResponseMessage(ep, pendingListeners, {
                type: "GET",
                path: path.map((p) => p.toString())
              }).then(fromWireValue);
              return r.then.bind(r);
            }
            return createProxy(ep, pendingListeners, [...path, prop]);
          },
          set(_target, prop, rawValue) {
            throwIfProxyReleased(isProxyReleased);
            const [value, transferables] = toWireValue(rawValue);
            return requestResponseMessage(ep, pendingListeners, {
              type: "SET",
              path: [...path, prop].map((p) => p.toString()),
              value
            }, transferables).then(fromWireValue);
          },
          apply(_target, _thisArg, rawArgumentList) {
            throwIfProxyReleased(isProxyReleased);
            const last = path[path.length - 1];
            if (last === createEndpoint) {
              return requestResponseMessage(ep, pendingListeners, {
                type: "ENDPOINT"
              }).then(fromWireValue);
            }
            if (last === "bind") {
              return createProxy(ep, pendingListeners, path.slice(0, -1));
            }
            const [argumentList, transferables] = processArguments(rawArgumentList);
            return requestResponseMessage(ep, pendingListeners, {
              type: "APPLY",
              path: path.map((p) => p.toString()),
              argumentList
            }, transferables).then(fromWireValue);
          },
          construct(_target, rawArgumentList) {
            throwIfProxyReleased(isProxyReleased);
            const [argumentList, transferables] = processArguments(rawArgumentList);
            return requestResponseMessage(ep, pendingListeners, {
              type: "CONSTRUCT",
              path: path.map((p) => p.toString()),
              argumentList
            }, transferables).then(fromWireValue);
          }
        });
        registerProxy(proxy3, ep);
        return proxy3;
      }
      function myFlat(arr) {
        return Array.prototype.concat.apply([], arr);
      }
      function processArguments(argumentList) {
        const processed = argumentList.map(toWireValue);
        return [processed.map((v) => v[0]), myFlat(processed.map((v) => v[1]))];
      }
      const transferCache = /* @__PURE__ */ new WeakMap();
      function transfer(obj, transfers) {
        transferCache.set(obj, transfers);
        return obj;
      }
      function proxy2(obj) {
        return Object.assign(obj, { [proxyMarker]: true });
      }
      function windowEndpoint(w, context = globalThis, targetOrigin = "*") {
        return {
          postMessage: (msg, transferables) => w.postMessage(msg, targetOrigin, transferables),
          addEventListener: context.addEventListener.bind(context),
          removeEventListener: context.removeEventListener.bind(context)
        };
      }
      function toWireValue(value) {
        for (const [name, handler] of transferHandlers2) {
          if (handler.canHandle(value)) {
            const [serializedValue, transferables] = handler.serialize(value);
            return [
              {
                type: "HANDLER",
                name,
                value: serializedValue
              },
              transferables
            ];
          }
        }
        return [
          {
            type: "RAW",
            value
          },
          transferCache.get(value) || []
        ];
      }
      function fromWireValue(value) {
        switch (value.type) {
          case "HANDLER":
            return transferHandlers2.get(value.name).deserialize(value.value);
          case "RAW":
            return value.value;
        }
      }
      function requestResponseMessage(ep, pendingListeners, msg, transfers) {
        return new Promise((resolve) => {
          const id = generateUUID();
          pendingListeners.set(id, resolve);
          if (ep.start) {
            ep.start();
          }
          ep.postMessage(Object.assign({ id }, msg), transfers);
        });
      }
      function generateUUID() {
        return new Array(4).fill(0).map(() => Math.floor(Math.random() * Number.MAX_SAFE_INTEGER).toString(16)).join("-");
      }
      exports3.createEndpoint = createEndpoint;
      exports3.expose = expose2;
      exports3.finalizer = finalizer;
      exports3.proxy = proxy2;
      exports3.proxyMarker = proxyMarker;
      exports3.releaseProxy = releaseProxy;
      exports3.transfer = transfer;
      exports3.transferHandlers = transferHandlers2;
      exports3.windowEndpoint = windowEndpoint;
      exports3.wrap = wrap2;
    }));
  }
});

// www/api/index.ts
var index_exports = {};
__export(index_exports, {
  CrivoError: () => CrivoError,
  MAX_TEXT_LENGTH: () => MAX_TEXT_LENGTH,
  load: () => load,
  loadWorker: () => loadWorker
});
module.exports = __toCommonJS(index_exports);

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

// www/api/answer.ts
function answer(engine, notices, options) {
  try {
    return engine.classifyMany(notices, options);
  } catch (error) {
    const isRefusal = Object(error).code === "invalid-argument";
    throw isRefusal ? new CrivoError("invalid-argument", messageOf(error)) : error;
  }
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
function checkNotice(notice, name = "The text") {
  if (typeof notice !== "object" || !notice || !("text" in notice)) return checkText(notice, name);
  const { text, state, value, labels } = notice;
  if (state != null && typeof state !== "string") throw invalid("state", "a string", state);
  return {
    text: checkText(text, name),
    state,
    value: value === "confidential" ? null : checkAmount(value, "value"),
    labels: labels == null ? void 0 : checkStrings(labels, "labels")
  };
}
function checkNotices(notices) {
  if (!Array.isArray(notices)) throw invalid("The texts", "an array of strings", notices);
  return Array.from(notices, (one, index) => checkNotice(one, `The text at index ${index}`));
}
function checkProfile(profile, index) {
  const name = profile?.name;
  if (!profile || typeof name !== "string")
    throw invalid(`profiles[${index}].name`, "a string", name);
  const list = (field) => checkStrings(profile[field] ?? [], `profile "${name}": ${field}`);
  const amount = (field) => checkAmount(profile[field], `profile "${name}": ${field}`);
  return {
    name,
    areas: list("areas"),
    niches: list("niches"),
    words: list("words"),
    without: list("without"),
    states: list("states"),
    min_value: amount("min_value"),
    max_value: amount("max_value")
  };
}
function checkStrings(list, name) {
  const copy = Array.isArray(list) ? [...list] : void 0;
  if (copy?.every((item) => typeof item === "string")) return copy;
  throw invalid(name, "an array of strings", list);
}
function checkAmount(amount, name) {
  if (amount == null || Number.isFinite(amount)) return amount ?? null;
  throw invalid(name, "a number", amount);
}
function checkOptions(options) {
  const { top, threshold, explain, profiles } = options ?? {};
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
  if (profiles != null) {
    if (!Array.isArray(profiles)) throw invalid("profiles", "an array", profiles);
    checked.profiles = Array.from(profiles, checkProfile);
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
  return globalThis.process?.getBuiltinModule?.(id);
}

// www/api/packaged.ts
function packagedWasm() {
  return locate(() => new URL("./engine.wasm", ownUrl), "dist/package/engine.wasm");
}
function packagedWorker() {
  return locate(() => new URL("./worker.js", ownUrl), "dist/package/worker.js");
}
function packagedModel() {
  return locate(
    () => new URL("../../models/editais.crivo", ownUrl),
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
   * For each text: class, confidence, review, notice, outside, objeto start and end; then lists, each after
   * its length: ranking (class, probability), also (class), niches (label, probability) and, with
   * `explain`, the evidence (start, end, weight) for the area and for each niche.
   * Given the `notices` that the texts are of, the profiles that match follow: see `write_hits`.
   * An `f32` holds every offset under the text limit exactly.
   * @param {number} bytes
   * @param {number} top
   * @param {number | null | undefined} threshold
   * @param {boolean} explain
   * @param {Array<any> | null} [notices]
   * @returns {Float32Array}
   */
  classify(bytes, top, threshold, explain, notices) {
    const val1 = +bytes;
    const val2 = +top;
    const val3 = +(isLikeNone(threshold) ? Number.MAX_SAFE_INTEGER : Math.fround(threshold));
    const val4 = +explain;
    const ret = wasm.model_classify(this.__wbg_ptr, val1, val2, val3, val4, isLikeNone(notices) ? 0 : addToExternrefTable0(notices));
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
  }
  /**
   * The places of the niches that fit a supplier's words, the best first.
   * @param {string} query
   * @returns {Uint32Array}
   */
  findNiches(query) {
    const ptr0 = passStringToWasm0(query, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
    const len0 = WASM_VECTOR_LEN;
    const ret = wasm.model_findNiches(this.__wbg_ptr, ptr0, len0);
    var v2 = getArrayU32FromWasm0(ret[0], ret[1]).slice();
    wasm.__wbindgen_free(ret[0], ret[1] * 4, 4);
    return v2;
  }
  /**
   * The algorithm, checksum, review threshold, areas and niches.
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
  /**
   * Throws an `Error` that names the profile at fault, and then keeps the earlier ones.
   * @param {any[]} profiles
   */
  setProfiles(profiles) {
    const ptr0 = passArrayJsValueToWasm0(profiles, wasm.__wbindgen_malloc);
    const len0 = WASM_VECTOR_LEN;
    const ret = wasm.model_setProfiles(this.__wbg_ptr, ptr0, len0);
    if (ret[1]) {
      throw takeFromExternrefTable0(ret[0]);
    }
  }
};
if (Symbol.dispose) Model.prototype[Symbol.dispose] = Model.prototype.free;
function __wbg_get_imports() {
  const import0 = {
    __proto__: null,
    __wbg___wbindgen_string_get_7ce8eee7fd327545: function(arg0, arg1) {
      const obj = arg1;
      const ret = typeof obj === "string" ? obj : void 0;
      var ptr1 = isLikeNone(ret) ? 0 : passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
      var len1 = WASM_VECTOR_LEN;
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
    },
    __wbg___wbindgen_throw_4c88d8bf264fd984: function(arg0, arg1) {
      throw new Error(getStringFromWasm0(arg0, arg1));
    },
    __wbg_areas_ea8dff1348b89eae: function(arg0, arg1) {
      const ret = arg1.areas;
      const ptr1 = passArrayJsValueToWasm0(ret, wasm.__wbindgen_malloc);
      const len1 = WASM_VECTOR_LEN;
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
    },
    __wbg_error_d1fc0193610e0e39: function(arg0) {
      console.error(arg0);
    },
    __wbg_fromCodePoint_84793ae8d520c4b9: function() {
      return handleError(function(arg0) {
        const ret = String.fromCodePoint(arg0 >>> 0);
        return ret;
      }, arguments);
    },
    __wbg_get_d7176cfb76d71114: function(arg0, arg1) {
      const ret = arg0[arg1 >>> 0];
      return ret;
    },
    __wbg_labels_1e63e0e3e835607c: function(arg0, arg1) {
      const ret = arg1.labels;
      var ptr1 = isLikeNone(ret) ? 0 : passArrayJsValueToWasm0(ret, wasm.__wbindgen_malloc);
      var len1 = WASM_VECTOR_LEN;
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
    },
    __wbg_max_value_e8a3f34b172b0186: function(arg0, arg1) {
      const ret = arg1.max_value;
      getDataViewMemory0().setFloat64((arg0 >>> 0) + 8 * 1, isLikeNone(ret) ? 0 : ret, true);
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, !isLikeNone(ret), true);
    },
    __wbg_min_value_58acf376b16b30e2: function(arg0, arg1) {
      const ret = arg1.min_value;
      getDataViewMemory0().setFloat64((arg0 >>> 0) + 8 * 1, isLikeNone(ret) ? 0 : ret, true);
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, !isLikeNone(ret), true);
    },
    __wbg_name_fb56ba338f96cfa3: function(arg0, arg1) {
      const ret = arg1.name;
      const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
      const len1 = WASM_VECTOR_LEN;
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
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
    __wbg_niches_356553115b58311f: function(arg0, arg1) {
      const ret = arg1.niches;
      const ptr1 = passArrayJsValueToWasm0(ret, wasm.__wbindgen_malloc);
      const len1 = WASM_VECTOR_LEN;
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
    },
    __wbg_normalize_2d352f86793b4b5f: function(arg0, arg1, arg2) {
      const ret = arg0.normalize(getStringFromWasm0(arg1, arg2));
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
    __wbg_state_2f3dc3337794b9dc: function(arg0, arg1) {
      const ret = arg1.state;
      var ptr1 = isLikeNone(ret) ? 0 : passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
      var len1 = WASM_VECTOR_LEN;
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
    },
    __wbg_states_f690620184a90398: function(arg0, arg1) {
      const ret = arg1.states;
      const ptr1 = passArrayJsValueToWasm0(ret, wasm.__wbindgen_malloc);
      const len1 = WASM_VECTOR_LEN;
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
    },
    __wbg_toLowerCase_c0c7c927b41fa95c: function(arg0) {
      const ret = arg0.toLowerCase();
      return ret;
    },
    __wbg_value_95e4fb9e6182a07b: function(arg0, arg1) {
      const ret = arg1.value;
      getDataViewMemory0().setFloat64((arg0 >>> 0) + 8 * 1, isLikeNone(ret) ? 0 : ret, true);
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, !isLikeNone(ret), true);
    },
    __wbg_without_3674a231d53dbe52: function(arg0, arg1) {
      const ret = arg1.without;
      const ptr1 = passArrayJsValueToWasm0(ret, wasm.__wbindgen_malloc);
      const len1 = WASM_VECTOR_LEN;
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
    },
    __wbg_words_31aa5a0e2422bfc7: function(arg0, arg1) {
      const ret = arg1.words;
      const ptr1 = passArrayJsValueToWasm0(ret, wasm.__wbindgen_malloc);
      const len1 = WASM_VECTOR_LEN;
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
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
function getArrayU32FromWasm0(ptr, len) {
  ptr = ptr >>> 0;
  return getUint32ArrayMemory0().subarray(ptr / 4, ptr / 4 + len);
}
function getArrayU8FromWasm0(ptr, len) {
  ptr = ptr >>> 0;
  return getUint8ArrayMemory0().subarray(ptr / 1, ptr / 1 + len);
}
var cachedDataViewMemory0 = null;
function getDataViewMemory0() {
  if (cachedDataViewMemory0 === null || cachedDataViewMemory0.buffer.detached === true || cachedDataViewMemory0.buffer.detached === void 0 && cachedDataViewMemory0.buffer !== wasm.memory.buffer) {
    cachedDataViewMemory0 = new DataView(wasm.memory.buffer);
  }
  return cachedDataViewMemory0;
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
var cachedUint32ArrayMemory0 = null;
function getUint32ArrayMemory0() {
  if (cachedUint32ArrayMemory0 === null || cachedUint32ArrayMemory0.byteLength === 0) {
    cachedUint32ArrayMemory0 = new Uint32Array(wasm.memory.buffer);
  }
  return cachedUint32ArrayMemory0;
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
function passArrayJsValueToWasm0(array, malloc) {
  const ptr = malloc(array.length * 4, 4) >>> 0;
  for (let i = 0; i < array.length; i++) {
    const add = addToExternrefTable0(array[i]);
    getDataViewMemory0().setUint32(ptr + 4 * i, add, true);
  }
  WASM_VECTOR_LEN = array.length;
  return ptr;
}
function passStringToWasm0(arg, malloc, realloc) {
  if (realloc === void 0) {
    const buf = cachedTextEncoder.encode(arg);
    const ptr2 = malloc(buf.length, 1) >>> 0;
    getUint8ArrayMemory0().subarray(ptr2, ptr2 + buf.length).set(buf);
    WASM_VECTOR_LEN = buf.length;
    return ptr2;
  }
  let len = arg.length;
  let ptr = malloc(len, 1) >>> 0;
  const mem = getUint8ArrayMemory0();
  let offset = 0;
  for (; offset < len; offset++) {
    const code = arg.charCodeAt(offset);
    if (code > 127) break;
    mem[ptr + offset] = code;
  }
  if (offset !== len) {
    if (offset !== 0) {
      arg = arg.slice(offset);
    }
    ptr = realloc(ptr, len, len = offset + arg.length * 3, 1) >>> 0;
    const view = getUint8ArrayMemory0().subarray(ptr + offset, ptr + len);
    const ret = cachedTextEncoder.encodeInto(arg, view);
    offset += ret.written;
    ptr = realloc(ptr, len, offset, 1) >>> 0;
  }
  WASM_VECTOR_LEN = offset;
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
var cachedTextEncoder = new TextEncoder();
if (!("encodeInto" in cachedTextEncoder)) {
  cachedTextEncoder.encodeInto = function(arg, view) {
    const buf = cachedTextEncoder.encode(arg);
    view.set(buf);
    return {
      read: arg.length,
      written: buf.length
    };
  };
}
var WASM_VECTOR_LEN = 0;
var wasmModule;
var wasmInstance;
var wasm;
function __wbg_finalize_init(instance, module2) {
  wasmInstance = instance;
  wasm = instance.exports;
  wasmModule = module2;
  cachedDataViewMemory0 = null;
  cachedFloat32ArrayMemory0 = null;
  cachedUint32ArrayMemory0 = null;
  cachedUint8ArrayMemory0 = null;
  wasm.__wbindgen_start();
  return wasm;
}
async function __wbg_load(module2, imports) {
  if (false) {
    if (!module2.ok) {
      throw new Error(`failed to fetch Wasm: ${module2.status} ${module2.statusText} fetching '${module2.url}'`);
    }
    if (typeof WebAssembly.instantiateStreaming === "function") {
      try {
        return await WebAssembly.instantiateStreaming(module2, imports);
      } catch (e) {
        const validResponse = expectedResponseType(module2.type);
        if (validResponse && module2.headers.get("Content-Type") !== "application/wasm") {
          console.warn("`WebAssembly.instantiateStreaming` failed because your server does not serve Wasm with `application/wasm` MIME type. Falling back to `WebAssembly.instantiate` which is slower. Original error:\n", e);
        } else {
          throw e;
        }
      }
    }
    const bytes = await module2.arrayBuffer();
    return await WebAssembly.instantiate(bytes, imports);
  } else {
    const instance = await WebAssembly.instantiate(module2, imports);
    if (instance instanceof WebAssembly.Instance) {
      return { instance, module: module2 };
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
  const { instance, module: module2 } = await __wbg_load(await module_or_path, imports);
  return __wbg_finalize_init(instance, module2);
}

// www/engine/notice.ts
function textOf(notice) {
  return typeof notice === "string" ? notice : notice.text;
}

// www/engine/engine.ts
var BATCH_LENGTH = 1 << 16;
var started;
async function startEngine(module2) {
  started ??= __wbg_init({ module_or_path: module2 }).catch((error) => {
    started = void 0;
    throw error;
  });
  await started;
}
var Engine = class {
  areas;
  niches;
  info;
  #model;
  #encoder = new TextEncoder();
  /** Those that the model has ready, as JSON. */
  #profiles = "";
  constructor(bundle) {
    this.#model = new Model(bundle);
    const { areas, niches, ...info } = this.#model.info();
    this.areas = areas;
    this.niches = niches;
    this.info = info;
  }
  classifyMany(notices, options) {
    if (options.profiles) this.#setProfiles(options.profiles);
    const results = [];
    let batch = [];
    let length = 0;
    for (const notice of notices) {
      batch.push(notice);
      length += textOf(notice).length + 1;
      if (length >= BATCH_LENGTH) {
        this.#classifyBatch(batch, length, options, results);
        batch = [];
        length = 0;
      }
    }
    if (batch.length > 0) this.#classifyBatch(batch, length, options, results);
    return results;
  }
  findNiches(query) {
    const places = this.#model.findNiches(query);
    return Array.from(places, (place) => ({ ...this.niches[place] }));
  }
  dispose() {
    this.#model.free();
  }
  #setProfiles(profiles) {
    const json = JSON.stringify(profiles);
    if (json !== this.#profiles) this.#model.setProfiles([...profiles]);
    this.#profiles = json;
  }
  #classifyBatch(notices, length, options, results) {
    const texts = notices.map(textOf);
    const input = this.#model.input(3 * length);
    const joined = texts.map(withoutNuls).join("\0");
    const { written } = this.#encoder.encodeInto(joined, input);
    const { top = 3, threshold, explain = false, profiles } = options;
    const { areas } = this;
    const numbers = this.#model.classify(
      written,
      Math.min(top, areas.length),
      threshold,
      explain,
      profiles && notices
    );
    const answers = new Answers(numbers, this);
    for (const text of texts) {
      const result = answers.next(text, explain);
      if (profiles) result.matches = answers.matches(profiles, explain);
      results.push(result);
    }
  }
};
function withoutNuls(text) {
  return text.includes("\0") ? text.split("\0").join("") : text;
}
var Answers = class {
  #numbers;
  #areas;
  #niches;
  #at = 0;
  constructor(numbers, { areas, niches }) {
    this.#numbers = numbers;
    this.#areas = areas;
    this.#niches = niches;
  }
  next(text, explain) {
    const { area, name, group } = this.#area();
    const confidence = this.#number();
    const review = this.#whole() === 1;
    const notice = this.#whole() === 1;
    const outside = this.#whole() === 1;
    const start = this.#whole();
    const end = this.#whole();
    const ranking = [];
    for (let left = this.#whole(); left > 0; left--) {
      const runner = this.#area();
      ranking.push({ area: runner.area, name: runner.name, probability: this.#number() });
    }
    const also = [];
    for (let left = this.#whole(); left > 0; left--) also.push(this.#area().area);
    const niches = [];
    for (let left = this.#whole(); left > 0; left--) {
      const { niche, name: name2, area: area2 } = this.#niches[this.#whole() - this.#areas.length];
      niches.push({ niche, name: name2, area: area2, probability: this.#number() });
    }
    const objeto = { text: text.slice(start, end), start, end };
    const result = { area, name, group, confidence, review, notice, also, niches, ranking, objeto };
    if (outside) result.outside = true;
    if (explain) {
      for (const explained of [result, ...niches])
        explained.evidence = this.#evidence();
    }
    return result;
  }
  matches(profiles, explain) {
    return Array.from({ length: this.#whole() }, () => {
      const profile = profiles[this.#whole()].name;
      const level = this.#whole() === 1 ? "yes" : "maybe";
      const words = Array.from({ length: this.#whole() }, () => ({
        start: this.#whole(),
        end: this.#whole()
      }));
      return explain ? { profile, level, words } : { profile, level };
    });
  }
  #evidence() {
    return Array.from({ length: this.#whole() }, () => ({
      start: this.#whole(),
      end: this.#whole(),
      weight: this.#number()
    }));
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
var NO_MEMORY = "there is not enough memory";
async function openEngine({ wasm: wasm2, model }) {
  await startWasm(wasm2);
  try {
    return new Engine(model.bytes);
  } catch (error) {
    const { code } = error;
    throw loadError(code ?? "out-of-memory", model, code ? messageOf(error) : NO_MEMORY, error);
  }
}
async function startWasm(wasm2) {
  const awake = setInterval(() => {
  }, 1e3);
  try {
    await startEngine(await compileEngine(wasm2));
  } catch (error) {
    throw await explainWasmFailure(wasm2, error);
  } finally {
    clearInterval(awake);
  }
}
async function compileEngine(wasm2) {
  const module2 = await WebAssembly.compile(wasm2.bytes);
  if (WebAssembly.Module.exports(module2).some(({ name }) => name === "model_classify"))
    return module2;
  throw new Error("it is some other WebAssembly module");
}
async function explainWasmFailure(wasm2, error) {
  if (/^RangeError|out of memory/i.test(String(error))) {
    return loadError("out-of-memory", wasm2, NO_MEMORY, error);
  }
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

// www/api/rpc.ts
var import_comlink = __toESM(require_comlink(), 1);
var import_comlink2 = __toESM(require_comlink(), 1);
var thrown = import_comlink.transferHandlers.get("throw");
if (thrown) {
  thrown.serialize = (wrapped) => {
    const error = wrapped.value;
    const value = { ...error, name: error.name, message: error.message ?? String(error) };
    return [{ isError: true, value }, []];
  };
}

// node_modules/comlink/dist/esm/node-adapter.mjs
function nodeEndpoint(nep) {
  const listeners = /* @__PURE__ */ new WeakMap();
  return {
    postMessage: nep.postMessage.bind(nep),
    addEventListener: (_, eh) => {
      const l = (data) => {
        if ("handleEvent" in eh) {
          eh.handleEvent({ data });
        } else {
          eh({ data });
        }
      };
      nep.on("message", l);
      listeners.set(eh, l);
    },
    removeEventListener: (_, eh) => {
      const l = listeners.get(eh);
      if (!l) {
        return;
      }
      nep.off("message", l);
      listeners.delete(eh);
    },
    start: nep.start && nep.start.bind(nep)
  };
}

// www/api/thread.ts
function startThread(worker, onCrash) {
  if (typeof worker !== "string") return webThread(worker, onCrash);
  return nodeThread(worker, onCrash) ?? webThread(spawn(worker), onCrash);
}
function nodeThread(script, onCrash) {
  const threads = builtin("node:worker_threads");
  if (!threads) return void 0;
  const file = script.startsWith("file:") ? new URL(script) : script;
  const worker = new threads.Worker(file, { execArgv: [] });
  worker.on("error", (error) => onCrash(messageOf(error)));
  worker.on("exit", () => onCrash("it exited"));
  return {
    endpoint: nodeEndpoint(worker),
    keepAlive: (busy) => busy ? worker.ref() : worker.unref(),
    stop: () => void worker.terminate()
  };
}
function webThread(worker, onCrash) {
  worker.addEventListener("messageerror", () => onCrash("its reply could not be read"));
  worker.addEventListener("error", (event) => {
    const unstarted = "its script did not load. Check the URL and the page's worker-src";
    onCrash(event.message || unstarted);
  });
  return {
    endpoint: worker,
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
  #remote;
  /** How to reject each call under way. */
  #waiting = /* @__PURE__ */ new Set();
  #closedBy;
  constructor(worker) {
    const url = typeof worker === "string" ? worker : void 0;
    try {
      this.#thread = startThread(worker, (reason) => {
        if (!this.#closedBy) this.close(failure(reason, url));
      });
    } catch (error) {
      throw failure(messageOf(error), url);
    }
    this.#thread.keepAlive(false);
    this.#remote = (0, import_comlink2.wrap)(this.#thread.endpoint);
  }
  /** Rejects as soon as `signal` aborts; the worker's late reply is then dropped. */
  async ask(call, signal) {
    if (this.#closedBy) throw this.#closedBy;
    signal?.throwIfAborted();
    let reject = () => {
    };
    const abort = () => reject(signal?.reason);
    try {
      return await new Promise((resolve, rejectCall) => {
        reject = rejectCall;
        this.#waiting.add(reject);
        signal?.addEventListener("abort", abort);
        this.#thread.keepAlive(true);
        call(this.#remote).then(resolve, (error) => reject(revive(error)));
      });
    } finally {
      signal?.removeEventListener("abort", abort);
      this.#waiting.delete(reject);
      this.#thread.keepAlive(this.#waiting.size > 0);
    }
  }
  /** Stops the worker. Waiting and later calls fail with `reason`. */
  close(reason) {
    this.#closedBy = reason;
    this.#thread.stop();
    for (const reject of this.#waiting) reject(reason);
  }
};
function failure(reason, url) {
  const message = `The worker${url ? ` at ${url}` : ""} failed: ${reason}`;
  return new CrivoError("worker-failed", message, { url });
}
function revive({ name, code, message, url }) {
  return name === "CrivoError" ? new CrivoError(code, message, { url }) : failure(message);
}

// www/api/worker-classifier.ts
var BATCH_TEXTS = 500;
var BATCH_CHARACTERS = 2e5;
function loadWorker(options = {}) {
  return inWorker(options.worker, (open) => withDownloads(options, open));
}
async function inWorker(given, supply) {
  const worker = given ?? packagedWorker();
  const started2 = typeof worker === "object" && "postMessage" in worker;
  const channel = new Channel(started2 ? worker : absolute(String(worker)));
  try {
    const opened = await supply((files) => channel.ask((remote) => remote.open(files)));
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
      const batch = batchAt(texts, results.length);
      results.push(
        ...await channel.ask((remote) => remote.classifyMany(batch, options), given?.signal)
      );
      given?.onProgress?.(results.length, texts.length);
    } while (results.length < texts.length);
    return results;
  }
  return {
    ...opened,
    classify: async (text, options) => (await run([checkNotice(text)], options))[0],
    classifyMany: async (texts, options) => run(checkNotices(texts), options),
    async findNiches(text) {
      checkText(text);
      return channel.ask((remote) => remote.findNiches(text));
    },
    dispose: async () => channel.close(disposedError())
  };
}
function batchAt(texts, start) {
  const batch = [];
  let characters = 0;
  for (const text of texts.slice(start, start + BATCH_TEXTS)) {
    batch.push(text);
    characters += textOf(text).length;
    if (characters >= BATCH_CHARACTERS) break;
  }
  return batch;
}

// www/api/classifier.ts
async function load(options = {}) {
  let files;
  let engine = await withDownloads(options, (downloads) => {
    files = downloads;
    return openEngine(downloads);
  });
  const areas = engine.areas.map((area) => ({ ...area }));
  const live = () => {
    if (!engine) throw disposedError();
    return engine;
  };
  return {
    areas,
    niches: engine.niches.map((niche) => ({ ...niche })),
    info: engine.info,
    classify: (text, options2) => answer(live(), [checkNotice(text)], checkOptions(options2))[0],
    classifyMany: (texts, options2) => answer(live(), checkNotices(texts), checkOptions(options2)),
    findNiches: (text) => live().findNiches(checkText(text)),
    async startWorker({ worker } = {}) {
      const loaded = files;
      if (!loaded) throw disposedError();
      return inWorker(worker, (open) => open(loaded));
    },
    dispose() {
      engine?.dispose();
      engine = files = void 0;
    }
  };
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  CrivoError,
  MAX_TEXT_LENGTH,
  load,
  loadWorker
});
/*! Bundled license information:

comlink/dist/umd/comlink.js:
comlink/dist/esm/node-adapter.mjs:
  (**
   * @license
   * Copyright 2019 Google LLC
   * SPDX-License-Identifier: Apache-2.0
   *)
*/
