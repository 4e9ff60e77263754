// The user's own categories, trained in the browser.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { axeViolations } from "../support/browser.mjs";
import { runCrivo } from "../support/crivo.mjs";
import { root } from "../support/paths.mjs";
import { serve } from "../support/server.mjs";
import {
  download,
  dropFiles,
  goTo,
  openFiles,
  press,
  sees,
  seesArea,
  type,
  useSite,
} from "./harness.mjs";

const site = useSite();
const GOODS = {
  Frota: ["pneus", "baterias", "amortecedores", "filtros de óleo", "pastilhas de freio"],
  Cozinha: ["arroz", "feijão", "carne bovina", "leite", "macarrão"],
};
const examplesOf = (name) =>
  GOODS[name].flatMap((one) =>
    GOODS[name].filter((other) => other !== one).map((other) => `Aquisição de ${one} e ${other}`),
  );
const ROWS = Object.keys(GOODS).flatMap((name) =>
  examplesOf(name).map((text) => `${text};${name}`),
);
const SHEET = { "exemplos.csv": ["Objeto;Categoria", ...ROWS].join("\n") };
const card = (page, name) =>
  page.locator(".category").filter({ has: page.locator("summary b", { hasText: name }) });

async function create(page, name) {
  await page.getByLabel("Nova categoria").fill(name);
  await press(page, "Criar");
}

async function addExamples(page, name, texts) {
  await card(page, name).getByLabel("Exemplos, um objeto por linha").fill(texts.join("\n"));
  await press(card(page, name), "Adicionar os exemplos");
}

async function trainOnSheet(page) {
  await goTo(page, "Categorias");
  await openFiles(page, SHEET, "Importar planilha");
  await sees(page, "40 exemplos importados");
  await press(page, "Treinar e usar");
  await sees(page, /Acerta cerca de \d+ em cada 100/);
}

test("what stands in the way of training is named, and no example is lost", async (t) => {
  const page = await site.visit(t, { viewport: { width: 360, height: 740 }, colorScheme: "dark" });
  await goTo(page, "Categorias");
  await create(page, "Frota");
  await addExamples(page, "Frota", examplesOf("Frota"));
  await sees(page, "Crie ao menos duas categorias");
  await create(page, "Cozinha");
  await sees(page, /Falta um exemplo.*Cozinha/);
  await addExamples(page, "Cozinha", [...examplesOf("Cozinha"), "AQUISICAO DE PNEUS E BATERIAS."]);
  await sees(page, "1 texto está em mais de uma categoria");
  assert.deepEqual(await axeViolations(page), []);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));

  await page.reload();
  await sees(card(page, "Cozinha"), "21 exemplos");
  await press(page, "Deixar só em Frota");
  await press(page, "Treinar e usar");
  await sees(page, "Medido em 40 exemplos");
  await goTo(page, "Início");
  await type(page, "Aquisição de pneus novos");
  await seesArea(page, "Frota");
  await type(page, "Aquisição de medicamentos");
  await sees(page, "Fora destas categorias");
});

test("niches alone fill the categories", async (t) => {
  const page = await site.visit(t);
  await goTo(page, "Categorias");
  for (const [name, words, niche] of [
    ["Borracharia", "pneu", /^Pneus/],
    ["Padaria", "pão", /^Pães/],
  ]) {
    await create(page, name);
    await card(page, name).getByLabel("Ou procure ramos").fill(words);
    await card(page, name).getByRole("checkbox", { name: niche }).check();
  }
  await press(page, "Treinar e usar");
  await sees(page, "O modelo está pronto");
  await goTo(page, "Início");
  await type(page, "Fornecimento de pão francês para as escolas");
  await seesArea(page, "Padaria");
});

test("the page trains the command's model, and its examples are in the backup", async (t) => {
  const page = await site.visit(t);
  await trainOnSheet(page);
  const [corpus, ours, theirs] = ["exemplos.csv", "pagina.crivo", "comando.crivo"].map((name) =>
    join(site.folder, name),
  );
  writeFileSync(corpus, (await download(page, "Baixar exemplos")).bytes);
  writeFileSync(ours, (await download(page, "Baixar o modelo")).bytes);
  runCrivo("train", corpus, "--out", theirs);
  const answers = (model) =>
    runCrivo("classify", join(root, "samples/notices.csv"), "--model", model, "--format", "jsonl")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line))
      .map(({ area, review }) => [area, review]);
  assert.deepEqual(answers(ours), answers(theirs));

  await goTo(page, "Sobre");
  const { name, bytes } = await download(page, "Baixar cópia de segurança");
  const other = await site.visit(t);
  await dropFiles(other, { [name]: bytes });
  await sees(other, /Cópia restaurada.*2 categorias/);
  await goTo(other, "Categorias");
  await sees(card(other, "Frota"), "20 exemplos");
});

test("the list's doubtful rows are labelled from the keyboard, and trained on", async (t) => {
  const page = await site.visit(t);
  const doubtful = ["Aquisição de arroz e pneus", "Aquisição de baterias e leite"];
  await dropFiles(page, {
    "lista.csv": ["Objeto", "Aquisição de pneus, baterias e amortecedores", ...doubtful].join("\n"),
  });
  await sees(page, /^3 editais/);
  await trainOnSheet(page);
  const doubts = page.getByRole("region", { name: "Dúvidas do modelo" });
  assert.ok(doubtful.includes(await doubts.locator("blockquote").textContent()));
  assert.deepEqual(await axeViolations(page), []);
  await doubts.getByRole("button", { name: "Pular" }).focus();
  for (const key of ["1", "ArrowLeft", "2", "2"]) await page.keyboard.press(key);
  await sees(card(page, "Cozinha"), "22 exemplos");
  await sees(card(page, "Frota"), "20 exemplos");
  await press(page, "Treinar com mais 2 exemplos");
  await sees(page, "Medido em 42 exemplos");
});

test("cancelling leaves the model and the examples as they were", async (t) => {
  const host = await serve(site.root, { routes: { "/train.worker.js": "// Never answers." } });
  t.after(host.close);
  const page = await site.visit(t, { url: host.url });
  await goTo(page, "Categorias");
  await dropFiles(page, SHEET);
  await sees(page, "40 exemplos importados");
  await press(page, "Treinar e usar");
  await press(page, "Cancelar");
  await page.locator(".task").waitFor({ state: "detached" });
  assert.equal(await page.locator(".note").count(), 0);
  await sees(card(page, "Frota"), "20 exemplos");
});

test("the single file trains too", async (t) => {
  const file = join(site.folder, "crivo.html");
  runCrivo("site", "--single-file", "--out", file);
  await trainOnSheet(await site.visit(t, { url: pathToFileURL(file).href }));
});
