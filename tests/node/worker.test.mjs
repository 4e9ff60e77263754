import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { load, loadWorker } from "crivo";
import { NOTICES } from "../support/notices.mjs";
import { root, shippedModel } from "../support/paths.mjs";
import { scratchFolder } from "../support/scratch.mjs";

const classifier = await loadWorker();
after(() => classifier.dispose());
const texts = Array(3000).fill(NOTICES.autopecas);

test("progress rises to the total", async () => {
  const reports = [];
  await classifier.classifyMany(texts, { onProgress: (...report) => reports.push(report) });
  assert.ok(reports.length > 2);
  assert.ok(reports.every(([done], at) => at === 0 || done > reports[at - 1][0]));
  assert.deepEqual(reports.at(-1), [texts.length, texts.length]);
});

test("aborting stops the list, and the classifier goes on", async () => {
  const cancel = new AbortController();
  let reports = 0;
  const onProgress = () => {
    reports += 1;
    queueMicrotask(() => cancel.abort());
  };
  const { signal } = cancel;
  await assert.rejects(classifier.classifyMany(texts, { signal, onProgress }), {
    name: "AbortError",
  });
  assert.equal((await classifier.classify(NOTICES.alimentos)).area, "alimentos");
  assert.equal(reports, 1);
});

test("a signal already aborted rejects with its reason", async () => {
  const reason = new Error("not wanted");
  await assert.rejects(classifier.classify("pneus", { signal: AbortSignal.abort(reason) }), reason);
});

test("a single text is answered in the middle of a long list", async () => {
  const list = classifier.classifyMany(texts);
  const first = await Promise.race([list, classifier.classify(NOTICES.medicamentos)]);
  assert.equal(first.area, "medicamentos");
  assert.ok((await list).every((result) => result.area === "autopecas"));
});

test("dispose rejects the calls still waiting", async () => {
  const other = await loadWorker();
  const waiting = assert.rejects(other.classifyMany(texts), { code: "disposed" });
  await other.dispose();
  await waiting;
});

test("a missing worker script is named", async () => {
  const worker = new URL("missing.js", import.meta.url);
  await assert.rejects(loadWorker({ worker }), { code: "worker-failed", url: worker.href });
});

test("an idle worker does not keep Node running", () => {
  const script = `import { loadWorker } from "crivo";
    console.log((await (await loadWorker()).classify("${NOTICES.autopecas}")).area);`;
  const options = { cwd: root, encoding: "utf8", timeout: 120_000 };
  const output = execFileSync(process.execPath, ["--input-type=module", "-e", script], options);
  assert.equal(output, "autopecas\n");
});

test("a loaded classifier starts a worker from its own files, which outlives it", async () => {
  const model = join(scratchFolder(), "gone.crivo");
  copyFileSync(shippedModel, model);
  const here = await load({ model });
  rmSync(model);
  const there = await here.startWorker();
  const expected = here.classify(NOTICES.autopecas);
  here.dispose();
  assert.deepEqual(await there.classify(NOTICES.autopecas), expected);
  await assert.rejects(here.startWorker(), { code: "disposed" });
  await there.dispose();
});
