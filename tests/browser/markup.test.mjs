// Markup and formulas stay text, wherever the user put them.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { trainFruitModel } from "../support/crivo.mjs";
import { FORMULA, MARKUP } from "../support/notices.mjs";
import {
  correct,
  download,
  dropFiles,
  goTo,
  openFiles,
  press,
  sees,
  seesColumn,
  useSite,
} from "./harness.mjs";
import { unzip } from "./zip.mjs";

const site = useSite();
const FRUIT = `compra de banana e caju ${MARKUP}`;
const TOOLS = `${FORMULA} compra de martelo e trena`;

/** A visit with a model whose labels, and whose own name, are markup and a formula. */
async function visitWithModel(t) {
  const page = await site.visit(t);
  await dropFiles(page, { [`${MARKUP}.crivo`]: readFileSync(trainFruitModel(MARKUP, FORMULA)) });
  await sees(page, `Modelo “${MARKUP}.crivo” em uso`);
  return page;
}

async function seesAsText(page, selector, text) {
  await sees(page.locator(selector), text);
  assert.equal(await page.locator("img, a[href^=javascript]").count(), 0);
}

function assertNoFormula(csv) {
  assert.match(String(csv), /'=1\+1/);
  assert.doesNotMatch(String(csv), /(^\ufeff|^|;)"?[=+@]/m);
}

test("in an edital, its file's name, its labels and its correction", async (t) => {
  const page = await visitWithModel(t);
  await dropFiles(page, { [`${MARKUP}.txt`]: FRUIT, [`${MARKUP}.pdf`]: "" });
  for (const place of ["#document-name", "#problems", ".crivo-area", ".crivo-passage"]) {
    await seesAsText(page, place, MARKUP);
  }
  await correct(page, FORMULA);
  await seesAsText(page, ".corrected-area", FORMULA);
  await goTo(page, "Sobre");
  await seesAsText(page, "#model-facts", MARKUP);

  await goTo(page, "Correções");
  const { bytes } = await download(page, "Baixar correções");
  assertNoFormula(bytes);
  await press(page, "Remover");
  await openFiles(page, { "correcoes.csv": `${bytes}${TOOLS};<img src=y>\r\n` }, "Importar");
  await seesAsText(page, "#corrections", `${FORMULA}${FRUIT}`);
  await seesAsText(page, "#problems", "<img src=y>");
});

test("in a list, its columns, the profiles and the downloads", async (t) => {
  const page = await visitWithModel(t);
  await goTo(page, "Minhas áreas");
  for (const name of [MARKUP, FORMULA]) {
    await press(page, "Novo perfil");
    await page.getByLabel("Nome da empresa").fill(name);
    await press(page, "Salvar");
    await page.getByRole("checkbox", { name }).check();
  }
  const rows = [`${FRUIT};javascript:alert(1);@SUM(1)`, `${TOOLS};${MARKUP};+1+1`];
  await dropFiles(page, { [`${MARKUP}.csv`]: [`Objeto;${MARKUP};${FORMULA}`, ...rows].join("\n") });
  await seesColumn(page, "objeto", [FRUIT, TOOLS]);
  await seesColumn(page, "area", [MARKUP, FORMULA]);
  await page.getByLabel("Mostrar e filtrar outra").selectOption({ label: MARKUP });
  await press(page, "Incluir");
  for (const place of ["#list-name", ".chart", "#column-filters", ".table-head", ".table-row"]) {
    await seesAsText(page, place, MARKUP);
  }
  await page.locator(".table-row").first().click();
  await seesAsText(page, "#row-source", "javascript:alert(1)");
  await page.keyboard.press("Escape");

  assertNoFormula((await download(page, "Baixar CSV")).bytes);
  const parts = unzip((await download(page, "Uma aba por perfil")).bytes);
  assert.match(parts["xl/workbook.xml"], /name="&lt;img src=x.*name="=1\+1"/s);
  const everything = Object.values(parts).join("");
  assert.match(everything, />=1\+1 compra/);
  assert.doesNotMatch(everything, /<img|<f[ >]/);
});
