// Finding one's niches, narrowing a profile, and niches wherever an area shows.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { axeViolations } from "../support/browser.mjs";
import { runCrivo } from "../support/crivo.mjs";
import { CLOCK, DRUGS, TYRES } from "./documents.mjs";
import { download, dropFiles, goTo, openFiles, press, sees, type, useSite } from "./harness.mjs";

const site = useSite();
const finder = (page) => page.getByLabel("Escreva o que você vende");
const suggestion = (page, name) => page.locator(".suggestions").getByRole("checkbox", { name });

async function chooseNiche(page, words, name) {
  await goTo(page, "Minhas áreas");
  await finder(page).fill(words);
  await suggestion(page, name).check();
}

async function assertVerdict(page, text, verdict) {
  await goTo(page, "Início");
  await type(page, text);
  await sees(page.locator(".crivo-passage"), text);
  await sees(page.locator(".crivo-verdict"), verdict);
}

test("everyday words, a description and notices won each find a supplier's niches", async (t) => {
  const page = await site.visit(t, { viewport: { width: 360, height: 740 } });
  await chooseNiche(page, "dedetização", /pragas/);
  await chooseNiche(page, "Vendemos pães, bolos e carne de frango", /^Pães/);
  await suggestion(page, /^Carnes/).waitFor();
  await chooseNiche(page, `${TYRES}\n${DRUGS}`, /^Pneus/);
  await suggestion(page, /^Medicamentos/)
    .first()
    .waitFor();
  assert.deepEqual(await axeViolations(page), []);
  await press(page, "Tirar Pães e panificação");
  await page.reload();
  await sees(page, "2 ramos escolhidos");
});

test("a notice is yes for its niche, maybe if general, and no if ruled out", async (t) => {
  const page = await site.visit(t);
  await chooseNiche(page, "açougue", /^Carnes/);
  for (const [label, words] of [
    ["Incluir também", "relógio ponto"],
    ["Deixar de fora", "peixe, pescado"],
  ]) {
    await page.getByLabel(label).pressSequentially(words);
    await page.getByLabel(label).press("Enter");
  }
  await assertVerdict(page, "Aquisição de carne bovina e frango", "É para você");
  await assertVerdict(page, "Aquisição de gêneros alimentícios", "Pode ser para você");
  await assertVerdict(page, "Aquisição de pães", "Fora das suas áreas");
  await assertVerdict(page, CLOCK, "É para você");
  await assertVerdict(page, "Aquisição de carnes e peixes", "Fora das suas áreas");
  await type(page, "teste");
  await sees(page, "não parece um aviso de licitação");
});

test("a correction may name a niche, which the profile and the command then go by", async (t) => {
  const page = await site.visit(t);
  await chooseNiche(page, "pneu", /^Pneus/);
  await assertVerdict(page, CLOCK, "Fora das suas áreas");
  await page.getByText("Corrigir a resposta", { exact: true }).click();
  await page.getByRole("combobox", { name: "Área certa" }).selectOption("autopecas");
  await page.getByRole("combobox", { name: "Ramo" }).selectOption("pneus");
  await press(page, "Salvar correção");
  await sees(page.locator(".corrected"), "É para você");

  await goTo(page, "Correções");
  const [fixes, taught] = ["correcoes.csv", "meu.crivo"].map((name) => join(site.folder, name));
  writeFileSync(fixes, (await download(page, "Baixar correções")).bytes);
  runCrivo("train", fixes, "--from", join(site.root, "model.crivo"), "--out", taught);
  const answer = JSON.parse(runCrivo("classify", fixes, "--model", taught, "--format", "jsonl"));
  assert.equal(answer.niches[0].niche, "pneus");
});

test("profiles download as the command's file, import again, and a bad one is named", async (t) => {
  const page = await site.visit(t);
  await chooseNiche(page, "pneu", /^Pneus/);
  await page.getByRole("checkbox", { name: "Sul", exact: true }).check();
  await page.getByLabel("Valor mínimo").fill("1 milhão");
  await page.getByLabel("Valor máximo").fill("500 mil");
  await sees(page, "O mínimo passa do máximo");
  await page.getByLabel("Valor mínimo").fill("");
  await sees(page, "não fica de fora");
  const { bytes } = await download(page, "Baixar perfis");
  const [profile] = JSON.parse(bytes).profiles;
  assert.deepEqual(
    [profile.niches, profile.states, profile.max_value],
    [["pneus"], ["PR", "RS", "SC"], 500_000],
  );
  const [file, list] = ["perfis.json", "lista.csv"].map((name) => join(site.folder, name));
  writeFileSync(file, bytes);
  writeFileSync(list, `Objeto;UF\n${TYRES};RS\n${TYRES};SP`);
  const lines = runCrivo("classify", list, "--profiles", file, "--format", "jsonl")
    .trim()
    .split("\n");
  assert.deepEqual(
    lines.map((line) => JSON.parse(line).matches.length),
    [1, 0],
  );

  await page.getByRole("checkbox", { name: "SP", exact: true }).check();
  await dropFiles(page, { "perfis.json": bytes });
  await sees(page, /1 perfil foi substituído.*Minha empresa/);
  assert.equal(await page.getByRole("checkbox", { name: "SP", exact: true }).isChecked(), false);
  await press(page, "Desfazer");
  await page.getByRole("checkbox", { name: "SP", exact: true, checked: true }).waitFor();

  const bad = JSON.stringify({ version: 2, profiles: [{ name: "Sul", niches: ["pnues"] }] });
  await openFiles(page, { "ruim.json": bad }, "Importar perfis");
  await sees(page, /No perfil “Sul”.*“pnues”\. Seria “pneus”\?/);
});
