// `crivo/files`, as an embedder uses it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";
import { load } from "crivo";
import { classifyEdital, findFacts, gather, open, write } from "crivo/files";
import fc from "fast-check";
import { root } from "../support/paths.mjs";

const awkward = (path) => readFileSync(join(root, "tests/fixtures/awkward", path));
const seeded = { seed: 1, numRuns: 300 };

test("a File, bytes and a string open alike, by import and by require", async () => {
  const text = "objeto;uf\nCompra de pneus;sp";
  const bytes = new TextEncoder().encode(text);
  const list = await open(new File([text], "a.csv"));
  assert.deepEqual(list.columns, [
    { name: "objeto", kind: "text", role: "text" },
    { name: "uf", kind: "state", role: "state" },
  ]);
  assert.deepEqual(list.rows[0].cells, ["Compra de pneus", { text: "sp", state: "SP" }]);
  const required = createRequire(import.meta.url)("crivo/files");
  for (const input of [text, bytes, bytes.buffer]) {
    assert.deepEqual(await required.open(input, { name: "a.csv" }), list);
  }
  await assert.rejects(open(42), TypeError);
});

test("an archive names its part, and a refusal carries its details", async () => {
  const { kind, part, text } = await open(awkward("documents/edital.zip"));
  assert.deepEqual([kind, part], ["document", "edital.txt"]);
  assert.match(text, /Compra de pneus/);
  await assert.rejects(open(awkward("documents/edital.rar")), { format: "rar" });
  await assert.rejects(open(awkward("documents/one-scanned-page.pdf")), { pages: [1] });
  const contracts = awkward("lists/no-objeto-column.csv");
  const columns = ["Contrato", "Fornecedor", "Início", "Valor"];
  await assert.rejects(open(contracts, { name: "a.csv" }), { code: "no-text-column", columns });
  assert.equal((await open(contracts, { name: "a.csv", column: "2" })).rows.length, 3);
});

test("lists are joined, each by its own conventions, and written back", async () => {
  const names = ["joined-a.csv", "joined-b.csv"];
  const opened = names.map((name) => open(awkward(`lists/${name}`), { name }));
  const [{ columns, rows }] = await gather(await Promise.all(opened));
  const fields = (list) => list.map(({ text, value, deadline }) => [text, value, deadline]);
  assert.deepEqual(fields(rows)[0].slice(1), [1500, "2026-07-01"]);
  assert.deepEqual(fields(rows)[3].slice(1), [190604.6, "2026-07-14"]);
  for (const format of ["csv", "xlsx"]) {
    const sheet = { name: "Tudo", columns, rows: rows.map((row) => row.cells) };
    const back = await open(await write([sheet], format), { name: `a.${format}` });
    assert.deepEqual(fields(back.rows), fields(rows), format);
  }
});

test("any cells that are written read back as they were", () => {
  const unit = fc.constantFrom(...`aç1 ;,|"'=+-@<&\n\t🚚`, "_x0041_", "<r>", "\\ud800", "\ud800");
  const cells = fc.array(fc.string({ unit, maxLength: 8 }), { minLength: 1, maxLength: 4 });
  const readsBack = async (texts, format) => {
    const rows = texts.map((text) => [`Compra de ${text}.`, "obras"]);
    const bytes = await write([{ name: "", columns: ["text", "area"], rows }], format);
    const back = await open(bytes, { name: `a.${format}` });
    assert.deepEqual(
      back.rows.map((row) => row.text),
      rows.map(([text]) => text.toWellFormed()),
    );
  };
  return fc.assert(fc.asyncProperty(cells, fc.constantFrom("csv", "xlsx"), readsBack), seeded);
});

test("a file with any bytes changed is read or refused, and never stops the wasm", () => {
  const names = ["lists/old.xls", "documents/comment.pdf", "lists/html-named.xls"];
  const changes = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 4 });
  const survives = async (name, changed) => {
    const bytes = awkward(name);
    for (const [at, byte] of changed) bytes[at % bytes.length] = byte;
    await open(bytes).catch(({ code, cause }) => assert.ok(code && !cause, cause));
  };
  return fc.assert(fc.asyncProperty(fc.constantFrom(...names), changes, survives), seeded);
});

const sampleEdital = readFileSync(join(root, "samples/edital.txt"), "utf8");

test("a text and its file have the same facts, and a folder has them as columns", async () => {
  const { facts, items } = await findFacts(sampleEdital);
  assert.equal(sampleEdital.slice(facts.number.start, facts.number.end), "12/2030");
  assert.equal(items.length, 3);
  const edital = await open(sampleEdital, { name: "a.txt" });
  assert.deepEqual([edital.facts, edital.items], [facts, items]);
  assert.deepEqual(await findFacts("Compra de pneus"), { facts: {}, items: [] });

  const [{ rows, columns }] = await gather([edital, await open("Compra de pneus")]);
  const { deadline, state, value, cells } = rows[0];
  assert.deepEqual([deadline, state, value], ["2030-03-19T08:30", "PR", 84300]);
  assert.equal(cells[columns.findIndex(({ role }) => role === "deadline")].date, deadline);
  assert.equal(rows[1].cells.length, columns.length);
});

test("items settle a general objeto, but not for a profile that is ruled out", async () => {
  const edital = `Aviso de licitação do Município de Vila Exemplo/PR. Pregão eletrônico nº 3/2026.
    Objeto: aquisição de gêneros alimentícios para as escolas.
    Item Descrição Und Qtd
    1 Carne bovina moída, congelada KG 300
    2 Coxa e sobrecoxa de frango KG 200
    3 Arroz branco tipo 1 KG 500`;
  const classifier = await load();
  const [{ niche }] = classifier.classify("Aquisição de carne bovina").niches;
  const profiles = [
    { name: "Açougue", niches: [niche] },
    { name: "Longe", niches: [niche], states: ["AM"] },
    { name: "Sem escolas", niches: [niche], without: ["escola"] },
  ];
  assert.equal(classifier.classify(edital, { profiles }).matches[0].level, "maybe");
  const { matches, niches, items } = await classifyEdital(classifier, edital, { profiles });
  assert.deepEqual(matches, [{ profile: "Açougue", level: "yes" }]);
  assert.equal(niches[0].niche, niche);
  assert.deepEqual(
    items.map((item) => item.niche === niche),
    [true, true, false],
  );
});
