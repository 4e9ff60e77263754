// However a table was saved, it reads as the clean one does, or a message names the cause.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DRUGS, FOOD, TYRES, xlsx } from "./documents.mjs";
import {
  cellsBox,
  dropFiles,
  goTo,
  openFiles,
  paste,
  sees,
  seesColumn,
  useSite,
} from "./harness.mjs";

const site = useSite();
const HEADER = ["Objeto", "Área", "UF"];
// The labels are not the model's answers, so that they show only as corrections.
const ROWS = [
  [FOOD, "refeicoes", "SP"],
  [DRUGS, "odontologia", "MG"],
  [TYRES, "maquinas", "BA"],
];
const CLEAN = [HEADER, ...ROWS];
const TITLED = [["Relatório de licitações"], [], ["Emitido em 01/06/2030"], ...CLEAN];
const SPARSE = [[], HEADER, ROWS[0], ["", "", ""], [], ...ROWS.slice(1), [" "]];
const BROKEN = CLEAN.map((cells) => cells.map((cell) => cell.replace(" para ", "\r\npara ")));

function delimited(rows, separator = ";", lineEnd = "\n") {
  const quoted = (cell) => (cell.includes("\n") ? `"${cell}"` : cell);
  return rows.map((cells) => cells.map(quoted).join(separator) + lineEnd).join("");
}

const utf16 = (text) => Buffer.from(text, "utf16le");

/** Each file, and what the page must say of it, if anything. TSVs are also pasted. */
const READ = {
  "commas.csv": [delimited(CLEAN, ",")],
  "semicolons.csv": [delimited(CLEAN)],
  "tabs.tsv": [delimited(CLEAN, "\t")],
  "tabs.csv": [delimited(CLEAN, "\t")],
  "windows-1252.csv": [Buffer.from(delimited(CLEAN), "latin1")],
  "utf-16le.txt": [utf16(`\ufeff${delimited(CLEAN, "\t", "\r\n")}`)],
  "utf-16be.csv": [utf16(`\ufeff${delimited(CLEAN)}`).swap16()],
  "bom-crlf.tsv": [`\ufeff${delimited(CLEAN, "\t", "\r\n")}`],
  "titles.csv": [delimited(TITLED)],
  "titles.tsv": [delimited(TITLED, "\t")],
  "empty-rows.tsv": [delimited(SPARSE, "\t")],
  "empty-cells.csv": [delimited(CLEAN.map((cells) => ["", ...cells, ""]))],
  "line-breaks.csv": [delimited(BROKEN)],
  "line-breaks.tsv": [delimited(BROKEN, "\t")],
  "headers.tsv": [delimited([[" OBJETO ", "aREA\u00a0", " uf"], ...ROWS], "\t")],
  "labels.csv": [delimited(CLEAN.map(([a, b, c]) => [a, ` ${b.toUpperCase()}  `, c]))],
  "area-names.csv": [
    delimited(CLEAN).replace("odontologia", "Odontologia.").replace("maquinas", "MÁQUINAS"),
  ],
  "titles.xlsx": [xlsx({ Editais: TITLED })],
  "sheets.xlsx": [
    xlsx({ Capa: [["Boletim"]], Junho: CLEAN.slice(0, 2), Julho: [HEADER, ...BROKEN.slice(2)] }),
    /abas sem a coluna do objeto ficaram de fora: Capa/,
  ],
};

const REFUSED = {
  "utf-16-no-bom.csv": [utf16(delimited(CLEAN)), /codificação.*UTF-8/],
};

const oneLine = (text) => text.replace(/\s+/g, " ");
const shown = async (page, selector) =>
  (await page.locator(selector).allTextContents()).map(oneLine);
const click = (page, selector) => page.locator(selector).dispatchEvent("click");

async function assertCleanList(page) {
  await seesColumn(page, "area", ["Gêneros", "Medicamentos", "pneus"]);
  assert.deepEqual(await shown(page, ".table-row > .objeto"), [FOOD, DRUGS, TYRES]);
  assert.deepEqual(await shown(page, ".table-row > .state"), ["SP", "MG", "BA"]);
  await click(page, "#list-close");
}

async function assertCleanCorrections(page) {
  await sees(page, /^3 correções$/);
  assert.deepEqual(await shown(page, "#corrections p"), [TYRES, DRUGS, FOOD]);
  assert.match((await shown(page, "#corrections b")).join(), /^Máquinas.*,Odonto.*,Refeições/);
  await click(page, "text=Apagar todas");
  await click(page, "dialog .primary");
  await sees(page, "Nenhuma correção ainda");
}

async function assertSays(page, message) {
  if (message) await sees(page.locator("#problems"), message);
  else assert.deepEqual(await shown(page, "#problems > *"), []);
}

test("a list, pasted cells and corrections", async (t) => {
  const page = await site.visit(t);
  page.setDefaultTimeout(15_000);
  const importFile = async (name, content) => {
    await goTo(page, "Correções");
    await openFiles(page, { [name]: content }, "Importar");
  };
  for (const [name, [content, message]] of Object.entries(READ)) {
    await t.test(`${name} reads as the clean file`, async () => {
      await goTo(page, "Licitações");
      await dropFiles(page, { [name]: content });
      await assertCleanList(page);
      await assertSays(page, message);
      if (name.endsWith(".tsv")) {
        await paste(cellsBox(page), content);
        await assertCleanList(page);
      }
      await importFile(name, content);
      await assertCleanCorrections(page);
      await assertSays(page, message);
    });
  }
  for (const [name, [content, message]] of Object.entries(REFUSED)) {
    await t.test(`${name} is refused with its cause`, async () => {
      await goTo(page, "Licitações");
      await dropFiles(page, { [name]: content });
      await assertSays(page, message);
    });
  }
  await t.test("a quote that is never closed loses no row, and its line is named", async () => {
    await dropFiles(page, { "open-quote.csv": delimited(CLEAN).replace(DRUGS, `"${DRUGS}`) });
    await assertSays(page, /emendado nas linhas: \d/);
    await sees(page, /^3 editais/);
  });
  await t.test("corrections with no area, or an unknown one, are named", async () => {
    await importFile("a.csv", `Objeto;UF\n${FOOD};SP`);
    await assertSays(page, /uma coluna com o objeto e outra com a área/);
    // Under its driver, Firefox opens an input's chooser only once, so the screen is drawn anew.
    await goTo(page, "Início");
    await importFile("b.csv", `text;label\n${FOOD};merenda\n${DRUGS};\n${TYRES};Veículos`);
    await assertSays(page, /2 linhas ficaram de fora.*merenda, \(em branco\)/);
    await sees(page, "1 correção importada");
  });
});
