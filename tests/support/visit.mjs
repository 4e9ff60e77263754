import assert from "node:assert/strict";
import { watchErrors } from "./browser.mjs";
import { EDITAL, NOTICES } from "./notices.mjs";

/** Opens a URL in a fresh profile, until test `t` ends. `errors` is what the page has logged. */
export async function visit(t, browser, url, options = {}) {
  const context = await browser.newContext(options);
  t.after(() => context.close());
  const page = await context.newPage();
  const errors = watchErrors(page);
  await page.goto(url);
  return { page, errors };
}

/** Waits for the answer view to show an area. */
export function answered(within, area) {
  return within.locator(`[part=answer][data-area=${area}]`).first().waitFor();
}

/** Pastes a notice into the page's field and asserts that its area is shown, styled. */
export async function assertClassifies(page) {
  await page.getByRole("textbox").fill(NOTICES.autopecas);
  await answered(page, "autopecas");
  const name = page.locator("[part=area]");
  assert.equal(await name.textContent(), "Peças, pneus e manutenção de veículos");
  assert.equal(await name.evaluate((node) => getComputedStyle(node).fontWeight), "650");
}

/** Gives the element a file, as its button would. */
export function chooseFile(page, name, content) {
  const file = { name, mimeType: "", buffer: Buffer.from(content) };
  return page.locator("crivo-edital input[type=file]").setInputFiles(file);
}

/** Opens an edital in an element with `dropzone`, and asserts that its area and facts are shown. */
export async function assertReadsFile(page) {
  await chooseFile(page, "edital.txt", EDITAL);
  await answered(page, "medicamentos");
  assert.match(await page.locator("[data-fact=value] dd").textContent(), /^R\$\s350\.000,00$/);
}
