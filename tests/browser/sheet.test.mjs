// An edital's fact sheet.

import assert from "node:assert/strict";
import { test } from "node:test";
import { axeViolations, chromiumOnly } from "../support/browser.mjs";
import { edital } from "./documents.mjs";
import { download, dropFiles, goTo, noticeBox, paste, press, sees, useSite } from "./harness.mjs";

const site = useSite();
const GOODS = [
  "Arroz branco tipo 1",
  "Carne bovina moída",
  "Feijão carioca",
  "Coxa e sobrecoxa de frango congelada",
];
const [town, title, ...clauses] = edital(
  "aquisição de gêneros alimentícios para a merenda escolar",
);
const EDITAL = [
  `${town} - RS`,
  title,
  "Recebimento das propostas até 19/03/2099 às 08h30.",
  "Valor total estimado: R$ 154.300,00",
  "Critério de julgamento: menor preço por item.",
  ...clauses,
  "ANEXO I - TERMO DE REFERÊNCIA",
  "Item Descrição Unidade Quantidade",
  ...GOODS.map((name, place) => `${place + 1} ${name} kg ${100 * (place + 1)}`),
].join("\n");
const sheetOf = (page) => page.getByRole("region", { name: "Ficha do edital" });

async function openEdital(t, options) {
  const page = await site.visit(t, options);
  await dropFiles(page, { "edital.txt": EDITAL });
  await sees(sheetOf(page), "19/03/2099 às 08:30");
  return page;
}

test("the sheet leads with the tender, fits a phone, and shows each fact's passage", async (t) => {
  const page = await openEdital(t, { viewport: { width: 360, height: 640 }, colorScheme: "dark" });
  assert.match(
    await sheetOf(page).innerText(),
    /gêneros alimentícios.*Faltam \d+ dias.*R\$\s154\.300,00.*Serra Inventada.*Menor preço/is,
  );
  assert.deepEqual(await axeViolations(page), []);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));

  const value = page.getByRole("button", { name: /Valor estimado/ });
  await value.press("Enter");
  await sees(page.getByRole("dialog").locator("mark"), "154.300,00");
  assert.deepEqual(await axeViolations(page), []);
  await page.keyboard.press("Escape");
  await value.and(page.locator(":focus")).waitFor();
});

test("the items settle a general objeto, and another state rules it out", async (t) => {
  const page = await openEdital(t);
  await sees(sheetOf(page), /^4 itens$/);
  await goTo(page, "Minhas áreas");
  await page.getByLabel("Escreva o que você vende").fill("açougue");
  await page
    .locator(".suggestions")
    .getByLabel(/^Carnes/)
    .check();
  await goTo(page, "Início");
  await sees(sheetOf(page), "2 destes 4 itens são seus");
  await sees(sheetOf(page), "É para você");
  assert.match(
    (await page.locator(".edital-items li").allTextContents()).join(),
    /^Carne.*frango.*Arroz/,
  );

  await goTo(page, "Minhas áreas");
  await page.getByRole("checkbox", { name: "Norte" }).check();
  await goTo(page, "Início");
  await sees(sheetOf(page), "É do seu ramo, mas o estado");
});

test("a pasted edital's deadline goes to a calendar by Brasília's clock", async (t) => {
  const page = await site.visit(t);
  await paste(noticeBox(page), EDITAL);
  const { name, bytes } = await download(page, "Pôr o prazo na agenda");
  assert.equal(name, "prazo-2099-03-19.ics");
  assert.ok(
    String(bytes)
      .split("\r\n")
      .every((line) => Buffer.byteLength(line) <= 75),
  );
  const event = String(bytes).replaceAll("\r\n ", "");
  assert.match(event, /^DTSTART:20990319T113000Z\r$/m);
  assert.match(event, /^DESCRIPTION:Objeto: .*\\nValor estimado: R\$\s154\.300\\,00\\n/m);
});

test(
  "the summary is copied, and the sheet prints alone on one page",
  chromiumOnly("prints to PDF"),
  async (t) => {
    const page = await openEdital(t);
    await press(page, "Copiar o resumo");
    await sees(page, "Resumo copiado");
    assert.match(
      await page.evaluate(() => navigator.clipboard.readText()),
      /^Objeto: .*\nPropostas até: 19\/03\/2099 às 08:30\n/s,
    );
    assert.equal(String(await page.pdf({ format: "A4" })).match(/\/Type\s*\/Page\b/g).length, 1);
    await page.emulateMedia({ media: "print" });
    assert.match(
      await page.locator("body").innerText(),
      /^O que se compra.*Confira os dados no edital\.$/is,
    );
  },
);
