import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { runCrivo, trainFruitModel } from "../support/crivo.mjs";
import { CLOCK, DRUGS, FOOD, LIST_CSV, PAVING, TYRES } from "./documents.mjs";
import {
  correct,
  download,
  dropFiles,
  goTo,
  noticeBox,
  openFiles,
  press,
  sees,
  seesArea,
  seesColumn,
  type,
  useSite,
} from "./harness.mjs";
import { unzip } from "./zip.mjs";

const site = useSite();

test("my areas are remembered, judge a notice and filter a list", async (t) => {
  const page = await site.visit(t);
  await goTo(page, "Minhas áreas");
  await press(page.getByRole("group", { name: "Saúde" }), "Marcar todas");
  await page.getByLabel("Procurar área").fill("generos");
  await page.getByLabel("Gêneros alimentícios").check();
  await page.reload();
  await sees(page, "6 áreas escolhidas");

  await goTo(page, "Início");
  await type(page, DRUGS);
  await sees(page.locator(".crivo-verdict"), "É para você");
  await type(page, PAVING);
  await sees(page, "Fora das suas áreas");
  await dropFiles(page, { "editais.csv": LIST_CSV });
  await page.getByRole("button", { name: /^Para você/ }).click();
  await seesColumn(page, "objeto", [FOOD, DRUGS]);
});

test("a second area counts as mine", async (t) => {
  const page = await site.visit(t);
  await press(page, "Duas áreas");
  const second = await page.locator(".crivo-chip").first().textContent();
  const text = await noticeBox(page).inputValue();
  await goTo(page, "Minhas áreas");
  await page.getByLabel(second).check();
  await dropFiles(page, { "lista.csv": `Objeto;UF\n${PAVING};SP\n${text};SP` });
  await page.getByRole("button", { name: /^Para você/ }).click();
  await seesColumn(page, "objeto", [text]);
});

test("each named profile gets its own sheet", async (t) => {
  const page = await site.visit(t);
  const name = async (action, text) => {
    await press(page, action);
    await page.getByLabel("Nome da empresa").fill(text);
    await press(page, "Salvar");
  };
  await goTo(page, "Minhas áreas");
  await name("Renomear", "Mercado");
  await page.getByLabel("Gêneros alimentícios").check();
  await name("Novo perfil", "mercado");
  assert.match(
    await page.getByLabel("Nome da empresa").evaluate((box) => box.validationMessage),
    /Já existe/,
  );
  await press(page, "Cancelar");
  await name("Novo perfil", "Engano");
  await press(page, "Excluir");
  await press(page.getByRole("dialog"), "Excluir");
  await name("Novo perfil", "Estradas");
  await page.getByLabel("Pavimentação").check();
  await page.getByLabel("Peças, pneus").check();

  await dropFiles(page, { "editais.csv": LIST_CSV });
  await sees(page, /^5 editais/);
  const files = unzip((await download(page, "Uma aba por perfil")).bytes);
  const sheets = [...files["xl/workbook.xml"].matchAll(/<sheet name="(.*?)"/g)].map(
    (match) => match[1],
  );
  assert.deepEqual(sheets, ["Mercado", "Estradas"]);
  const rows = (sheet) => files[`xl/worksheets/sheet${sheet}.xml`].match(/<row /g).length - 1;
  assert.deepEqual([rows(1), rows(2)], [1, 2]);
});

test("a correction is kept, applies to the same text anywhere, and can be undone", async (t) => {
  const page = await site.visit(t);
  await type(page, TYRES);
  await correct(page, "maquinas");
  await sees(page, "Corrigido por você");
  await page.reload();
  await type(page, "AQUISICAO DE PNEUS  E CAMARAS DE AR\nPARA A FROTA");
  await sees(page, "Corrigido por você");

  await dropFiles(page, { "editais.csv": LIST_CSV });
  await seesColumn(page, "area", ["", "", "", "Máquinas pesadas", ""]);
  await page.getByRole("button", { name: TYRES }).click();
  await press(page, "Desfazer a correção");
  await press(page.getByRole("dialog"), "Fechar");
  await page.getByRole("button", { name: FOOD }).click();
  await correct(page, "refeicoes");
  await press(page.getByRole("dialog"), "Fechar");
  await seesColumn(page, "area", ["Refeições", "", "", "pneus", ""]);
});

test("corrections download as a corpus that trains a model and imports again", async (t) => {
  const page = await site.visit(t);
  await type(page, CLOCK);
  await correct(page, "informatica");
  await goTo(page, "Correções");
  const { bytes } = await download(page, "Baixar correções");
  assert.equal(String(bytes).replaceAll('"', ""), `\ufefftext;area\r\n${CLOCK};informatica\r\n`);
  await press(page, "Apagar todas");
  await press(page, "Apagar");
  await sees(page, "Nenhuma correção ainda");

  await goTo(page, "Sobre");
  const [fixes, model, adapted] = ["correcoes.csv", "modelo.crivo", "meu.crivo"].map((name) =>
    join(site.folder, name),
  );
  writeFileSync(fixes, bytes);
  writeFileSync(model, (await download(page, "Baixar o modelo em uso")).bytes);
  runCrivo("train", fixes, "--from", model, "--out", adapted);
  await dropFiles(page, { "meu.crivo": readFileSync(adapted) });
  await goTo(page, "Início");
  await seesArea(page, "informatica");

  await goTo(page, "Correções");
  await openFiles(page, { "correcoes.csv": bytes }, "Importar");
  await sees(page, "1 correção importada");
  await sees(page.getByRole("listitem"), CLOCK);
});

test("one's own model is used until given up, and a bad one changes nothing", async (t) => {
  const page = await site.visit(t);
  const bundle = readFileSync(trainFruitModel());
  await dropFiles(page, { "frutas.crivo": bundle });
  await sees(page, /Em uso, o seu modelo/);
  await sees(page, /“frutas.crivo” em uso/);
  await page.reload();
  await type(page, "compra de banana e caju");
  await seesArea(page, "frutas");
  await dropFiles(page, { "cortado.crivo": bundle.subarray(0, bundle.length / 2) });
  await sees(page, /cortado\.crivo.*incompleto/);
  await type(page, "compra de martelo");
  await seesArea(page, "ferramentas");
  await press(page, "Voltar ao modelo padrão");
  await type(page, CLOCK);
  await seesArea(page, "automacao");

  await goTo(page, "Sobre");
  await page.reload();
  await press(page, "Usar de novo");
  await sees(page, /Em uso, o seu modelo frutas/);
  await press(page, "Voltar ao modelo padrão");
  await press(page, "Apagar");
  await press(page.getByRole("dialog"), "Apagar");
  await page.getByText("está guardado").waitFor({ state: "detached" });
});
