// What users stored opens in every later release. The fixtures of a format never change.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { runCrivo, trainFruitModel } from "../support/crivo.mjs";
import { root } from "../support/paths.mjs";
import { CLOCK, FOOD } from "./documents.mjs";
import {
  correct,
  download,
  dropFiles,
  goTo,
  openFiles,
  press,
  sees,
  seesArea,
  seesColumn,
  type,
  useSite,
} from "./harness.mjs";

const site = useSite();
const fixture = (name) => join(root, "tests/fixtures/page/format-1", name);
const STORED = Object.fromEntries(
  ["crivo.corrections", "crivo.profiles"].map((key) => [
    key,
    readFileSync(fixture(`${key}.json`), "utf8"),
  ]),
);

const BLANK = { niches: [], words: [], without: [], states: [], min_value: null, max_value: null };

/** The corrected texts, spelled another way, and one that was not corrected. */
const TEXTS = [
  "Aquisição de relógio ponto",
  'AQUISICAO DE PNEUS ARO 22,5"; CAMARAS DE AR E PROTETORES 🚜',
  "- fornecimento de lanches para a merenda",
  FOOD,
];

async function assertCorrected(page) {
  await dropFiles(page, { "lista.json": JSON.stringify(TEXTS.map((objeto) => ({ objeto }))) });
  await seesColumn(page, "area", ["informática", "Máquinas pesadas", "Refeições", "Gêneros"]);
  await seesColumn(page, "confidence", ["Corrigida", "Corrigida", "Corrigida", "%"]);
}

test("stored corrections and profiles give the same answers", async (t) => {
  const page = await site.visitWith(t, STORED);
  await assertCorrected(page);
  await page.getByRole("button", { name: /^Para você/ }).click();
  await seesColumn(page, "objeto", [TEXTS[1]]);
  const chooser = page.getByRole("combobox", { name: "Perfil em uso" });
  assert.equal(await chooser.locator(":checked").textContent(), 'Oficina "São João"');
  await chooser.selectOption({ label: "Minha empresa" });
  await seesColumn(page, "objeto", [FOOD]);

  await goTo(page, "Correções");
  const { bytes } = await download(page, "Baixar correções");
  assert.deepEqual(bytes, readFileSync(fixture("correcoes.csv")));
});

test("what was migrated stays as the user then leaves it", async (t) => {
  const page = await site.visitWith(t, STORED);
  await goTo(page, "Minhas áreas");
  assert.deepEqual(JSON.parse((await download(page, "Baixar perfis")).bytes), {
    version: 2,
    profiles: [
      { ...BLANK, name: "Minha empresa", areas: ["alimentos"] },
      { ...BLANK, name: 'Oficina "São João"', areas: ["maquinas", "autopecas"] },
    ],
  });
  await press(page, "Excluir");
  await press(page.getByRole("dialog"), "Excluir");
  await sees(page, "1 área escolhida");
  await goTo(page, "Correções");
  await press(page.getByRole("listitem").first(), "Remover");
  await page.reload();
  await sees(page, /^2 correções$/);
  await goTo(page, "Minhas áreas");
  assert.deepEqual(await page.getByRole("option").allTextContents(), ["Minha empresa"]);
});

test("downloaded corrections import, and are stored as they were", async (t) => {
  const page = await site.visit(t);
  await goTo(page, "Correções");
  await openFiles(page, { "correcoes.csv": readFileSync(fixture("correcoes.csv")) }, "Importar");
  await sees(page, "3 correções importadas");
  await assertCorrected(page);
  await goTo(page, "Correções");
  await page.reload();
  const { bytes } = await download(page, "Baixar correções");
  assert.deepEqual(bytes, readFileSync(fixture("correcoes.csv")));
});

test("downloaded corrections teach a model", () => {
  const [fixes, adapted] = [fixture("correcoes.csv"), join(site.folder, "meu.crivo")];
  runCrivo("train", fixes, "--from", join(site.root, "model.crivo"), "--out", adapted);
  const lines = runCrivo("classify", fixes, "--model", adapted, "--format", "jsonl").trim();
  const areas = lines.split("\n").map((line) => JSON.parse(line).area);
  assert.deepEqual(areas, ["informatica", "maquinas", "refeicoes"]);
});

/** In the page: keeps a model as format 1 does. */
function keepModel([key, name, latin1]) {
  const bytes = Uint8Array.from(latin1, (character) => character.charCodeAt(0));
  return new Promise((resolve) => {
    indexedDB.open("crivo", 1).onsuccess = ({ target: { result } }) => {
      const transaction = result.transaction("bundles", "readwrite");
      transaction.objectStore("bundles").put({ name, bytes }, key);
      transaction.oncomplete = () => resolve();
    };
  });
}

test("a kept model is used, and a damaged one gives way to the site's", async (t) => {
  const page = await site.visit(t, { url: `${site.host.url}index.html` });
  const [key, bytes] = [new URL(site.host.url).pathname, readFileSync(trainFruitModel(), "latin1")];
  await page.evaluate(keepModel, [key, "frutas.crivo", bytes]);
  await page.reload();
  await type(page, "compra de banana e caju");
  await seesArea(page, "frutas");
  await page.reload();
  await sees(page, /Em uso, o seu modelo frutas\.crivo/);

  await page.evaluate(keepModel, [key, "cortado.crivo", bytes.slice(0, 100)]);
  await page.reload();
  await sees(page, /cortado\.crivo.*deixou de abrir.*incompleto/);
  await type(page, CLOCK);
  await seesArea(page, "automacao");
});

test("damaged stored data is ignored, and a newer version's is left alone", async (t) => {
  const page = await site.visitWith(t, { "crivo.profiles": "{", "crivo.corrections": "[1]" });
  const upgrade = () =>
    new Promise((resolve) => {
      indexedDB.open(`crivo ${location.pathname}`, 99).onsuccess = () => resolve();
    });
  await page.evaluate(upgrade);
  await page.reload();
  await type(page, CLOCK);
  await correct(page, "informatica");
  await sees(page, "A alteração não foi guardada");
  await sees(page, "Corrigido por você");
});

test("a backup of version 1 is restored whole", async (t) => {
  const page = await site.visit(t);
  const bytes = readFileSync(fixture("../backup-1.json"));
  await dropFiles(page, { "copia.json": bytes });
  await sees(page, "Cópia restaurada");
  await goTo(page, "Sobre");
  const again = JSON.parse((await download(page, "Baixar cópia de segurança")).bytes);
  const stored = JSON.parse(bytes);
  for (const part of ["profiles", "corrections", "categories", "marks"]) {
    assert.deepEqual(again[part].at(-1), stored[part][0]);
  }
});
