import assert from "node:assert/strict";
import { test } from "node:test";
import { DRUGS, FOOD, LIST_CSV, PAVING, TYRES } from "./documents.mjs";
import {
  cellsBox,
  download,
  dropFiles,
  goTo,
  noticeBox,
  openFiles,
  paste,
  press,
  sees,
  seesArea,
  seesColumn,
  useSite,
} from "./harness.mjs";
import { unzip } from "./zip.mjs";

const site = useSite();
const EMPTY = "(sem texto)";
const ALL = [FOOD, DRUGS, PAVING, TYRES, EMPTY];
const shows = (page, texts) => seesColumn(page, "objeto", texts);
const filter = (page, name) => page.getByRole("group", { name });

async function openList(t) {
  const page = await site.visit(t);
  await dropFiles(page, { "editais.csv": LIST_CSV });
  await shows(page, ALL);
  return page;
}

test("a CSV gets one answer a row, and its text column can be changed", async (t) => {
  const page = await openList(t);
  await seesColumn(page, "area", ["Gêneros", "Medicamentos", "Pavimentação", "pneus", "Sem texto"]);
  const column = page.getByLabel("Coluna do objeto");
  assert.equal(await column.locator(":checked").textContent(), "Objeto");
  await column.selectOption({ label: "Processo" });
  await shows(page, ["007", "008", "009", "010", "=1+1"]);
});

test("search, the chart's bars and the review box narrow the list", async (t) => {
  const page = await openList(t);
  await page.getByLabel("Buscar na lista").fill("FARMACIA aquisicao");
  await shows(page, [DRUGS]);
  await page.getByLabel("Buscar na lista").fill('"gêneros alimentícios" sp');
  await shows(page, [FOOD]);
  await page.getByLabel("Buscar na lista").fill("submarino");
  await sees(page, "Nenhum edital passou");
  await press(page, "Limpar filtros");
  await press(page, "Gêneros alimentícios 1");
  await shows(page, [FOOD]);
  await sees(page, "1 de 5 editais");
  await press(page, "Limpar filtros");
  await page.getByLabel("Só os que pedem revisão").check();
  await shows(page, [EMPTY]);
});

test("state, value and closing date filter as Brazilians write them", async (t) => {
  const page = await openList(t);
  await filter(page, "UF").getByLabel("SP").check();
  await shows(page, [FOOD, PAVING]);
  await press(page, "Limpar filtros");
  await filter(page, "Valor estimado").getByLabel("De", { exact: true }).fill("980,50");
  await filter(page, "Valor estimado").getByLabel("Até").fill("80 mil");
  // A confidential value may well be within the range.
  await shows(page, [DRUGS, PAVING, TYRES]);
  await press(page, "Limpar filtros");
  await filter(page, "Encerramento").getByLabel("De", { exact: true }).fill("2030-07-15");
  await filter(page, "Encerramento").getByLabel("Até").fill("2030-12-31");
  await shows(page, [FOOD, DRUGS]);
  await page.getByLabel("Mostrar e filtrar outra").selectOption({ label: "Processo" });
  await press(page, "Incluir");
  await page.keyboard.type("8");
  await shows(page, [DRUGS]);
});

test("columns sort by what they mean, with blanks last", async (t) => {
  const page = await openList(t);
  await press(page, "Valor estimado");
  await shows(page, [EMPTY, DRUGS, PAVING, FOOD, TYRES]);
  await press(page, "Valor estimado");
  await shows(page, [FOOD, PAVING, DRUGS, EMPTY, TYRES]);
  await press(page, "Encerramento");
  await shows(page, [PAVING, FOOD, DRUGS, TYRES, EMPTY]);
});

test("downloads keep the file's columns, follow the filters and hold no formula", async (t) => {
  const page = await openList(t);
  const csv = await download(page, "Baixar CSV");
  assert.equal(csv.name, "editais - Crivo.csv");
  const lines = String(csv.bytes).replaceAll('"', "").trimEnd().split("\r\n");
  assert.equal(lines.length, 6);
  assert.match(lines[0], /^\ufeffProcesso;Objeto;UF;Valor estimado;.*;Área;/);
  assert.match(
    lines[1],
    /^007;.*;R\$ 1\.250\.000,00;.*;Gêneros alimentícios;alimentos;.*;(0,\d+|1);não/,
  );
  assert.match(lines[5], /^'=1\+1;/);

  await filter(page, "UF").getByLabel("BA").check();
  await shows(page, [TYRES, EMPTY]);
  const xlsx = await download(page, "Baixar XLSX");
  const sheet = unzip(xlsx.bytes)["xl/worksheets/sheet1.xml"];
  assert.doesNotMatch(sheet, /<f>/);
  assert.match(sheet, /<v>12<\/v>/);
  await dropFiles(page, { "de-volta.xlsx": xlsx.bytes });
  await sees(page, "2 linhas · 15 colunas");
  await shows(page, [TYRES, EMPTY]);
});

test("pasted cells make a list, in either view", async (t) => {
  const page = await site.visit(t);
  await paste(noticeBox(page), `Nº\tObjeto\n1\t${FOOD}\n2\t"${DRUGS}\ne outros"\n`);
  await shows(page, [FOOD, DRUGS]);
  await press(page, "Fechar a lista");
  await paste(cellsBox(page), `${TYRES}\n${PAVING}\n${FOOD}`);
  await shows(page, [TYRES, PAVING, FOOD]);
  await press(page, "Fechar a lista");
  await cellsBox(page).fill(`${DRUGS}\n`);
  await paste(cellsBox(page), `${TYRES}\n${FOOD}`);
  await press(page, "Classificar as linhas");
  await shows(page, [DRUGS, TYRES, FOOD]);
});

test("lists of different shapes join into one, which filters by the state and value of each", async (t) => {
  const page = await site.visit(t);
  const json = (objetoCompra, ufSigla, valorTotalEstimado) =>
    JSON.stringify({
      data: [{ objetoCompra, unidadeOrgao: { ufSigla }, valorTotalEstimado }],
      totalPaginas: 2,
    });
  await goTo(page, "Licitações");
  await openFiles(page, {
    "1.json": json(FOOD, "RS", 1500.125),
    "2.json": json(DRUGS, "PE", 20),
    "outra.csv": LIST_CSV,
  });
  await seesColumn(page, "state", ["RS", "PE", "SP", "MG", "SP", "BA", "BA"]);
  await filter(page, "Valor").getByLabel("De", { exact: true }).fill("1000");
  await seesColumn(page, "money", ["1.500,13", "1.250.000,00", "75.000,00", "Sigiloso"]);
});

test("a broken or overlong list gets a message that names the cause", async (t) => {
  const page = await site.visit(t);
  await dropFiles(page, { "longa.csv": `Objeto;UF\n${"pneus;SP\n".repeat(200_001)}` });
  await sees(page, /longa\.csv.*limite de 200\.000 linhas/);
  await dropFiles(page, { "cortada.json": '{"data": [{"objetoCompra": "pneus' });
  await sees(page, /cortada\.json.*danificado/);
  await dropFiles(page, { "vazia.csv": "Objeto;UF\n" });
  await sees(page, /vazia\.csv.*(só o cabeçalho|Não há texto)/);
});

test("100,000 rows can be cancelled, resumed, walked by keyboard and searched", async (t) => {
  const page = await site.visit(t);
  page.setDefaultTimeout(180_000);
  const rows = Array.from({ length: 100_000 }, (_, i) => `${ALL[i % 4]};lote${i + 1}x`);
  await openFiles(page, { "grande.csv": `Objeto;Lote\n${rows.join("\n")}` });
  await sees(page, /Classificando: [1-9]/);
  await page
    .locator("#list-progress")
    .getByRole("button", { name: "Cancelar" })
    .dispatchEvent("click");
  await sees(page, /Interrompido em [\d.]+ de 100\.000/);
  await press(page, "Continuar");
  await sees(page, /^100\.000 editais/);
  await sees(page, "25.000");

  await page.getByRole("button", { name: FOOD }).first().focus();
  await page.keyboard.press("End");
  assert.equal(
    await page.locator(".table-row:focus-within").getAttribute("aria-rowindex"),
    "100001",
  );
  assert.ok((await page.locator(".table-row").count()) < 40);
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("Enter");
  await seesArea(page, "pavimentacao");
  await sees(page, "lote99999x");
  await page.keyboard.press("Escape");
  assert.equal(
    await page.locator(".table-row:focus-within").getAttribute("aria-rowindex"),
    "100000",
  );

  await page.getByLabel("Buscar na lista").fill("lote77778x");
  await shows(page, [DRUGS]);
});
