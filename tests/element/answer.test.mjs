import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { axeViolations } from "../support/browser.mjs";
import { NOTICES } from "../support/notices.mjs";
import { root } from "../support/paths.mjs";
import { answered } from "../support/visit.mjs";
import { openHost } from "./host.mjs";

const set = (edital, properties) =>
  edital.evaluate((node, properties) => Object.assign(node, properties).refresh(), properties);

test("it answers as the text changes, and tells the host", async (t) => {
  const { page, field, seen, errors } = await openHost(t, "<crivo-edital></crivo-edital>");
  for (const area of ["autopecas", "alimentos"]) {
    await field.fill(NOTICES[area]);
    await answered(page, area);
  }
  assert.match((await page.locator("mark").allTextContents()).join(" "), /alimentícios/);
  await page.getByRole("status").getByText("Gêneros alimentícios. Confiança").waitFor();
  await field.clear();
  assert.equal((await seen("crivo-clear")).length, 1);
  assert.deepEqual(await seen("crivo-result"), ["autopecas", "alimentos"]);
  assert.equal(await page.locator("[part=panel]").isVisible(), false);
  assert.deepEqual(errors, []);
});

test("it speaks Portuguese unless told to speak English", async (t) => {
  const { page, edital } = await openHost(t, "<crivo-edital></crivo-edital>");
  await page.getByLabel("Objeto ou texto do edital").fill(NOTICES.autopecas);
  await page.getByText("Outras possibilidades").waitFor();
  await set(edital, { lang: "en-GB" });
  await page.getByText("Other possibilities").waitFor();
  assert.equal(await page.getByLabel("The notice").inputValue(), NOTICES.autopecas);
});

test("top and threshold take effect, and bad values give the defaults", async (t) => {
  const { page, edital } = await openHost(t, '<crivo-edital top="5"></crivo-edital>');
  const runnersUp = () => page.locator("[part=ranking] li").count();
  await set(edital, { text: "Material de limpeza e de expediente" });
  assert.equal(await runnersUp(), 4);
  await set(edital, { top: 1, threshold: 1 });
  assert.equal(await runnersUp(), 0);
  assert.match(await page.locator("[part=review]").textContent(), /Vale conferir/);
  const result = await set(edital, { top: "many", threshold: 70, text: NOTICES.autopecas });
  assert.deepEqual([await runnersUp(), result.review], [2, false]);
});

test("it says whether a notice is in the reader's areas", async (t) => {
  const { page, edital } = await openHost(t, "<crivo-edital></crivo-edital>");
  const verdict = async (properties) => {
    await set(edital, properties);
    return page.locator("[part=verdict]").allTextContents();
  };
  assert.deepEqual(await verdict({ text: NOTICES.autopecas }), []);
  assert.deepEqual(await verdict({ interests: "obras autopecas" }), ["É para você"]);
  assert.deepEqual(await verdict({ interests: "obras,autopecas" }), ["É para você"]);
  assert.deepEqual(await verdict({ interests: ["obras"] }), ["Fora das suas áreas"]);
});

test("it follows a host's field that comes later, is replaced or is editable", async (t) => {
  const { page, field } = await openHost(t, '<crivo-edital for="objeto"></crivo-edital><p></p>');
  assert.equal(await page.getByRole("textbox").count(), 0);
  for (const [area, markup] of [
    ["autopecas", '<input id="objeto">'],
    ["alimentos", '<span id="objeto" role="textbox" contenteditable>…</span>'],
  ]) {
    await page.evaluate((markup) => {
      document.querySelector("main > p").innerHTML = markup;
    }, markup);
    await field.fill(NOTICES[area]);
    await answered(page, area);
  }
});

test("properties set before it was defined take effect", async (t) => {
  const body = "<template><crivo-edital></crivo-edital></template>";
  const { page } = await openHost(t, body);
  await page.evaluate((text) => {
    const early = document.querySelector("template").content.firstChild;
    document.body.append(Object.assign(early, { text, top: 2 }));
  }, NOTICES.medicamentos);
  await answered(page, "medicamentos");
  assert.equal(await page.locator("[part=ranking] li").count(), 1);
});

test("its attributes and parts are the ones that the guide lists", async (t) => {
  const { page, edital } = await openHost(t, '<crivo-edital interests="limpeza"></crivo-edital>');
  const guide = readFileSync(join(root, "docs/embedding.md"), "utf8");
  const quoted = (text) => Array.from(text.matchAll(/`([a-z-]+)`/g), ([, name]) => name).sort();
  const parts = new Set(["loading"]);
  for (const properties of [
    { text: "Aquisição de mobiliário e equipamentos de informática", threshold: 1 },
    { model: "/missing.crivo" },
  ]) {
    await set(edital, properties);
    const shown = await page.locator("[part]").evaluateAll((all) => all.map(({ part }) => part[0]));
    for (const name of shown) parts.add(name);
  }
  assert.deepEqual([...parts].sort(), quoted(guide.match(/^\| Parts of.*/gm).join()));

  const [table] = /^\| Attribute .*?\n\n/ms.exec(guide);
  const observed = await edital.evaluate((node) => node.constructor.observedAttributes);
  const attributes = [...observed, "name", "disabled", "form"].sort();
  assert.deepEqual(attributes, quoted(table.match(/^\|[^|]*/gm).join()));
});

test("axe finds nothing when it is empty, sure, unsure or failed", async (t) => {
  const { page, edital } = await openHost(t, '<crivo-edital interests="limpeza"></crivo-edital>');
  for (const scheme of ["light", "dark"]) {
    await page.evaluate((colorScheme) => {
      Object.assign(document.documentElement.style, { colorScheme, background: "Canvas" });
    }, scheme);
    for (const properties of [
      { text: "", model: null },
      { text: "Material de limpeza", threshold: 0 },
      { text: "Material de limpeza e de expediente", threshold: 1 },
      { model: "/missing.crivo" },
    ]) {
      await set(edital, properties);
      assert.deepEqual(await axeViolations(page), [], `${scheme} ${JSON.stringify(properties)}`);
    }
  }
});

test("the demo sends the area, fits a phone and passes axe", async (t) => {
  const view = { viewport: { width: 360, height: 700 }, colorScheme: "dark" };
  const { page, errors } = await openHost(t, "", { path: "docs/demo/", view });
  await page.getByRole("button", { name: "pneus" }).click();
  await page.getByRole("button", { name: "Salvar" }).click();
  await page.getByText('"area": "autopecas"').waitFor();
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  assert.deepEqual(errors, []);
  assert.deepEqual(await axeViolations(page), []);
});
