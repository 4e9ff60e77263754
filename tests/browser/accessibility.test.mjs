import assert from "node:assert/strict";
import { test } from "node:test";
import { axeViolations } from "../support/browser.mjs";
import { edital, FOOD, LIST_CSV, TYRES } from "./documents.mjs";
import { dropFiles, goTo, press, sees, seesArea, type, useSite } from "./harness.mjs";

const site = useSite();
const WIDE = { width: 1280, height: 800 };
const PHONE = { width: 360, height: 740 };

for (const [colorScheme, viewport] of [
  ["light", WIDE],
  ["dark", PHONE],
]) {
  test(`each state passes axe and fits the screen: ${colorScheme}, ${viewport.width}px`, async (t) => {
    const page = await site.visit(t, { colorScheme, viewport });
    const check = async (state) => {
      assert.deepEqual(await axeViolations(page), [], state);
      assert.ok(
        await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth),
        state,
      );
    };
    await check("empty");
    for (const view of ["Licitações", "Correções", "Sobre", "Minhas áreas"]) {
      await goTo(page, view);
      await check(view);
    }
    await page.getByLabel("Gêneros alimentícios").check();
    await press(page, "Novo perfil");
    await check("naming a profile");
    await press(page, "Cancelar");

    await goTo(page, "Início");
    await type(page, "materiais diversos xyz");
    await page.getByText("Corrigir a resposta", { exact: true }).click();
    await check("correcting");
    await press(page, "Salvar correção");
    await sees(page, "Corrigido por você");
    await check("corrected");
    await goTo(page, "Correções");
    await check("corrections");
    await dropFiles(page, { "edital.txt": edital(FOOD).join("\n"), "vazio.pdf": "" });
    await seesArea(page, "alimentos");
    await check("an edital and an error");

    await dropFiles(page, { "editais.csv": LIST_CSV });
    await sees(page, /^5 editais/);
    if (viewport === PHONE)
      await page.getByRole("button", { name: "Filtros", exact: true }).click();
    await check("list");
    await page.getByRole("button", { name: TYRES }).click();
    await seesArea(page, "autopecas");
    await check("a row");
  });
}

test("an answer is announced, and can be corrected by keyboard alone", async (t) => {
  const page = await site.visit(t);
  const tabTo = async (text) => {
    for (let step = 0; step < 30; step++) {
      await page.keyboard.press("Tab");
      if (await page.evaluate((wanted) => document.activeElement.textContent === wanted, text))
        return;
    }
    assert.fail(`Tab never reaches ${text}`);
  };
  await tabTo("Merenda escolar");
  await page.keyboard.press("Enter");
  await page
    .getByRole("status")
    .filter({ hasText: /^Gêneros alimentícios\. Confiança/ })
    .waitFor();
  await tabTo("Corrigir a resposta");
  await page.keyboard.press("Enter");
  await sees(page, "Salvar correção");
  await tabTo("Salvar correção");
  await page.keyboard.press("Enter");
  await sees(page.locator(":focus"), "Corrigido por você");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Tab");
  assert.equal(await page.locator(":focus").textContent(), "Desfazer a correção");
});
