import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { runCrivo, trainFruitModel } from "../support/crivo.mjs";
import { serve } from "../support/server.mjs";
import { CLOCK, DRUGS, docx, edital, editalPdf, FOOD, LIST_CSV } from "./documents.mjs";
import {
  download,
  dropFiles,
  goTo,
  modelReady,
  press,
  sees,
  seesArea,
  type,
  useSite,
} from "./harness.mjs";

const site = useSite();
const OFFLINE_READY = "Pronto para usar sem internet";

async function doEveryJob(page) {
  await type(page, CLOCK);
  await seesArea(page, "automacao");
  await dropFiles(page, { "edital.pdf": await editalPdf(site.browser, FOOD) });
  await seesArea(page, "alimentos");
  await dropFiles(page, { "edital.docx": docx(edital(DRUGS)) });
  await seesArea(page, "medicamentos");
  await dropFiles(page, { "editais.csv": LIST_CSV });
  await sees(page, /^5 editais/);
  assert.equal(String((await download(page, "Baixar XLSX")).bytes.subarray(0, 2)), "PK");
}

async function host(t, folder, options) {
  const server = await serve(folder, { base: "/a/b/", ...options });
  t.after(server.close);
  return server;
}

test("after one visit, every job works with the host gone", async (t) => {
  const server = await host(t, site.root);
  const page = await site.visit(t, { url: server.url, serviceWorkers: "allow" });
  await sees(page, OFFLINE_READY);
  await server.close();
  await page.goto(`${server.url}index.html?de=favoritos`);
  await modelReady(page);
  await page.goto(server.url);
  await doEveryJob(page);
});

test("a newly deployed model is used on the next visit and kept; an error page is not", async (t) => {
  const folder = join(site.folder, "redeployed");
  const routes = {};
  runCrivo("site", "--out", folder);
  const server = await host(t, folder, { routes, headers: { "cache-control": "max-age=86400" } });
  const page = await site.visit(t, { url: server.url, serviceWorkers: "allow" });
  await sees(page, OFFLINE_READY);
  const knowsFruit = async () => {
    await page.goto("about:blank");
    await page.goto(server.url);
    await type(page, "compra de banana e caju");
    await seesArea(page, "frutas");
  };

  runCrivo("site", "--out", folder, "--model", trainFruitModel());
  await knowsFruit();
  routes["/a/b/model.crivo"] = (_, response) =>
    response.writeHead(200, { "content-type": "text/html" }).end("<!doctype html>Em manutenção");
  await knowsFruit();
  await server.close();
  await knowsFruit();
});

test("a model that stalls, is cut or is half there gives way to the kept one", async (t) => {
  const routes = {};
  const server = await host(t, site.root, { routes });
  const page = await site.visit(t, {
    url: server.url,
    serviceWorkers: "allow",
    expectErrors: true,
  });
  await sees(page, OFFLINE_READY);
  const model = readFileSync(join(site.root, "model.crivo"));
  const half = model.subarray(0, model.length >> 1);
  const start = (response, then) =>
    response.writeHead(200, { "content-length": model.length }).write(half, then);
  const works = async () => {
    await page.goto(server.url);
    await type(page, CLOCK);
    await seesArea(page, "automacao");
  };
  for (const fault of [
    (_, response) => start(response, () => response.destroy()),
    half,
    (_, response) => start(response),
  ]) {
    routes["/a/b/model.crivo"] = fault;
    await works();
  }
  routes["/a/b/engine.wasm"] = "\0asm";
  routes["/a/b/"] = readFileSync(join(site.root, "index.html")).subarray(0, 900);
  await works();
  await server.close();
  await works();
});

test("another program that takes the address is shown, and is rid of the worker", async (t) => {
  const routes = {};
  const server = await host(t, site.root, { routes });
  const page = await site.visit(t, { url: server.url, serviceWorkers: "allow" });
  await sees(page, OFFLINE_READY);
  routes["/a/b/"] = "<!doctype html><h1>Outro programa</h1>";
  routes["/a/b/service-worker.js"] = (_, response) => response.writeHead(404).end();
  await page.goto(server.url);
  await sees(page, "Outro programa");
  assert.equal(await page.evaluate(() => navigator.serviceWorker.getRegistration()), undefined);
});

test("a model that fails to load is explained, and can be tried again", async (t) => {
  const routes = { "/a/b/model.crivo": "<!doctype html><title>Erro</title>" };
  const server = await host(t, site.root, { routes, types: { ".wasm": "text/plain" } });
  const page = await site.visit(t, { url: server.url, ready: false });
  await type(page, CLOCK);
  await sees(page, "No lugar do modelo veio uma página da web");
  delete routes["/a/b/model.crivo"];
  await press(page, "Tentar de novo");
  await seesArea(page, "automacao");
});

test("the page's policy stops any request to another origin", async (t) => {
  const other = await host(t, site.root);
  const page = await site.visit(t, { expectErrors: true });
  const outcome = await page.evaluate(
    (url) =>
      fetch(url, { mode: "no-cors" }).then(
        () => "sent",
        () => "refused",
      ),
    other.url,
  );
  assert.equal(outcome, "refused");
  assert.deepEqual(other.requests, []);
});

test("the single file does every job from file:// and remembers my areas", async (t) => {
  const file = join(site.folder, "crivo.html");
  runCrivo("site", "--single-file", "--out", file);
  const page = await site.visit(t, { url: pathToFileURL(file).href, offline: true });
  await doEveryJob(page);
  await goTo(page, "Minhas áreas");
  await page.getByLabel("Odontologia").check();
  await page.reload();
  await sees(page, "1 área escolhida");
});

test("the single file carries the model it was given", async (t) => {
  const file = join(site.folder, "frutas.html");
  runCrivo("site", "--single-file", "--out", file, "--model", trainFruitModel());
  const page = await site.visit(t, { url: pathToFileURL(file).href });
  await type(page, "compra de martelo e trena");
  await seesArea(page, "ferramentas");
});
