// Which texts a correction applies to, and that none is lost in silence.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { trainFruitModel } from "../support/crivo.mjs";
import { CLOCK, DRUGS, edital, FOOD, TYRES } from "./documents.mjs";
import {
  correct,
  download,
  dropFiles,
  goTo,
  passageBox,
  press,
  sees,
  seesArea,
  seesColumn,
  type,
  useSite,
} from "./harness.mjs";

const site = useSite();
const CORRECTED = "Corrigido por você";
const asList = (texts) => ({ "lista.json": JSON.stringify(texts.map((objeto) => ({ objeto }))) });

test("each model keeps its own correction of a text, and clearing takes them all", async (t) => {
  const page = await site.visit(t);
  const fruit = { "frutas.crivo": readFileSync(trainFruitModel()) };
  await type(page, "compra de banana e caju");
  await correct(page, "refeicoes");
  await dropFiles(page, fruit);
  await seesArea(page, "frutas");
  await correct(page, "ferramentas");
  await press(page, "Voltar ao modelo padrão");
  await sees(page.locator(".corrected"), "Refeições");
  await page.locator("[data-screen]:focus").waitFor();

  await goTo(page, "Correções");
  await sees(page, "1 correção · mais 1 feita com outro modelo");
  await press(page, "Apagar todas");
  await press(page, "Apagar");
  await sees(page, /^Nenhuma correção ainda$/);
  await page.reload();
  await sees(page, /^Nenhuma correção ainda$/);
});

test("a file dropped on the corrections is imported, and what it replaces can be had back", async (t) => {
  const page = await site.visit(t);
  await type(page, CLOCK);
  await correct(page, "informatica");
  await goTo(page, "Correções");
  await dropFiles(page, { "correcoes.csv": `text;area\n${CLOCK}.;maquinas\n${FOOD};refeicoes` });
  await sees(page, /1 correção sua foi substituída.*RELOGIO/);
  await sees(page.getByRole("listitem"), "Máquinas");
  await press(page, "Desfazer");
  await sees(page.getByRole("listitem"), "informática");
  await sees(page, /^2 correções$/);
});

test("one click teaches the model, which then gets a like text right, until undone", async (t) => {
  const page = await site.visit(t);
  await type(page, CLOCK);
  await correct(page, "informatica");
  await goTo(page, "Correções");
  await press(page, "Ensinar ao modelo");
  await sees(page, "O modelo aprendeu 1 de 1 correção");
  await goTo(page, "Início");
  await type(page, "Aquisição de 2 relógios ponto");
  await seesArea(page, "informatica");
  await press(page, "Desfazer");
  await seesArea(page, "automacao");
});

test("punctuation and an “Objeto:” make no difference, and a whole aviso can be imported", async (t) => {
  const page = await site.visit(t);
  const aviso = edital(DRUGS).join(" ");
  await type(page, TYRES);
  await correct(page, "maquinas");
  await goTo(page, "Correções");
  await dropFiles(page, { "c.csv": `text;area\n"${aviso}";odontologia` });
  await sees(page, "1 correção importada");
  await dropFiles(page, asList([`${TYRES}.`, `OBJETO: ${TYRES}`, aviso, FOOD]));
  await seesColumn(page, "area", ["Máquinas", "Máquinas", "Odontologia", "Gêneros"]);
});

test("a correction of an edital holds when it is reopened, even after an edit", async (t) => {
  const page = await site.visit(t);
  const file = { "edital.txt": edital(FOOD).join("\n") };
  await dropFiles(page, file);
  await seesArea(page, "alimentos");
  await passageBox(page).fill(TYRES);
  await seesArea(page, "autopecas");
  await correct(page, "maquinas");
  await sees(page, CORRECTED);
  await page.reload();
  await dropFiles(page, file);
  await sees(page.locator(".corrected"), "Máquinas");
});

test("a correction of an edital with a stock objeto relabels no other", async (t) => {
  const page = await site.visit(t);
  const stock =
    "Registro de preços para futura e eventual aquisição, conforme as condições deste edital";
  const [one, other] = ["Norte", "Sul"].map((town) =>
    [`Município do ${town}`, ...edital(stock)].join("\n"),
  );
  await dropFiles(page, { "um.txt": one });
  await correct(page, "veiculos");
  await sees(page, CORRECTED);
  await dropFiles(page, { "um.txt": one, "outro.txt": other });
  await seesColumn(page, "confidence", ["Corrigida", "%"]);

  await goTo(page, "Correções");
  assert.doesNotMatch(String((await download(page, "Baixar correções")).bytes), /veiculos/);
  await sees(page, "1 correção ficou de fora");
});
