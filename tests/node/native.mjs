// Holds the wasm engine to the answers of the command line.

import assert from "node:assert/strict";
import { join } from "node:path";
import { load } from "crivo";
import { runCrivo } from "../support/crivo.mjs";
import { scratchFolder, writeFiles } from "../support/scratch.mjs";

const TOLERANCE = 1e-4;

/** Asserts that both give every text the same answer and evidence. Returns the widest gap. */
export async function assertSameAsNative(model, texts) {
  const folder = scratchFolder();
  writeFiles(folder, { "in.jsonl": texts.map((text) => JSON.stringify({ text })).join("\n") });
  const output = runCrivo(
    "classify",
    join(folder, "in.jsonl"),
    "--model",
    model,
    "--format",
    "jsonl",
    "--explain",
  );
  const native = output.trimEnd().split("\n").map(JSON.parse);
  assert.equal(native.length, texts.length);

  const classifier = await load({ model });
  let widest = 0;
  for (const [row, result] of classifier.classifyMany(texts, { explain: true }).entries()) {
    assert.deepEqual(decisions(result), decisions(native[row]), `row ${row}`);
    const expected = probabilities(native[row]);
    for (const [rank, probability] of probabilities(result).entries()) {
      const gap = Math.abs(probability - expected[rank]);
      assert.ok(gap <= TOLERANCE, `row ${row}: ${probability} against ${expected[rank]}`);
      widest = Math.max(widest, gap);
    }
  }
  classifier.dispose();
  return widest;
}

function decisions({ area, name, group, review, notice, also, objeto, ranking, niches, evidence }) {
  // Areas with next to no chance may tie, and then their order means nothing.
  const ranked = ranking.filter((one) => one.probability > TOLERANCE).map((one) => one.area);
  const spans = (stretches) => stretches.map(({ start, end }) => [start, end]);
  const bought = niches.map((one) => [one.niche, spans(one.evidence)]);
  return { area, name, group, review, notice, also, objeto, ranked, bought, why: spans(evidence) };
}

function probabilities({ confidence, ranking, niches, evidence }) {
  const weights = [evidence, ...niches.map((one) => one.evidence)].flat().map((one) => one.weight);
  return [confidence, ...[...ranking, ...niches].map((one) => one.probability), ...weights];
}
