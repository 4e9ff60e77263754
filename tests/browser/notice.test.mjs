import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { chromiumOnly } from "../support/browser.mjs";
import { writeFiles } from "../support/scratch.mjs";
import { serve } from "../support/server.mjs";
import {
  CLOCK,
  DRUGS,
  docx,
  edital,
  editalPdf,
  endlessPdf,
  FOOD,
  LOCKED_PDF,
  PAVING,
  printPdf,
  TYRES,
} from "./documents.mjs";
import {
  dropFiles,
  noticeBox,
  openFiles,
  passageBox,
  paste,
  press,
  sees,
  seesArea,
  seesColumn,
  type,
  useSite,
} from "./harness.mjs";

const site = useSite();

test("what is typed while the model is on its way is answered, and nothing else is fetched first", async (t) => {
  const routes = {};
  const arrived = new Promise((resolve) => {
    routes["/model.crivo"] = (_, response) => resolve(response);
  });
  const host = await serve(site.root, { routes });
  t.after(host.close);
  const page = await site.visit(t, { url: host.url, ready: false });
  await page.getByLabel("O que você vende?").fill("dedetização");
  await type(page, `${TYRES}, ${"conforme as condições do termo de referência, ".repeat(6)}`);
  await sees(page, "Preparando o classificador");
  assert.ok(!host.requests.includes("/files.wasm"));
  (await arrived).end(readFileSync(join(site.root, "model.crivo")));
  await page.getByRole("checkbox", { name: /pragas/ }).waitFor();
  await seesArea(page, "autopecas");
});

test("a pasted objeto gets its area, confidence and deciding words", async (t) => {
  const page = await site.visit(t);
  await paste(noticeBox(page), CLOCK);
  await sees(page, "Automação e segurança eletrônica");
  const answer = page.getByRole("region", { name: "Resposta" });
  assert.match(await answer.innerText(), /Confiança/);
  assert.doesNotMatch(await answer.innerText(), /<1%/);
  assert.match((await answer.locator("mark").allTextContents()).join(), /RELOGIO/);
});

test("the answer follows typing, and goes when the text does", async (t) => {
  const page = await site.visit(t);
  await noticeBox(page).pressSequentially(DRUGS);
  await seesArea(page, "medicamentos");
  await sees(page.locator(".crivo-passage"), "básica");
  await press(page, "Limpar");
  await sees(page, "aparecem aqui");
  await press(page, "Merenda escolar");
  await seesArea(page, "alimentos");
});

test("a long pasted edital shows its objeto, which can be edited and restored", async (t) => {
  const page = await site.visit(t);
  await paste(noticeBox(page), edital(TYRES, 400).join("\n"));
  await seesArea(page, "autopecas");
  assert.match(await passageBox(page).inputValue(), /^.{0,80}pneus e câmaras de ar.{0,120}$/);
  await passageBox(page).fill(DRUGS);
  await seesArea(page, "medicamentos");
  await press(page, "Voltar ao trecho encontrado");
  await seesArea(page, "autopecas");
  await page.getByText("Ver o texto completo").click();
  await page.waitForFunction(() =>
    document.querySelector("textarea[readonly]")?.value.includes("SUMÁRIO"),
  );
});

test("the objeto of a short pasted edital can be edited too", async (t) => {
  const page = await site.visit(t);
  await paste(noticeBox(page), edital(PAVING).join("\n"));
  await seesArea(page, "pavimentacao");
  await press(page, "Editar o trecho");
  await page.waitForFunction(() => document.activeElement.value.includes("bairro Aurora"));
  await press(page, "Fechar");
  assert.equal(await page.locator(":focus").inputValue(), edital(PAVING).join("\n"));
});

test("the readers load only when a file needs them", async (t) => {
  const page = await site.visit(t);
  const asked = [];
  page.context().on("request", (request) => asked.push(request.url().split("/").pop()));
  await page.reload();
  await type(page, CLOCK);
  await seesArea(page, "automacao");
  assert.doesNotMatch(asked.join(), /files|train/);
  await openFiles(page, { "edital.pdf": await editalPdf(site.browser, FOOD) });
  await seesArea(page, "alimentos");
  assert.match(asked.join(), /files\.wasm/);
});

test("many editais make a list, and a bad file says why and stops no other", async (t) => {
  const page = await site.visit(t);
  await dropFiles(page, {
    "senha.pdf": LOCKED_PDF,
    "a.pdf": await editalPdf(site.browser, FOOD),
    "imagem.pdf": await printPdf(site.browser, "<hr>"),
    "cortado.pdf": "%PDF-1.7\n1 0 obj",
    "b.docx": docx(edital(DRUGS)),
    "vazio.txt": "",
    "pacote.rar": "Rar!\x1a\x07\x00 conteúdo",
    "c.txt": Buffer.from(`\ufeff${edital(PAVING).join("\r\n")}`, "utf16le"),
  });
  await seesColumn(page, "area", ["Gêneros alimentícios", "Medicamentos", "Pavimentação"]);
  for (const message of [
    /senha\.pdf.*protegido por senha/,
    /imagem\.pdf.*digitalizado/,
    /cortado\.pdf.*danificado/,
    /vazio\.txt.*Não há texto/,
    /pacote\.rar.*RAR/,
  ]) {
    await sees(page, message);
  }
  assert.equal(await page.locator(".problem").count(), 1);

  await page.getByRole("button", { name: /medicamentos/ }).click();
  await seesArea(page, "medicamentos");
  await passageBox(page).fill(TYRES);
  await seesArea(page, "autopecas");
  await page.keyboard.press("Escape");
  await seesColumn(page, "area", ["Gêneros alimentícios", "pneus", "Pavimentação"]);
});

test(
  "a dropped folder opens the editais in it and in its subfolders",
  chromiumOnly("only CDP drags a real folder"),
  async (t) => {
    const page = await site.visit(t);
    const folder = join(site.folder, "editais");
    writeFiles(folder, { "a.txt": FOOD, "b/c.txt": DRUGS, ".DS_Store": "\0" });
    const devtools = await page.context().newCDPSession(page);
    const data = { items: [], files: [folder], dragOperationsMask: 1 };
    const drag = (type) => devtools.send("Input.dispatchDragEvent", { type, x: 99, y: 199, data });
    await drag("dragEnter");
    await sees(page, "Solte aqui");
    await drag("dragOver");
    await drag("drop");
    await seesColumn(page, "objeto", [FOOD, DRUGS]);
    await sees(page, "b/c.txt");
    assert.equal(await page.locator(".problem:visible, #drop-veil:visible").count(), 0);
  },
);

test("cancelling opens the editais that were read until then", async (t) => {
  const page = await site.visit(t);
  await dropFiles(page, { "a.txt": FOOD, "b.txt": DRUGS, "c.pdf": endlessPdf() });
  await sees(page, "Lendo c.pdf");
  await press(page, "Cancelar");
  await seesColumn(page, "objeto", [FOOD, DRUGS]);
  await sees(page, "2 de 3 arquivos");
});

test("on a phone the answer comes into sight, and an opened file takes the focus", async (t) => {
  const page = await site.visit(t, { viewport: { width: 360, height: 640 } });
  await paste(noticeBox(page), CLOCK);
  await seesArea(page, "automacao");
  const { y, height } = await page.locator(".crivo-area").boundingBox();
  assert.ok(y >= 0 && y + height <= 640, `the area is at ${y}`);
  await openFiles(page, { "edital.txt": edital(FOOD).join("\n") });
  await seesArea(page, "alimentos");
  assert.equal(await page.locator(":focus").textContent(), "edital.txt");
});
