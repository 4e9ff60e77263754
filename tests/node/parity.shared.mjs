import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { train } from "../support/crivo.mjs";
import { shared, shippedModel } from "../support/paths.mjs";
import { assertSameAsNative } from "./native.mjs";

const dev = join(shared, "corpus/dev.tsv");
const [header, ...rows] = readFileSync(dev, "utf8")
  .trimEnd()
  .split("\n")
  .map((line) => line.split("\t"));
const texts = rows.map((row) => row[header.indexOf("text")]);

const bundles = {
  "the shipped model": () => shippedModel,
  // Only agreement is measured, so the small split will do to train on. It has every area.
  "an MLP": () => train(dev, "mlp"),
};

for (const [name, bundle] of Object.entries(bundles)) {
  test(`on all of dev.tsv, wasm and native agree for ${name}`, async (t) => {
    assert.ok(texts.length > 1000);
    const widest = await assertSameAsNative(bundle(), texts);
    t.diagnostic(`${texts.length} notices, widest gap ${widest.toExponential(1)}`);
  });
}
