import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { runCrivo } from "../support/crivo.mjs";
import { shared } from "../support/paths.mjs";
import { download, dropFiles, sees, useSite } from "./harness.mjs";

const site = useSite();

/** The area ids in the CSV that the page downloads, in order. */
async function downloadedAreas(page) {
  const csv = String((await download(page, "Baixar CSV")).bytes).replace(/"[^"]*"/g, "");
  const [header, ...rows] = csv
    .trimEnd()
    .split("\r\n")
    .map((line) => line.split(";"));
  return rows.map((cells) => cells[header.indexOf("Código da área")]);
}

function areasByCli(...paths) {
  const lines = runCrivo("classify", ...paths, "--format", "jsonl")
    .trim()
    .split("\n");
  return lines.map((line) => JSON.parse(line).area);
}

test("real PDFs get the same area in the page as their text does", async (t) => {
  const page = await site.visit(t);
  page.setDefaultTimeout(180_000);
  const names = readdirSync(join(shared, "editais/pdf"));
  const pdf = (name) => [name, readFileSync(join(shared, "editais/pdf", name))];
  await dropFiles(page, Object.fromEntries(names.map(pdf)));
  await sees(page, /^10 editais · /);
  const byName = (areas) => Object.fromEntries(names.map((name, i) => [name, areas[i]]));
  const texts = names.map((name) => join(shared, "editais/text", name.replace("pdf", "txt")));
  assert.deepEqual(byName(await downloadedAreas(page)), byName(areasByCli(...texts)));
});

for (const [name, rows, textColumn, keyColumns] of [
  ["portal-transparencia.csv", 40, "Objeto", ["UF", "Valor Licitação", "Data Abertura"]],
  ["londrina.csv", 40, "Resumo objeto", ["Preço de abertura", "Abertura"]],
  ["belo-jardim.csv", 40, "OBJETO", ["Valor", "DATAPUBLICACAOHOMOLOGACAO"]],
]) {
  test(`${name} opens with its text, state, value and date columns`, async (t) => {
    const page = await site.visit(t);
    const path = join(shared, "exports", name);
    await dropFiles(page, { [name]: readFileSync(path) });
    await sees(page, new RegExp(`^${rows} editais · `));
    assert.equal(
      await page.getByLabel("Coluna do objeto").locator(":checked").textContent(),
      textColumn,
    );
    assert.deepEqual(await page.locator(".filter > legend").allTextContents(), keyColumns);
    assert.deepEqual(await downloadedAreas(page), areasByCli(path));
  });
}

test("a saved page of PNCP opens as tenders, filtered by state, value and deadline", async (t) => {
  const page = await site.visit(t);
  const content = readFileSync(join(shared, "exports/pncp-page.json"));
  await dropFiles(page, { "pncp-page.json": content });
  await sees(page.locator("[data-tab=all]"), "10");
  assert.deepEqual(await page.locator(".filter > legend").allTextContents(), [
    "UF",
    "Valor",
    "Prazo",
  ]);
});
