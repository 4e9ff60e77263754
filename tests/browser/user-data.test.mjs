// The user's profiles, corrections and model: kept, shared between tabs, backed up and restored.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { trainFruitModel } from "../support/crivo.mjs";
import { serve } from "../support/server.mjs";
import { CLOCK } from "./documents.mjs";
import {
  correct,
  download,
  dropFiles,
  goTo,
  modelReady,
  openFiles,
  press,
  sees,
  seesArea,
  type,
  useSite,
} from "./harness.mjs";

const site = useSite();
const OWN_MODEL = /Em uso, o seu modelo frutas\.crivo/;
let fruit;

async function dropFruitModel(page) {
  fruit ??= readFileSync(trainFruitModel());
  await dropFiles(page, { "frutas.crivo": fruit });
  await sees(page, /“frutas.crivo” em uso/);
}

async function addProfile(page, name) {
  await goTo(page, "Minhas áreas");
  await press(page, "Novo perfil");
  await page.getByLabel("Nome da empresa").fill(name);
  await press(page, "Salvar");
}

const activeProfile = (page) => page.getByRole("combobox", { name: "Perfil" }).inputValue();

test("one's own model outlives an engine that fails to download once", async (t) => {
  const routes = {};
  const host = await serve(site.root, { routes });
  t.after(host.close);
  const page = await site.visit(t, { url: host.url, expectErrors: true });
  await dropFruitModel(page);
  routes["/engine.wasm"] = (_, response) => {
    delete routes["/engine.wasm"];
    response.writeHead(503).end();
  };
  await page.reload();
  await press(page, "Tentar de novo");
  await sees(page, OWN_MODEL);
});

test("the backup takes everything to another browser, and a damaged one changes nothing", async (t) => {
  const page = await site.visit(t);
  await type(page, CLOCK);
  await correct(page, "informatica");
  await addProfile(page, "Clínica");
  await page.getByRole("checkbox", { name: "Odontologia" }).check();
  await dropFruitModel(page);
  await goTo(page, "Sobre");
  const { name, bytes } = await download(page, "Baixar cópia de segurança");

  const other = await site.visit(t);
  await goTo(other, "Sobre");
  await openFiles(other, { [name]: bytes.subarray(0, -9) }, "Restaurar uma cópia");
  await sees(other, /danificada ou incompleta/);
  await dropFiles(other, { [name]: bytes });
  await sees(other, "Cópia restaurada: 2 perfis, 1 correção e o modelo “frutas.crivo”.");
  await other.reload();
  await sees(other, OWN_MODEL);
  const again = await download(other, "Baixar cópia de segurança");
  assert.deepEqual(JSON.parse(again.bytes), JSON.parse(bytes));
  await press(other, "Voltar ao modelo padrão");
  await goTo(other, "Início");
  await type(other, CLOCK);
  await sees(other.locator(".corrected"), "informática");
});

test("tabs share the model and the profiles, and each keeps to its own profile", async (t) => {
  const first = await site.visit(t);
  await addProfile(first, "Oficina");
  const second = await first.context().newPage();
  await second.goto(site.host.url);
  await modelReady(second);
  await addProfile(second, "Mercado");
  await first.getByRole("option", { name: "Mercado" }).waitFor({ state: "attached" });
  assert.deepEqual(
    [await activeProfile(first), await activeProfile(second)],
    ["Oficina", "Mercado"],
  );

  await dropFruitModel(second);
  await sees(first, OWN_MODEL);
  await first.bringToFront();
  await goTo(first, "Início");
  await type(first, "compra de martelo e trena");
  await seesArea(first, "ferramentas");
});

test("sites on one host keep their data apart, and saving asks the browser to keep it", async (t) => {
  const routes = Object.fromEntries(
    readdirSync(site.root).map((name) => [`/outro/${name}`, readFileSync(join(site.root, name))]),
  );
  const host = await serve(site.root, { routes });
  t.after(host.close);
  const page = await site.visit(t, { url: host.url });
  await page.evaluate(() => {
    navigator.storage.persist = async () => document.body.setAttribute("data-asked", "");
  });
  await addProfile(page, "Oficina");
  await page.locator("[data-asked]").waitFor();
  await page.goto(`${host.url}outro/index.html#areas`);
  assert.equal(await activeProfile(page), "Minha empresa");
});

test("corrections past what localStorage could hold are all kept", async (t) => {
  const page = await site.visit(t);
  const rows = Array.from({ length: 6_000 }, (_, row) => `${"pneus ".repeat(170)}${row};maquinas`);
  await goTo(page, "Correções");
  await openFiles(page, { "c.csv": ["text;area", ...rows].join("\n") }, "Importar");
  await sees(page, "6.000 correções importadas");
  await page.reload();
  await sees(page, /^6\.000 correções · /);
});
