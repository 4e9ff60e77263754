// Measures the readers and the XLSX writer: `node benches/files.mjs CRIVO`, where CRIVO is a release
// build of the command. It needs pdftotext, GNU time, Chromium and a built dist/.

import { execFileSync, spawnSync } from "node:child_process";
import { closeSync, openSync, writeFileSync, writeSync } from "node:fs";
import { join, resolve } from "node:path";
import { edital, pdfOf, printPdf, TYRES } from "../tests/browser/documents.mjs";
import { launchChromium } from "../tests/support/browser.mjs";
import { NOTICES } from "../tests/support/notices.mjs";
import { scratchFolder } from "../tests/support/scratch.mjs";
import { serve } from "../tests/support/server.mjs";
import { openTab } from "./bare-chromium.mjs";
import { median, writeSite } from "./timing.mjs";

const TURNS = 3;
const crivo = resolve(process.argv[2] ?? "target/release/crivo");
const folder = scratchFolder();
const at = (name) => join(folder, name);

/** The medians of a command's seconds, its seconds of CPU and its peak memory in MB. */
function measure(command, turns = TURNS) {
  const runs = Array.from({ length: turns }, () => {
    const options = { stdio: ["ignore", "ignore", "pipe"], encoding: "utf8" };
    const run = spawnSync("time", ["-f", "%e %U %S %M", ...command], options);
    if (run.status !== 0) throw new Error(run.stderr ?? run.error);
    const [wall, user, system, peak] = run.stderr.trim().split("\n").at(-1).split(" ").map(Number);
    return { wall, cpu: user + system, peak: (peak * 1024) / 1e6 };
  });
  const of = (key) => median(runs.map((run) => run[key]));
  return { wall: of("wall"), cpu: of("cpu"), peak: of("peak") };
}

function report(what, { wall, cpu, peak }) {
  console.log(`${what}: ${wall.toFixed(2)} s, ${cpu.toFixed(2)} s of CPU, ${peak.toFixed(0)} MB`);
}

const classify = (name, ...flags) => [crivo, "classify", at(name), ...flags];

async function pdfs(browser) {
  const paragraphs = (clauses) => `<p>${edital(TYRES, clauses).join("<p>")}`;
  writeFileSync(at("printed.pdf"), await printPdf(browser, paragraphs(2000)));
  const text = execFileSync("pdftotext", [at("printed.pdf"), "-"], { encoding: "utf8" });
  const pages = text.split("\f").length - 1;
  report(`pdftotext, ${pages} pages`, measure(["pdftotext", at("printed.pdf"), "-"]));
  report(`crivo classify, ${pages} pages`, measure(classify("printed.pdf")));
  report("crivo classify, one sentence", measure([crivo, "classify", "--text", TYRES]));
  const line = "BT /F 9 Tf 9 50 Td (O licitante responde pelas declaracoes que fizer.) Tj ET";
  for (const count of [1000, 10_000]) {
    writeFileSync(at("lines.pdf"), pdfOf(line, count));
    report(`crivo classify, ${count} one-line pages`, measure(classify("lines.pdf")));
  }
}

/** Writes `ROWS.csv` with six columns, and measures its way to `ROWS.xlsx`. */
function toWorkbook(rows) {
  const [texts, file] = [Object.values(NOTICES), openSync(at(`${rows}.csv`), "w")];
  writeSync(file, "Processo;Órgão;UF;Objeto;Valor;Abertura\n");
  const row = (n) =>
    `${n}/2030;Prefeitura ${n % 5000};SP;${texts[n % texts.length]}, lote ${n};${n},50;${1 + (n % 28)}/07/2030\n`;
  for (let first = 0; first < rows; first += 10_000) {
    writeSync(file, Array.from({ length: 10_000 }, (_, n) => row(first + n)).join(""));
  }
  closeSync(file);
  report(`${rows} rows to XLSX`, measure(classify(`${rows}.csv`, "--out", at(`${rows}.xlsx`)), 1));
}

/** From choosing the file to the last row's answer, with the page and its model loaded. */
async function openOnPage(name, rows) {
  const host = await serve(writeSite(crivo));
  const [page, command] = [[], []];
  for (let turn = 0; turn < TURNS; turn++) {
    const tab = await openTab(host.url);
    await tab.until(() => document.body.textContent.includes("Pronto para usar sem internet"));
    const start = performance.now();
    await tab.choose(at(name));
    await tab.until(
      (count) => document.querySelector("#count").textContent.startsWith(count),
      rows.toLocaleString("pt-BR"),
    );
    page.push((performance.now() - start) / 1000);
    await tab.close();
    command.push(measure(classify(name, "--format", "jsonl"), 1).wall);
  }
  await host.close();
  const [ours, theirs] = [page, command].map((times) => median(times).toFixed(2));
  console.log(`${name} by turns: the page ${ours} s, the command ${theirs} s`);
}

const browser = await launchChromium();
await pdfs(browser);
await browser.close();
for (const rows of [10_000, 100_000, 1_000_000]) toWorkbook(rows);
for (const name of ["10000.xlsx", "100000.xlsx"]) {
  report(`crivo classify, ${name}`, measure(classify(name, "--format", "jsonl")));
}
await openOnPage("100000.xlsx", 100_000);
