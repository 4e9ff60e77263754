// A supplier's mornings, against the stand-in for PNCP.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { axeViolations } from "../support/browser.mjs";
import { runCrivo } from "../support/crivo.mjs";
import { MARKUP, NOTICES } from "../support/notices.mjs";
import { day, tender, tenders } from "../support/pncp-rows.mjs";
import { download, dropFiles, goTo, modelReady, press, sees, useSite } from "./harness.mjs";
import { unzip } from "./zip.mjs";

const site = useSite();
const GENERAL = "Aquisição de gêneros alimentícios";
const at = (days) => `${day(days)}T09:00`;
const ROWS = [
  tender(1, NOTICES.autopecas, { state: "RS", deadline: at(9), value: 698_802.5 }),
  tender(2, `Pneus para os ônibus ${MARKUP}`, {
    state: "SC",
    deadline: at(1),
    value: 0,
    platform: "javascript:alert(1)",
  }),
  tender(3, GENERAL, {
    state: "RS",
    deadline: at(2),
    items: [...Array(120).fill("Arroz branco tipo 1"), "Carne bovina moída"],
  }),
  tender(4, NOTICES.medicamentos, { state: "RS", deadline: at(3), city: "Espumoso" }),
  tender(5, "Pneus para tratores", { state: "RS", situation: 2 }),
  tender(6, "Pneus para caminhões", { state: "SP" }),
];
const MINE = ["ônibus", NOTICES.autopecas, GENERAL];
const SUPPLIER = { name: "Pneus Sul", niches: ["pneus", "carnes"], states: ["RS", "SC"] };

const card = (page, text) => page.getByRole("article").filter({ hasText: text });
const tab = (page, name) => page.locator(`[data-tab=${name}]`).click();

/** Waits until the cards hold these texts, in this order, and nothing is under way. */
async function shows(page, texts) {
  const matches = (wanted) => {
    const shown = [...document.querySelectorAll("article .objeto")].map((one) => one.textContent);
    const isSame =
      shown.length === wanted.length && wanted.every((text, i) => shown[i].includes(text));
    return isSame && !document.querySelector("#fetching");
  };
  await page.waitForFunction(matches, texts).catch(async () => {
    assert.deepEqual(await page.locator("article .objeto").allTextContents(), texts);
  });
}

function listing(rows) {
  Object.assign(site.pncp, { rows, requests: [], fault: () => undefined });
}

async function asSupplier(t, { profiles = [SUPPLIER], ...options } = {}) {
  listing(ROWS);
  const page = await site.visit(t, { asksPncp: true, ...options });
  await dropFiles(page, { "perfis.json": JSON.stringify({ version: 2, profiles }) });
  await sees(page, /importados?\./);
  await goTo(page, "Início");
  return page;
}

async function fetched(t, options) {
  const page = await asSupplier(t, options);
  await press(page, "Ver as minhas licitações");
  await shows(page, MINE);
  return page;
}

async function update(page, rows) {
  const asked = page.waitForRequest((request) => request.url().startsWith(site.pncp.url));
  listing(rows);
  await press(page, "Atualizar");
  await asked;
  await page.getByRole("button", { name: "Atualizar" }).waitFor();
}

test("a first visit goes from a word and two states to his tenders, and tells PNCP only the states", async (t) => {
  listing(ROWS);
  // Days left are counted in Brasília, wherever the user is.
  const options = { viewport: { width: 360, height: 640 }, timezoneId: "Pacific/Kiritimati" };
  const page = await site.visit(t, { asksPncp: true, ...options });
  for (const [typed, name] of [
    ["pneu", /^Pneus/],
    ["açougue", /^Carnes/],
  ]) {
    await page.getByLabel("O que você vende?").fill(typed);
    await page.getByRole("checkbox", { name }).check();
  }
  for (const state of ["RS", "SC"]) await page.getByLabel(state, { exact: true }).check();
  assert.deepEqual(await axeViolations(page), []);
  assert.deepEqual(site.pncp.requests, []);
  await press(page, "Ver as minhas licitações");
  await shows(page, MINE);

  assert.deepEqual(site.pncp.requests.map((url) => url.searchParams.get("ufs")).sort(), [
    "RS",
    "SC",
  ]);
  assert.doesNotMatch(site.pncp.requests.join(), /pneu/i);
  const [first, second] = [card(page, "ônibus"), card(page, NOTICES.autopecas)];
  assert.match(await first.textContent(), /Encerra amanhã.*<img src.*Valor sigiloso/);
  assert.match(await second.textContent(), /Faltam 9 dias.*Garças\/RS.*698\.802,50/);
  await second.locator("mark", { hasText: "pneus" }).waitFor();
  const links = (one) => one.getByRole("link").evaluateAll((all) => all.map(({ href }) => href));
  assert.deepEqual(await links(first), ["https://pncp.gov.br/app/editais/10000000000002/2026/2"]);
  assert.equal((await links(second))[1], ROWS[0].platform);
  assert.ok(
    await page.evaluate("document.body.scrollWidth <= document.documentElement.clientWidth"),
  );
  assert.deepEqual(await axeViolations(page), []);
});

test("the items settle a maybe, and are there again when PNCP is not", async (t) => {
  const page = await fetched(t, { expectErrors: true, colorScheme: "dark" });
  await sees(card(page, GENERAL), "Talvez");
  await press(page, GENERAL);
  const dialog = page.getByRole("dialog");
  await sees(dialog, "121 itens");
  await sees(dialog, "1 é do seu ramo");
  assert.match(await dialog.locator(".items > li").first().textContent(), /Seu ramo Carne/);
  assert.deepEqual(await dialog.locator(".files a").allTextContents(), [
    "Edital nº 1.pdf",
    "AVISO.pdf",
  ]);
  assert.deepEqual(await axeViolations(page), []);
  await press(dialog, "Fechar");
  await sees(card(page, GENERAL), "1 item seu");

  site.pncp.fault = () => 503;
  await page.reload();
  await shows(page, ["ônibus", GENERAL, NOTICES.autopecas]);
  await press(page, GENERAL);
  await sees(dialog, "1 é do seu ramo");
  await sees(dialog, "O PNCP não respondeu");
});

test("new, saved and dismissed last, and what happens to a saved one is pointed out", async (t) => {
  const page = await fetched(t);
  for (const text of MINE.slice(0, 2)) await press(card(page, text), "Salvar");
  await press(card(page, GENERAL), "Descartar");
  await sees(page.locator("[data-tab=dismissed]"), "1");

  const fresh = tender(7, "Pneus para ambulâncias", { state: "SC", deadline: at(20) });
  await update(page, [
    fresh,
    { ...ROWS[0], deadline: at(4) },
    { ...ROWS[1], situation: 2 },
    ROWS[2],
  ]);
  await page.reload();
  await shows(page, [NOTICES.autopecas, "ambulâncias"]);
  await tab(page, "new");
  await shows(page, ["ambulâncias"]);
  await sees(page, "2 licitações salvas mudaram");
  await press(page, "Ver as salvas");
  await shows(page, [NOTICES.autopecas, "ônibus"]);
  await sees(card(page, "ônibus"), "Esta licitação foi revogada");
  await sees(
    card(page, NOTICES.autopecas),
    `O prazo mudou: era ${day(9).split("-").reverse().join("/")}`,
  );
  await press(card(page, NOTICES.autopecas), "Entendi");

  await update(page, [fresh, ROWS[2]]);
  await sees(card(page, NOTICES.autopecas), "Saiu da lista de abertas antes do prazo");
  assert.match(String((await download(page, "Baixar CSV")).bytes), /Saiu da lista do PNCP/);
  await tab(page, "all");
  await shows(page, ["ambulâncias"]);
  await tab(page, "dismissed");
  await shows(page, [GENERAL]);
});

test("search takes whole words, phrases, OR, exclusion and what is shown, and survives a reload", async (t) => {
  const page = await fetched(t);
  await tab(page, "all");
  const searches = {
    "PNEU frotas": [NOTICES.autopecas],
    '"frota municipal"': [NOTICES.autopecas],
    "onibus OU farmácia": ["ônibus", NOTICES.medicamentos],
    "aquisição -pneus": [GENERAL, NOTICES.medicamentos],
    698.802: [NOTICES.autopecas],
    [day(3).split("-").reverse().join("/")]: [NOTICES.medicamentos],
    "pneus sc": ["ônibus"],
    SP: [],
    medicam: [NOTICES.medicamentos],
  };
  for (const [search, texts] of Object.entries(searches)) {
    await page.getByLabel("Buscar na lista").fill(search);
    await shows(page, texts);
  }
  site.pncp.requests = [];
  await page.reload();
  await shows(page, [NOTICES.medicamentos]);
  assert.deepEqual(site.pncp.requests, []);
});

test("a fetch that is stopped or fails erases nothing, says what is missing and can go on", async (t) => {
  const page = await fetched(t, { expectErrors: true });
  listing([ROWS[0], ...tenders(700, { state: "RS", text: NOTICES.medicamentos }).slice(10)]);
  site.pncp.fault = (url) =>
    url.search.includes("=SC") ? "reset" : url.search.includes("pagina=2") && 503;
  await press(page, "Atualizar");
  await sees(page, "Recebidas 500 de 691");
  await sees(page, "O PNCP não está respondendo");
  await press(page, "Parar");
  await sees(page, "A lista está incompleta");
  await page.reload();
  await shows(page, MINE);
  await sees(page, /Faltam .* de RS e SC/);

  site.pncp.fault = () => undefined;
  await press(page, "Buscar o que falta");
  await shows(page, [NOTICES.autopecas]);
  await sees(page.locator("[data-tab=all]"), "691");
  assert.equal(await page.getByText("A lista está incompleta").count(), 0);

  await update(page, []);
  await sees(page, "Faltam as licitações de hoje de RS.");
  await shows(page, [NOTICES.autopecas]);
});

test("with no PNCP, an example shows the same screens and says that it is one", async (t) => {
  const page = await asSupplier(t, { expectErrors: true });
  site.pncp.fault = () => "reset";
  await press(page, "Ver as minhas licitações");
  await press(page, "Ver um exemplo");
  await sees(page, "Isto é um exemplo");
  await sees(card(page, GENERAL), "Exemplo");
  await card(page, GENERAL).locator(".objeto").click();
  await sees(page.getByRole("dialog"), /(é|são) do seu ramo/);
  await page.keyboard.press("Escape");
  assert.match(String((await download(page, "Baixar boletim (HTML)")).bytes), /são inventadas/);
});

test("downloads are the command's bulletins, and open again with each tender once", async (t) => {
  const pharmacy = { name: "Farma", areas: ["medicamentos"], states: ["RS"] };
  const page = await fetched(t, { profiles: [SUPPLIER, pharmacy] });
  const html = String((await download(page, "Baixar boletim (HTML)")).bytes);
  assert.match(html, /Licitações para Pneus Sul.*&lt;img.*Talvez.*698\.802,50/s);
  const { bytes } = await download(page, "Uma aba por perfil");
  assert.match(unzip(bytes)["xl/workbook.xml"], /name="Pneus Sul".*name="Farma"/);

  await press(card(page, "ônibus"), "Salvar");
  await dropFiles(page, { "boletim.xlsx": bytes });
  await sees(page.getByRole("heading", { level: 1 }), "boletim.xlsx");
  await shows(page, [...MINE, NOTICES.medicamentos]);
  await sees(card(page, "ônibus"), "Salva");
  site.pncp.requests = [];
  await press(page, GENERAL);
  await sees(page, "Buscar os itens no PNCP");
  assert.deepEqual(site.pncp.requests, []);
  await page.keyboard.press("Escape");
  await page.getByLabel("Lista aberta").selectOption({ label: "Todas juntas" });
  await tab(page, "all");
  await shows(page, [...MINE, NOTICES.medicamentos]);
});

test("the single file fetches too, and its policy names no other host", async (t) => {
  const file = join(site.folder, "crivo.html");
  runCrivo("site", "--single-file", "--out", file, "--pncp", site.pncp.url);
  const page = await fetched(t, { url: pathToFileURL(file).href });
  await page.reload();
  await modelReady(page);
  await shows(page, MINE);
  const policy = await page.locator("meta[http-equiv]").getAttribute("content");
  assert.deepEqual(policy.match(/https?:[^ ;]+/g), [site.pncp.url]);
});
