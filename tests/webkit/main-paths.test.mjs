import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { Key } from "selenium-webdriver";
import { editalPdf } from "../browser/documents.mjs";
import { launchBrowser } from "../support/browser.mjs";
import { runCrivo } from "../support/crivo.mjs";
import { EDITAL, NOTICES } from "../support/notices.mjs";
import { root } from "../support/paths.mjs";
import { scratchFolder, writeFiles } from "../support/scratch.mjs";
import { serve } from "../support/server.mjs";
import { launchWebKit, sees as seesIn } from "./webkit.mjs";

const driver = await launchWebKit();
const sees = (selector, text) => seesIn(driver, selector, text);
const press = async (name) => (await sees("button, summary, nav a", name)).click();
const type = async (selector, ...keys) => (await sees(selector)).sendKeys(...keys);

const NOTICE_BOX = "textarea:not(.welcome *)";

const files = scratchFolder();
const printer = await launchBrowser("chromium");
writeFiles(files, {
  "edital.pdf": await editalPdf(printer, NOTICES.alimentos).finally(() => printer.close()),
  "edital.txt": EDITAL,
  "lista.csv": ["objeto", ...Object.values(NOTICES)].join("\n"),
});

async function open(t, folder, path = "") {
  const server = await serve(folder);
  t.after(() => server.close());
  await driver.get(server.url + path);
  return server.url;
}

async function sent() {
  await press("Salvar");
  return (await sees("#sent pre")).getText();
}

test("the element refuses an empty form, suggests, takes a choice and resets", async (t) => {
  await open(t, root, "docs/demo/");
  await type("#objeto", "teste");
  await sees("[part=no-notice]");
  await press("Salvar");
  await sees("[part=problem]", "Descreva o objeto");
  await press("Limpar");
  await press("pneus");
  await sees("[data-area=autopecas]");
  assert.match(await sent(), /^area: autopecas\nramo: pneus$/m);
  // The driver takes a click in a shadow tree for one that the host has intercepted.
  await driver.executeScript((box) => box.focus(), await sees("[part=choice]"));
  await driver.actions().sendKeys("carnes", Key.ENTER).perform();
  assert.match(await sent(), /^area: alimentos\nramo: carnes$/m);
  await press("Limpar");
  assert.equal(
    await driver.executeScript('return document.querySelector("crivo-edital").value'),
    "",
  );
});

test("the element holds a submit for a long text, and reads a file", async (t) => {
  await open(t, root, "docs/demo/");
  await driver.executeScript((text) => {
    Object.assign(document.querySelector("#objeto"), { value: text }).form.requestSubmit();
  }, EDITAL);
  await sees("#sent pre", "area: medicamentos");
  await press("Limpar");
  const input = await driver.executeScript(() =>
    document.querySelector("crivo-edital").shadowRoot.querySelector("[type=file]"),
  );
  await input.sendKeys(join(files, "edital.txt"));
  await sees("[data-fact=value]", "350.000,00");
  await sees("[data-area=medicamentos]");
});

test("the page answers, keeps a correction, and reads an edital, a PDF and a list", async (t) => {
  const site = join(scratchFolder(), "site");
  runCrivo("site", "--out", site);
  const url = await open(t, site);
  await sees("body[data-model=ready]");
  await type(NOTICE_BOX, "Compra de pneus");
  await sees("[data-area=autopecas]");
  await press("Corrigir a resposta");
  await (await sees(".correction select")).findElement({ css: "[value=obras]" }).click();
  await press("Salvar correção");
  await sees(".corrected");
  await driver.navigate().refresh();
  await type(NOTICE_BOX, "Compra de pneus");
  await sees(".corrected");

  const choose = async (path) => {
    await driver.get(url);
    await sees("body[data-model=ready]");
    await driver.findElement({ css: "input[type=file]" }).sendKeys(path);
  };
  await choose(join(files, "edital.txt"));
  await sees("[data-area=medicamentos]");
  await choose(join(files, "edital.pdf"));
  await sees("[data-area=alimentos]");
  await choose(join(files, "lista.csv"));
  await sees(".table-row", NOTICES.alimentos);
});
