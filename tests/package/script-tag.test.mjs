import assert from "node:assert/strict";
import { copyFileSync } from "node:fs";
import { basename, join } from "node:path";
import { after, test } from "node:test";
import { launchBrowser } from "../support/browser.mjs";
import { NOTICES, STRICT_CSP } from "../support/notices.mjs";
import { scratchFolder } from "../support/scratch.mjs";
import { serve } from "../support/server.mjs";
import { assertClassifies, assertReadsFile, visit } from "../support/visit.mjs";
import { installTarball } from "./consumer.mjs";
import { snippet } from "./guide.mjs";

const modules = join((await installTarball()).folder, "node_modules");
const browser = await launchBrowser();
after(() => browser.close());

const policy = (text) => ({ "content-security-policy": text.trim() });
const WRONG_TYPES = { ".wasm": "text/plain", ".crivo": "text/html" };

/** Hosts the installed package under /crivo/ and `html` as the front page. */
async function host(t, html, { folder = modules, routes, ...options } = {}) {
  const server = await serve(folder, { ...options, routes: { "/": html, ...routes } });
  t.after(() => server.close());
  return server;
}

/** Runs in the page: classifies in a worker, with the API's module at `url`. */
async function classifyInWorker(url) {
  const classifier = await (await import(url)).loadWorker();
  return (await classifier.classify("Compra de pneus")).area;
}

for (const [name, options] of Object.entries({
  "on a plain host": {},
  "under the guide's strict CSP": { headers: policy(snippet("policy")) },
  "on a host that sends wrong MIME types": { types: WRONG_TYPES },
})) {
  test(`the script tag and the worker run ${name}`, async (t) => {
    const { url } = await host(t, snippet("index.html"), options);
    const { page, errors } = await visit(t, browser, url);
    await assertClassifies(page);
    assert.equal(
      await page.evaluate(classifyInWorker, "/crivo/dist/package/index.js"),
      "autopecas",
    );
    assert.deepEqual(errors, []);
  });
}

test("both run from another origin, under the CSP that the guide describes", async (t) => {
  const cdn = await host(t, "", { headers: { "access-control-allow-origin": "*" } });
  const sources = `'self' ${new URL(cdn.url).origin}`;
  const headers = policy(`${STRICT_CSP} ${sources}; connect-src ${sources}; worker-src blob:`);
  const site = await host(t, snippet("file.html").replace('"/', `"${cdn.url}`), { headers });
  const { page, errors } = await visit(t, browser, site.url);
  await assertClassifies(page);
  await assertReadsFile(page);
  const api = `${cdn.url}crivo/dist/package/index.js`;
  assert.equal(await page.evaluate(classifyInWorker, api), "autopecas");
  assert.deepEqual(errors, []);
  assert.ok(!site.requests.some((path) => path.startsWith("/crivo/")));
});

test("three files in one folder are enough", async (t) => {
  const folder = scratchFolder();
  const files = [
    "dist/package/crivo-edital.js",
    "dist/package/engine.wasm",
    "models/editais.crivo",
  ];
  for (const file of files)
    copyFileSync(join(modules, "crivo", file), join(folder, basename(file)));
  const { url } = await host(t, snippet("flat.html"), { folder });
  await assertClassifies((await visit(t, browser, url)).page);
});

test("the form submits the area", async (t) => {
  const { url } = await host(t, `<meta charset="utf-8">${snippet("form.html")}`);
  const { page } = await visit(t, browser, url);
  await assertClassifies(page);
  assert.equal(await page.locator("[part=verdict]").textContent(), "É para você");
  await page.getByRole("button", { name: "Salvar" }).click();
  await page.waitForURL(/area=/);
  const sent = Object.fromEntries(new URL(page.url()).searchParams);
  assert.deepEqual(sent, { objeto: NOTICES.autopecas, area: "autopecas" });
});

test("the theme applies", async (t) => {
  const { url } = await host(t, `<style>${snippet("theme.css")}</style>${snippet("index.html")}`);
  const { page } = await visit(t, browser, url);
  await assertClassifies(page);
  const gauge = page.locator("[part=confidence] .crivo-gauge");
  assert.equal(await gauge.evaluate((node) => getComputedStyle(node).color), "rgb(91, 63, 209)");
  assert.equal(await page.locator("[part=ranking]").isVisible(), false);
});

test("the saved record is submitted as it was", async (t) => {
  const { url } = await host(t, `<meta charset="utf-8">${snippet("record.html")}`);
  const { page } = await visit(t, browser, url);
  await page.getByRole("button", { name: "Salvar" }).click();
  await page.waitForURL(/area=/);
  assert.equal(new URL(page.url()).search, "?objeto=Compra+de+rodantes&area=autopecas&ramo=pneus");
});
