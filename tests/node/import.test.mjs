import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { test } from "node:test";
import { NOTICES } from "../support/notices.mjs";

test("importing touches neither DOM, network nor wasm", async (t) => {
  const touched = [];
  for (const name of ["document", "window", "location", "Worker"]) {
    const get = () => void touched.push(name);
    Object.defineProperty(globalThis, name, { get, configurable: true });
    t.after(() => delete globalThis[name]);
  }
  t.mock.method(globalThis, "fetch", () => touched.push("fetch"));
  t.mock.method(WebAssembly, "compile", () => touched.push("wasm"));
  t.mock.method(process, "getBuiltinModule", (id) => touched.push(id));

  const [api, element] = [await import("crivo"), await import("crivo/element")];
  assert.deepEqual(touched, []);
  assert.deepEqual(Object.keys(api), ["CrivoError", "MAX_TEXT_LENGTH", "load", "loadWorker"]);
  assert.deepEqual(Object.keys(element), ["CrivoEdital"]);
});

test("require gives the same API", async () => {
  const require = createRequire(import.meta.url);
  assert.equal(typeof require("crivo/element").CrivoEdital, "function");
  for (const open of [require("crivo").load, require("crivo").loadWorker]) {
    const classifier = await open();
    assert.equal((await classifier.classify(NOTICES.autopecas)).area, "autopecas");
    await classifier.dispose();
  }
});
