// Each of these gets an answer or a message, and leaves the page working.

import assert from "node:assert/strict";
import { test } from "node:test";
import { pasteRepeated } from "../support/paste.mjs";
import { DRUGS, editalPdf, FOOD, LIST_CSV, pdfOf, TYRES, xlsx } from "./documents.mjs";
import {
  cellsBox,
  download,
  dropFiles,
  goTo,
  noticeBox,
  passageBox,
  press,
  sees,
  seesArea,
  seesColumn,
  useSite,
} from "./harness.mjs";
import { bomb, zip } from "./zip.mjs";

const site = useSite();

async function assertStillWorks(page) {
  await dropFiles(page, { "editais.csv": LIST_CSV });
  await seesColumn(page, "area", ["Gêneros", "Medicamentos", "Pavimentação", "pneus", "Sem texto"]);
}

async function assertShowsLittle(page) {
  const shown = await page.evaluate(() =>
    [...document.querySelectorAll("textarea")].reduce(
      (sum, box) => sum + box.value.length,
      document.body.textContent.length,
    ),
  );
  assert.ok(shown < 100_000, `the page holds ${shown} characters`);
}

test("a paste of 100 MB is refused wherever it goes", async (t) => {
  const page = await site.visit(t);
  await pasteRepeated(noticeBox(page), "de pneus, ", 10_000_000);
  await sees(page, /texto colado.*limite de 10 milhões/);

  await dropFiles(page, { "edital.txt": FOOD });
  await seesArea(page, "alimentos");
  assert.ok(await pasteRepeated(passageBox(page), "de pneus, ", 10_000_000));
  await sees(page.getByRole("region", { name: "Resposta" }), /limite de 10 milhões/);

  await goTo(page, "Licitações");
  await pasteRepeated(cellsBox(page), "pneus\tSP\r\n", 10_000_000);
  await sees(page, /células coladas.*limite é de 50 milhões/);
  await pasteRepeated(cellsBox(page), "Compra de pneus novos\tSP\r\n", 200_002);
  await sees(page, /Células coladas.*limite de 200\.000 linhas/);
  await assertShowsLittle(page);
  await assertStillWorks(page);
});

test("one enormous word is answered, or refused past the limit", async (t) => {
  const page = await site.visit(t);
  await pasteRepeated(noticeBox(page), "a", 10_000_000);
  await sees(page, "não parece um aviso");
  await assertShowsLittle(page);

  await goTo(page, "Licitações");
  await pasteRepeated(cellsBox(page), "a", 10_000_001);
  await sees(page, /1º edital tem uma célula com mais de 10 milhões/);
  const [word, accents] = ["a".repeat(1e6), "\u0301\u0323".repeat(3e5)];
  await dropFiles(page, { "lista.csv": `Objeto;Nota\n${FOOD};a${accents}\n${word};${word}` });
  await seesColumn(page, "confidence", ["%", "Revisar"]);
  await page.locator(".table-row").last().click();
  await sees(page.getByRole("dialog"), "não parece um aviso");
  await assertShowsLittle(page);
  await page.keyboard.press("Escape");
  await assertStillWorks(page);
});

test("lone surrogates and NULs move no answer and no highlight", async (t) => {
  const page = await site.visit(t);
  await noticeBox(page).evaluate((box) => {
    box.value = "\udc00\0 \ud83d Aquisição de\0pneus \ud800";
    box.dispatchEvent(new Event("input"));
  });
  await seesArea(page, "autopecas");
  assert.match(await page.locator("mark[data-strong]").last().textContent(), /(^|\W)pneus$/);

  await goTo(page, "Licitações");
  await pasteRepeated(cellsBox(page), `Objeto\n\ud800 ${FOOD}\n${DRUGS}\0\n\0${TYRES} \udfff`);
  await seesColumn(page, "area", ["Gêneros", "Medicamentos", "pneus"]);
  const { bytes } = await download(page, "Baixar XLSX");
  await press(page, "Fechar a lista");
  await dropFiles(page, { "de-volta.xlsx": bytes });
  await seesColumn(page, "objeto", [FOOD, DRUGS, TYRES]);
});

test("a bomb, a broken PDF, an empty file and an oversized one are each named", async (t) => {
  const page = await site.visit(t);
  const pdf = await editalPdf(site.browser, FOOD);
  const zlibHeader = Buffer.from([0x78, 0x9c]);
  const unpacks = "descompactado";
  const files = {
    "bomba.xlsx": [xlsx({ A: [] }, { "xl/worksheets/0.xml": bomb() }), unpacks],
    "bomba.docx": [zip({ "word/document.xml": bomb() }), unpacks],
    "mentira.docx": [zip({ "word/document.xml": bomb(1000) }), `(${unpacks}|danificado)`],
    "bomba.pdf": [
      pdfOf(Buffer.concat([zlibHeader, bomb().packed]), 1, "/Filter/FlateDecode"),
      unpacks,
    ],
    "metade.pdf": [pdf.subarray(0, pdf.length >> 1), "danificado"],
    "falso.pdf": ["Arquivo não encontrado", "erro"],
    "vazio.pdf": ["", "Não há texto"],
    "vazio.xlsx": ["", "Não há texto"],
    "branco.csv": ["\ufeff \r\n", "Não há texto"],
    "vazio.crivo": ["", "(incompleto|não é um modelo)"],
  };
  for (const [name, [content, cause]] of Object.entries(files)) {
    await dropFiles(page, { [name]: content });
    await sees(page, new RegExp(`${name}.*${cause}`));
  }
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(100_000_001)], "enorme.csv"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
  await sees(page, /enorme\.csv.*limite de 100 MB/);
  await dropFiles(page, { "inteiro.pdf": pdf });
  await seesArea(page, "alimentos");
  await assertStillWorks(page);
});

test("a PDF past the limit on pages is answered, with a note of what was not read", async (t) => {
  const page = await site.visit(t);
  page.setDefaultTimeout(120_000);
  const content = "BT /F 9 Tf 9 50 Td (DO OBJETO: Aquisicao de pneus.) Tj ET";
  await dropFiles(page, { "longo.pdf": pdfOf(content, 20_003) });
  await sees(page, /longo\.pdf.*primeiras 20\.000 das 20\.003 páginas/);
  await seesArea(page, "autopecas");
});
