// Times the training of a user's categories on the page beside the command, and compares their models.
// Usage: node benches/categories.mjs CRIVO CORPUS_FOLDER

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { download, goTo, modelReady, openFiles, press, sees } from "../tests/browser/harness.mjs";
import { launchChromium } from "../tests/support/browser.mjs";
import { scratchFolder } from "../tests/support/scratch.mjs";
import { serve } from "../tests/support/server.mjs";
import { report, seconds, writeSite } from "./timing.mjs";

const RUNS = 3;
const [crivo, corpus] = process.argv.slice(2).map((path) => resolve(path));
const folder = scratchFolder();
const run = (...args) =>
  execFileSync(crivo, args, { cwd: folder, encoding: "utf8", maxBuffer: 1e8, stdio: "pipe" });

function table(name) {
  const lines = readFileSync(join(corpus, name), "utf8").trim().split("\n");
  const [header, ...rows] = lines.map((line) => line.split("\t"));
  return rows.map((cells) => Object.fromEntries(header.map((name, at) => [name, cells[at]])));
}

/** Rows spread over the training notices, under their areas or their sectors. */
function sheet(count, label) {
  const areas = new Map(table("areas.tsv").map((area) => [area.area, area]));
  const rows = table("train.tsv").filter(({ text }) => !text.includes('"'));
  const picked = Array.from(
    { length: count },
    (_, at) => rows[Math.floor((at * rows.length) / count)],
  );
  return ["text\tlabel", ...picked.map((row) => `${row.text}\t${areas.get(row.area)[label]}`)].join(
    "\n",
  );
}

/** The seconds from the press until the model is in use. It leaves the model and its examples. */
async function trainOnPage(browser, url, examples) {
  const page = await (await browser.newContext({ serviceWorkers: "block" })).newPage();
  page.setDefaultTimeout(300_000);
  await page.goto(url);
  await modelReady(page);
  await goTo(page, "Categorias");
  await openFiles(page, { "exemplos.tsv": examples }, "Importar planilha");
  await sees(page, "exemplos importados");
  const taken = await seconds(async () => {
    await press(page, "Treinar e usar");
    await page.waitForFunction(() => document.body.textContent.includes("Acerta cerca de"));
  });
  writeFileSync(join(folder, "examples.csv"), (await download(page, "Baixar exemplos")).bytes);
  writeFileSync(join(folder, "page.crivo"), (await download(page, "Baixar o modelo")).bytes);
  await page.context().close();
  return taken;
}

function answers(model) {
  const notices = join(corpus, "dev.tsv");
  const lines = run("classify", notices, "--model", model, "--format", "jsonl").trim().split("\n");
  return lines.map((line) => JSON.parse(line)).map(({ area, review }) => `${area} ${review}`);
}

const [browser, host] = await Promise.all([launchChromium(), serve(writeSite(crivo))]);
for (const count of [1000, 20_000]) {
  for (const label of ["sector", "area"]) {
    const [examples, page, command] = [sheet(count, label), [], []];
    for (let turn = 0; turn < RUNS; turn++) {
      page.push(await trainOnPage(browser, host.url, examples));
      command.push(await seconds(() => run("train", "examples.csv", "--out", "command.crivo")));
    }
    report(`${count} examples by ${label}, the page`, page, "s");
    report("  the command", command, "s");
    const [ours, theirs] = ["page.crivo", "command.crivo"].map(answers);
    const alike = ours.filter((answer, at) => answer === theirs[at]).length;
    console.log(`  the same answer and mark for ${alike} of ${ours.length} other notices`);
  }
}
await Promise.all([browser.close(), host.close()]);
