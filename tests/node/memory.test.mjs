import assert from "node:assert/strict";
import { mock, test } from "node:test";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { load } from "crivo";

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc");

// The API does not give out the engine's memory, so it is caught as the engine starts.
const instantiate = mock.method(WebAssembly, "instantiate");
const classifier = await load();
const { memory } = (await instantiate.mock.calls[0].result).exports;

/** Runs `work` to warm up and then `times` more, and asserts that neither heap grew. */
async function assertFlat(t, times, work) {
  const measure = async () => {
    await new Promise((resolve) => setImmediate(resolve));
    collectGarbage();
    collectGarbage();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return { wasm: memory.buffer.byteLength, js: heapUsed + arrayBuffers };
  };
  await work();
  await work();
  const before = await measure();
  for (let time = 0; time < times; time++) await work();
  const now = await measure();
  t.diagnostic(`wasm ${before.wasm} to ${now.wasm} bytes, JS ${before.js} to ${now.js}`);
  assert.equal(now.wasm, before.wasm);
  assert.ok(now.js - before.js < 4_000_000);
}

test("memory is flat over a million calls", async (t) => {
  let call = 0;
  // The engine's memory of words fills and empties several times before the heap settles.
  await assertFlat(t, 2, () => {
    // Each text has a word never seen before, as a cache without a limit would show.
    for (let turn = 0; turn < 500_000; turn++) {
      classifier.classify(`pneus x${(call++).toString(26)}`, { top: 1, explain: turn % 10 === 0 });
    }
  });
});

test("memory is flat over a hundred loads and disposals", async (t) => {
  // Holding on to them shows that dispose frees the model, not the garbage collector.
  const disposed = [];
  await assertFlat(t, 100, async () => {
    const other = await load();
    other.classifyMany(["pneus", "merenda escolar"]);
    other.dispose();
    disposed.push(other.dispose);
  });
});

test("memory is flat over a hundred failed loads", async (t) => {
  const model = new Uint8Array(1_000_000);
  await assertFlat(t, 100, () => assert.rejects(load({ model }), { code: "bundle-foreign" }));
});
