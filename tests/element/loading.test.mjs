import assert from "node:assert/strict";
import { test } from "node:test";
import { EDITAL, NOTICES } from "../support/notices.mjs";
import { answered } from "../support/visit.mjs";
import { attached, form, MODEL, openHost } from "./host.mjs";

const ELEMENT = "<crivo-edital></crivo-edital>";

test("nothing is downloaded until needed, and then once for all", async (t) => {
  const { page, downloads } = await openHost(t, ELEMENT.repeat(3));
  await page.waitForLoadState("networkidle");
  assert.deepEqual(downloads(), []);

  await page.evaluate(async (texts) => {
    const elements = [...document.querySelectorAll("crivo-edital")];
    await Promise.all(
      elements.map((node, at) => Object.assign(node, { text: texts[at] }).refresh()),
    );
    for (const node of elements) node.remove();
    document.body.append(...elements);
  }, Object.values(NOTICES));
  for (const area of Object.keys(NOTICES)) await answered(page, area);
  assert.deepEqual(downloads(), ["/dist/package/engine.wasm", MODEL]);
});

test("a failed download is shown and fired once, and can be tried again", async (t) => {
  const routes = { [MODEL]: (_, response) => response.writeHead(404).end() };
  const { page, field, seen } = await openHost(t, ELEMENT, { routes });
  await field.fill("Aquisição de");
  assert.match(
    await page.locator("[part=error]").textContent(),
    /não foi encontrado.*editais\.crivo/,
  );
  await field.pressSequentially(" pneus");
  assert.deepEqual(await seen("crivo-error"), ["not-found"]);

  delete routes[MODEL];
  await page.getByRole("button", { name: "Tentar de novo" }).click();
  await answered(page, "autopecas");
});

test("a CSP that forbids wasm is named", async (t) => {
  const { page, field, seen } = await openHost(t, ELEMENT, { csp: "default-src 'self'" });
  await field.fill(NOTICES.autopecas);
  assert.deepEqual(await seen("crivo-error"), ["wasm-blocked"]);
  assert.match(await page.locator("[part=error]").textContent(), /WebAssembly/);
});

test("a CSP that forbids workers is named", async (t) => {
  const { page } = await openHost(t, "", { csp: "worker-src 'none'" });
  const code = await page.evaluate(async () => {
    const { loadWorker } = await import("/dist/package/index.js");
    return loadWorker().catch((error) => error.code);
  });
  assert.equal(code, "worker-failed");
});

test("the model attribute may change while another is on its way", async (t) => {
  const routes = { "/stalled.crivo": () => {}, "/page.crivo": "<!doctype html>" };
  const body = '<crivo-edital model="stalled.crivo"></crivo-edital>';
  const { page, edital, field, seen } = await openHost(t, body, { routes });
  await field.fill(NOTICES.autopecas);
  await page.locator("[part=loading]").waitFor();
  await edital.evaluate((node) => node.setAttribute("model", "page.crivo"));
  assert.deepEqual(await seen("crivo-error"), ["bundle-html"]);
  await edital.evaluate((node) => node.removeAttribute("model"));
  await answered(page, "autopecas");
});

/** Counts the page's own calls into the engine with more than a short text. */
function countLongTexts() {
  const { encodeInto } = TextEncoder.prototype;
  globalThis.longTexts = 0;
  TextEncoder.prototype.encodeInto = function (text, room) {
    globalThis.longTexts += Number(text.length > 5000);
    return encodeInto.call(this, text, room);
  };
}

for (const [where, csp, onThread] of [
  ["in a worker", undefined, 0],
  ["on the page's thread if workers are forbidden", "worker-src 'none'", 2],
]) {
  test(`a whole edital is classified ${where}, with no second download`, async (t) => {
    const { page, field, seen, downloads } = await openHost(t, form(attached()), { csp });
    await page.evaluate(countLongTexts);
    await field.fill(EDITAL.replace(/medicamentos.*/, "gêneros alimentícios para a merenda."));
    await answered(page, "alimentos");
    // Sent before typing has paused.
    await field.fill(EDITAL);
    await page.getByRole("button", { name: "Salvar" }).press("Enter");
    assert.deepEqual(await seen("submit"), ["area=medicamentos&act=save"]);
    assert.equal(await page.evaluate(() => globalThis.longTexts), onThread);
    assert.deepEqual(downloads(), ["/dist/package/engine.wasm", MODEL]);
  });
}
