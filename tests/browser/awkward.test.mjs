import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../support/paths.mjs";
import { casesIn, check, takeList } from "./awkward.mjs";
import { dropFiles, useSite } from "./harness.mjs";

const site = useSite();
const folder = join(root, "tests/fixtures/awkward");

const each = (field) => (list) => list.rows.map((row) => row[field]);
const under = (name) => (list) => {
  const cells = list.rows.map((row) => row.cells[list.columns.findIndex((it) => it.name === name)]);
  return cells.map((cell) => (typeof cell === "string" ? cell : (cell.link ?? cell.text)));
};

/** What the page's workbook must hold besides the objetos: the first rows of some column. */
const KEPT = {
  "codes-named-precos.csv": [
    [under("Ata de Registro de Preços"), ["0012", "0013", "014.2024", "015.2020", "16/2024"]],
    [each("value"), [10_000, 250_000]],
  ],
  "english-amounts.csv": [[each("value"), [250_000, 1_250_000, 80_000, 2_400_000, 15_500, 900]]],
  "hidden-cells.xlsx": [
    [(list) => list.columns.filter((it) => it.hidden).map((it) => it.name), ["Margem interna"]],
  ],
  "inch-mark.csv": [[each("value"), [10, 20, 30, 40, 50]]],
  "links-and-formats.xlsx": [
    [under("LinkFormula"), ["https://pncp.gov.br/e/0"]],
    [under("CNPJ numero"), ["00394460000141"]],
    [under("CEP"), ["01310-100"]],
    [under("Desconto"), ["12,5%"]],
    [under("DataMisto"), ["2025-03-04", "2025-03-05", "A definir"]],
  ],
  "merged-state.xlsx": [[each("state"), ["SP", "SP", "SP", "RJ", "RJ", "RJ"]]],
  "sigla.csv": [[each("state"), ["SP", "RJ", "MG"]]],
  "unquoted-newline.csv": [[under("Medida"), Array(7).fill("UN")]],
};

test("the command and the page read each awkward file rightly", async (t) => {
  const page = await site.visit(t);
  for (const expected of casesIn(folder)) {
    await t.test(expected.name, async () => {
      const list = await check(page, expected);
      for (const [column, first] of KEPT[expected.name] ?? []) {
        assert.deepEqual(column(list).slice(0, first.length), first);
      }
    });
  }
});

test("joined lists keep their own amounts and dates", async (t) => {
  const page = await site.visit(t);
  const file = (name) => [name, readFileSync(join(folder, "lists", name))];
  await dropFiles(page, Object.fromEntries(["joined-a.csv", "joined-b.csv"].map(file)));
  const list = await takeList(page);
  assert.deepEqual(each("value")(list), [1500, 250_000, 80_000, 190_604.6, 28_800, 1234.56]);
  const days = ["01", "02", "03", "14", "15", "16"].map((day) => `2026-07-${day}`);
  assert.deepEqual(each("deadline")(list), days);
});
