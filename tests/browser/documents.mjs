// Invented notices, and the files that hold them.

import { NOTICES } from "../support/notices.mjs";
import { zip } from "./zip.mjs";

export const CLOCK = "AQUISICAO DE RELOGIO PONTO";
export const FOOD = NOTICES.alimentos;
export const DRUGS = NOTICES.medicamentos;
export const PAVING = "Pavimentação asfáltica de ruas do bairro Aurora";
export const TYRES = "Aquisição de pneus e câmaras de ar para a frota";

/** A list as Brazilian Excel saves it, with its states, amounts and dates written in many ways. */
export const LIST_CSV = Buffer.from(
  [
    "Processo;Objeto;UF;Valor estimado;Data de publicação;Encerramento",
    `007;${FOOD};SP;R$ 1.250.000,00;01/06/2030;15/07/2030 09h30`,
    `008;${DRUGS};mg;980,50;01/06/2030;2/8/2030`,
    `009;${PAVING};São Paulo;75.000;02/06/2030;30 de junho de 2030`,
    `010;${TYRES};BA;sigiloso;02/06/2030;01/01/2031`,
    "=1+1;;BA;12,00;03/06/2030;",
  ].join("\r\n"),
  "latin1",
);

/** A whole edital, as its paragraphs, with the objeto after a cover and a table of contents. */
export function edital(objeto, clauses = 30) {
  const clause = (number) =>
    `${number}.1. O licitante responde pela veracidade das declarações, nos termos da Lei nº 14.133, de 2021, e os recursos serão dirigidos ao pregoeiro no prazo de três dias úteis.`;
  return [
    "PREFEITURA MUNICIPAL DE SERRA INVENTADA",
    "EDITAL DE PREGÃO ELETRÔNICO Nº 12/2030",
    "SUMÁRIO",
    "1. DO OBJETO ........ 2",
    "2. DA PARTICIPAÇÃO ........ 3",
    "O Município torna público que realizará licitação na modalidade pregão, na forma eletrônica.",
    "1. DO OBJETO",
    `1.1. O objeto da presente licitação é a ${objeto}, conforme condições estabelecidas neste Edital.`,
    "2. DA PARTICIPAÇÃO",
    ...Array.from({ length: clauses }, (_, index) => clause(index + 2)),
  ];
}

/** A PDF printed by the browser. */
export async function printPdf(browser, html) {
  const page = await (await browser.newContext()).newPage();
  await page.setContent(html);
  const pdf = await page.pdf();
  await page.close();
  return pdf;
}

export function editalPdf(browser, objeto) {
  return printPdf(browser, `<p>${edital(objeto).join("<p>")}`);
}

/** A PDF that the empty password does not open. */
export const LOCKED_PDF = (() => {
  const objects = [
    "<</Type/Catalog/Pages 2 0 R>>",
    "<</Type/Pages/Kids[3 0 R]/Count 1>>",
    "<</Type/Page/Parent 2 0 R/MediaBox[0 0 99 99]>>",
    `<</Filter/Standard/V 1/R 2/P -4/O<${"ab".repeat(32)}>/U<${"cd".repeat(32)}>>>`,
  ];
  let [body, table] = ["%PDF-1.4\n", "xref\n0 5\n0000000000 65535 f \n"];
  for (const [place, object] of objects.entries()) {
    table += `${String(body.length).padStart(10, "0")} 00000 n \n`;
    body += `${place + 1} 0 obj ${object} endobj\n`;
  }
  const trailer = "trailer <</Size 5/Root 1 0 R/Encrypt 4 0 R/ID[<01><01>]>>";
  return `${body}${table}${trailer}\nstartxref\n${body.length}\n%%EOF`;
})();

export function docx(paragraphs) {
  const body = paragraphs.map((text) => `<w:p><w:r><w:t>${text}</w:t></w:r></w:p>`).join("");
  const namespace = "http://schemas.openxmlformats.org/wordprocessingml/2006/main";
  return zip({
    "word/document.xml": `<w:document xmlns:w="${namespace}"><w:body>${body}</w:body></w:document>`,
  });
}

/** A workbook, from the rows of each sheet by its name. `parts` replace its own. */
export function xlsx(sheets, parts = {}) {
  const namespace = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const relation = (id, type, target) =>
    `<Relationship Id="${id}" Type="${namespace}/${type}" Target="${target}"/>`;
  const cell = (text) => `<c t="inlineStr"><is><t xml:space="preserve">${text}</t></is></c>`;
  const row = (cells) => `<row>${cells.map(cell).join("")}</row>`;
  const names = Object.keys(sheets);
  const listed = names.map((name, i) => `<sheet name="${name}" sheetId="${i + 1}" r:id="s${i}"/>`);
  const related = names.map((_, i) => relation(`s${i}`, "worksheet", `worksheets/${i}.xml`));
  const filled = names.map((name, i) => [
    `xl/worksheets/${i}.xml`,
    `<worksheet><sheetData>${sheets[name].map(row).join("")}</sheetData></worksheet>`,
  ]);
  return zip({
    "_rels/.rels": `<Relationships>${relation("w", "officeDocument", "xl/workbook.xml")}</Relationships>`,
    "xl/workbook.xml": `<workbook xmlns:r="${namespace}"><sheets>${listed.join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${related.join("")}</Relationships>`,
    ...Object.fromEntries(filled),
    ...parts,
  });
}

/** A PDF of `count` pages that share one content stream, whose font is /F. */
export function pdfOf(stream, count, filter = "") {
  const ids = Array.from({ length: count }, (_, index) => index + 4);
  const content = Buffer.from(stream).toString("latin1");
  const font = "/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>";
  const objects = [
    "%PDF-1.4",
    "1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj",
    `2 0 obj <</Type/Pages/Kids[${ids.map((id) => `${id} 0 R`).join(" ")}]/Count ${count}${font}>> endobj`,
    `3 0 obj <</Length ${content.length}${filter}>> stream\n${content}\nendstream endobj`,
    ...ids.map((id) => `${id} 0 obj <</Type/Page/Parent 2 0 R/Contents 3 0 R>> endobj`),
    "trailer <</Root 1 0 R>>",
  ];
  return Buffer.from(objects.join("\n"), "latin1");
}

/** A PDF whose one page draws a form twice, which draws another twice, forty levels deep. */
export function endlessPdf() {
  const draws = (next) => `/Resources<</XObject<</X ${next} 0 R>>>>`;
  const stream = "/Length 11>> stream\n/X Do /X Do\nendstream endobj";
  const form = (id) => `${id} 0 obj <</Subtype/Form/BBox[0 0 9 9]${draws(id + 1)}${stream}`;
  return [
    "%PDF-1.4",
    "1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj",
    "2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> endobj",
    `3 0 obj <</Type/Page/Parent 2 0 R/Contents 4 0 R${draws(4)}>> endobj`,
    ...Array.from({ length: 40 }, (_, level) => form(level + 4)),
    "trailer <</Root 1 0 R>>",
  ].join("\n");
}
