import assert from "node:assert/strict";
import { test } from "node:test";
import { axeViolations } from "../support/browser.mjs";
import { EDITAL, MARKUP, NOTICES } from "../support/notices.mjs";
import { answered, assertReadsFile, chooseFile } from "../support/visit.mjs";
import { attached, form, openHost } from "./host.mjs";

/** Runs in the page. Returns whether the drop was taken. */
function drop(target, files) {
  const dataTransfer = new DataTransfer();
  for (const [name, text] of files) dataTransfer.items.add(new File([text], name));
  const init = { dataTransfer, bubbles: true, cancelable: true, composed: true };
  return !target.dispatchEvent(new DragEvent("drop", init));
}

test("a file gives its area and facts, and only then are the readers fetched", async (t) => {
  const content = '<crivo-edital name="area" dropzone></crivo-edital>';
  const { page, edital, press, set, data, requests, errors } = await openHost(t, form(content));
  const readersFetched = () => requests.some((path) => /\/files\./.test(path));
  await page.getByRole("button", { name: "Abrir arquivo" }).waitFor();
  await set({ text: NOTICES.autopecas });
  assert.equal(readersFetched(), false);

  await assertReadsFile(page);
  assert.equal(readersFetched(), true);
  assert.equal(await page.locator("[data-fact=session] dd").textContent(), "19/03/2027 às 08:00");
  assert.equal(await edital.evaluate(({ file }) => file.edital.facts.modality.value), "pregao");
  assert.equal(await data(), "area=medicamentos");
  assert.deepEqual(await axeViolations(page), []);

  await press("Remover o arquivo");
  assert.equal(await data(), "area=autopecas");
  assert.equal(await edital.evaluate(({ file }) => file), null);
  assert.deepEqual(errors, []);
});

test("a file dropped on the host's field fills it with the objeto, until a reset", async (t) => {
  const { page, field, press, set } = await openHost(t, form(attached()));
  const files = [[`${MARKUP}.txt`, EDITAL]];
  assert.equal(await field.evaluate(drop, files), false);
  await set({ dropzone: true });
  await page.locator("[part=drop-zone]").waitFor();
  assert.equal(await field.evaluate(drop, files), true);
  await answered(page, "medicamentos");
  assert.match(await field.inputValue(), /^.{0,50}medicamentos para a farmácia básica\.?$/);
  assert.equal(await page.locator("[part=sheet] strong").textContent(), files[0][0]);
  await press("Limpar");
  assert.equal(await page.locator("[part=sheet]").isVisible(), false);
});

test("a file that is no edital is refused by name, and the text is kept", async (t) => {
  const { page, edital, field } = await openHost(t, form(attached("dropzone")));
  await field.fill(NOTICES.autopecas);
  const refusal = (text) => page.locator("[part=file-status]", { hasText: text }).waitFor();
  for (const [name, content, cause] of [
    ["vazio.pdf", "", "Está vazio"],
    ["cortado.pdf", "%PDF-1.7\n1 0 obj", "danificado"],
    ["lista.csv", `objeto;uf\n${Object.values(NOTICES).join(";PI\n")};PI`, "uma lista"],
    ["nota.txt", "teste", "Não foi encontrado o objeto"],
  ]) {
    await chooseFile(page, name, content);
    await refusal(new RegExp(`^${name}: .*${cause}`));
  }
  await edital.evaluate(drop, [
    ["a.txt", EDITAL],
    ["b.txt", EDITAL],
  ]);
  await refusal("um edital de cada vez");
  assert.equal(await field.inputValue(), NOTICES.autopecas);
});
