import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { trainFruitModel } from "../support/crivo.mjs";
import { FORMULA, MARKUP, NOTICES } from "../support/notices.mjs";
import { pasteRepeated } from "../support/paste.mjs";
import { answered } from "../support/visit.mjs";
import { openHost } from "./host.mjs";

const ELEMENT = "<crivo-edital></crivo-edital>";

test("a paste of 100 MB is refused, and the next text answered", async (t) => {
  const { page, field, seen } = await openHost(t, ELEMENT);
  assert.ok(await pasteRepeated(field, "de pneus, ", 10_000_000));
  assert.deepEqual(await seen("crivo-error"), ["text-too-long"]);
  assert.match(await page.locator("[part=error]").textContent(), /limite de 10 milhões/);
  await field.fill(NOTICES.alimentos);
  await answered(page, "alimentos");
});

test("one enormous word is answered whole, while the field shows its ends", async (t) => {
  const { page, edital, field } = await openHost(t, ELEMENT);
  await pasteRepeated(field, "a", 10_000_000);
  await page.locator("[part=review]").waitFor();
  assert.equal(await edital.evaluate((node) => node.text.length), 10_000_000);
  assert.match(await field.inputValue(), /^a{3000}\[.….\]a{300}$/);
  assert.match(await page.locator("[part=hint]").textContent(), /só o começo e o fim/);
});

test("no key loses the hidden middle of a long text, but deleting all of it does", async (t) => {
  const { edital, field, set } = await openHost(t, ELEMENT);
  const text = `${NOTICES.autopecas}. `.repeat(8000);
  const holds = (expected) => edital.evaluate((node, text) => node.text === text, expected);
  const caret = (at) => field.evaluate((node, at) => node.setSelectionRange(at, at), at);
  await set({ text });
  await field.press("ControlOrMeta+End");
  await field.press("Backspace");
  await field.press("z");
  await caret(0);
  await field.press("a");
  const edited = `a${text.slice(0, -1)}z`;
  assert.ok(await holds(edited));

  const gap = (await field.inputValue()).indexOf("[");
  for (const [at, key] of [
    [gap, "Delete"],
    [gap, "ControlOrMeta+Delete"],
    [gap + 2, "x"],
    [gap + 5, "Backspace"],
    [gap + 5, "ControlOrMeta+Backspace"],
  ]) {
    await caret(at);
    await field.press(key);
    assert.ok(await holds(edited), key);
  }
  await field.press("ControlOrMeta+a");
  await field.press("Delete");
  assert.ok(await holds(""));
  await field.press("ControlOrMeta+z");
  assert.ok(await holds(edited));
});

test("a text over the limit in the host's field is refused", async (t) => {
  const body = '<input id="objeto" type="hidden"><crivo-edital for="objeto"></crivo-edital>';
  const { edital, seen } = await openHost(t, body);
  await edital.evaluate((node) => Object.assign(node, { text: "a".repeat(10_000_001) }).refresh());
  assert.deepEqual(await seen("crivo-error"), ["text-too-long"]);
});

test("lone surrogates and NULs move no answer and no highlight", async (t) => {
  const { page, edital } = await openHost(t, ELEMENT);
  await edital.evaluate((node) => {
    node.text = "\udc00\0 \ud83d Aquisição de\0pneus \ud800";
  });
  await answered(page, "autopecas");
  assert.match(await page.locator("mark[data-strong]").last().textContent(), /(^|\W)pneus$/);
});

test("markup in a notice, a label or an attribute stays text", async (t) => {
  const routes = { "/frutas.crivo": readFileSync(trainFruitModel(MARKUP, FORMULA)) };
  const body = `<form><crivo-edital name="area" model="frutas.crivo" label="${MARKUP}"></crivo-edital></form>`;
  const { page, edital, field, errors } = await openHost(t, body, { routes });
  const text = `compra de <b>banana</b> &amp; ${MARKUP} e caju`;
  await field.fill(text);
  assert.equal(await page.locator("[part=passage]").textContent(), text);
  for (const part of ["area", "input-label"]) {
    assert.equal(await page.locator(`[part=${part}]`).textContent(), MARKUP);
  }
  await page.getByRole("combobox").click();
  assert.match(await page.getByRole("listbox").textContent(), /=1\+1/);
  assert.equal(await edital.evaluate((node) => new FormData(node.form).get("area")), MARKUP);
  assert.equal(await page.locator("b, img").count(), 0);
  assert.deepEqual(errors, []);
});
