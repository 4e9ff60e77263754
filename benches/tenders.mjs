// Times a day's tenders through the command and the page, against the stand-in for PNCP.
// Usage: node benches/tenders.mjs CRIVO CORPUS_FOLDER [command|page]

import { execFile, fork } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { promisify } from "node:util";
import { startPncp } from "../tests/support/pncp.mjs";
import { tenders } from "../tests/support/pncp-rows.mjs";
import { scratchFolder, writeFiles } from "../tests/support/scratch.mjs";
import { serve } from "../tests/support/server.mjs";
import { openTab } from "./bare-chromium.mjs";
import { report, seconds, writeSite } from "./timing.mjs";

const COUNT = 38_000;
const RUNS = 3;
const [crivo, corpus, only] = [resolve(process.argv[2]), ...process.argv.slice(3)];
const run = promisify(execFile);

/** The first column of a table of the corpus. */
function firstColumn(name) {
  const [, ...lines] = readFileSync(join(corpus, name), "utf8").trim().split("\n");
  return lines.map((line) => line.split("\t")[0]);
}

/** What any client must do: fetch the same pages, four states at a time, and parse them. */
async function download(address, states) {
  const left = [...states];
  const reader = async () => {
    for (let state = left.pop(); state; state = left.pop()) {
      for (let page = 1, total = 1; 500 * (page - 1) < total; page++) {
        const query = `status=recebendo_proposta&ufs=${state}&tam_pagina=500&pagina=${page}`;
        ({ total } = await (await fetch(`${address}/api/search/?${query}`)).json());
      }
    }
  };
  await Promise.all(Array.from({ length: 4 }, reader));
}

/** Each has two niches, a word, an exclusion, three states and a ceiling. */
function profiles(count, states) {
  const niches = firstColumn("niches.tsv");
  const words = ["frota", "merenda", "quadra poliesportiva", "creche", "ambulância", "poço"];
  return Array.from({ length: count }, (_, at) => ({
    name: `Cliente ${at + 1}`,
    niches: [at, 7 * at + 3].map((place) => niches[place % niches.length]),
    words: [words[at % words.length]],
    without: ["locação"],
    states: [at, at + 5, at + 11].map((place) => states[place % states.length]),
    max_value: 1_000_000,
  }));
}

async function timeCommand(address, states, folder) {
  const cases = [
    [50, "a.jsonl"],
    [500, "a.jsonl"],
    [5000, "a.jsonl"],
    [500, "pages/"],
    [500, "a.xlsx"],
  ];
  for (const [count, out] of cases) {
    writeFiles(folder, { "profiles.json": JSON.stringify({ profiles: profiles(count, states) }) });
    const args = ["tenders", "--pncp", address, "--profiles", "profiles.json", "--out", out];
    const times = [];
    for (let turn = 0; turn < RUNS; turn++) {
      times.push(await seconds(() => run(crivo, args, { cwd: folder })));
    }
    report(`The command, ${count} profiles, --out ${out}`, times, "s");
  }
}

/** In the page: milliseconds from an action to the frame after the count of rows has changed. */
async function respond([selector, text]) {
  // A tab changes the line under it. A filter changes that line at once, and the tabs when it is done.
  const watched = selector.includes("data-tab") ? "#count" : "[data-tab=all]";
  const [control, count] = [selector, watched].map((one) => document.querySelector(one));
  const changed = new Promise((resolve) => {
    new MutationObserver(resolve).observe(count, {
      subtree: true,
      characterData: true,
      childList: true,
    });
  });
  const began = performance.now();
  if (text === undefined) control.click();
  else Object.assign(control, { value: text }).dispatchEvent(new Event("input"));
  await changed;
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return performance.now() - began;
}

/** In the page: presses the button or the link with this text. False if there is none yet. */
function press(text) {
  const found = [...document.querySelectorAll("button, a")].find((it) => it.textContent === text);
  found?.click();
  return !!found;
}

async function visit(url, folder) {
  const tab = await openTab(url);
  await tab.until(() => document.body.dataset.model === "ready");
  await tab.choose(join(folder, "one.json"));
  await tab.until(() => document.body.textContent.includes("1 perfil importado"));
  await tab.evaluate(() => {
    document.querySelector("nav a").click();
    globalThis.longest = 0;
    new PerformanceObserver((tasks) => {
      const durations = tasks.getEntries().map((it) => it.duration);
      globalThis.longest = Math.max(globalThis.longest, ...durations);
    }).observe({ type: "longtask" });
  });
  const showsAll = () =>
    tab.until(
      (text) =>
        !globalThis.isLeaving &&
        document.querySelector("[data-tab=all] b")?.textContent === text &&
        !document.querySelector(".task"),
      COUNT.toLocaleString("pt-BR"),
    );

  const fetching = await seconds(async () => {
    await tab.until(press, "Ver as minhas licitações");
    await showsAll();
  });
  await pause(3000);
  const actions = [
    ["[data-tab=all]"],
    ["#search", "merenda OU pneu -locação"],
    ["#search", '"material de limpeza"'],
    ["#search", ""],
    [".filter.state input"],
    [".bar"],
    [".bar"],
    [".filter.state input"],
  ];
  const filters = [];
  for (const action of actions) filters.push(await tab.evaluate(respond, action));
  const task = await tab.evaluate(() => globalThis.longest);
  const memory = await tab.peakMemory();
  const reload = await seconds(async () => {
    await tab.evaluate(() => {
      globalThis.isLeaving = true;
      setTimeout(() => location.reload());
    });
    await showsAll();
  });
  await tab.close();
  return { fetching, filter: Math.max(...filters), task, ...memory, reload };
}

async function timePage(address, folder) {
  const one = { name: "Uma empresa", niches: ["pneus", "carnes"], words: ["recapagem"] };
  writeFiles(folder, { "one.json": JSON.stringify({ version: 2, profiles: [one] }) });
  const host = await serve(writeSite(crivo, "--pncp", address));
  const visits = [];
  for (let turn = 0; turn < RUNS; turn++) visits.push(await visit(host.url, folder));
  await host.close();
  const of = (figure) => visits.map((one) => one[figure]);
  report("The page: fetched, classified and stored", of("fetching"), "s");
  report("The page: peak memory of its own", of("own"), "MB");
  report("The page: the same with the browser's shared code", of("resident"), "MB");
  report("The page: longest task on the main thread (0 is none over 50)", of("task"), "ms");
  report("The page: slowest of eight filters", of("filter"), "ms");
  report("The page: reload", of("reload"), "s");
}

if (process.send) {
  // The stand-in has a process of its own, so that it never waits for what is being timed.
  const rows = tenders(COUNT, {}, firstColumn("train.tsv"));
  const states = [...new Set(rows.map(({ state }) => state))];
  process.send({ address: (await startPncp(rows)).url, states });
  process.on("disconnect", () => process.exit());
} else {
  const standIn = fork(import.meta.filename, process.argv.slice(2));
  const [{ address, states }] = await once(standIn, "message");
  const folder = scratchFolder();
  await download(address, states);
  const times = [];
  for (let turn = 0; turn < RUNS; turn++)
    times.push(await seconds(() => download(address, states)));
  report("Node, only fetching and parsing the same pages", times, "s");
  if (only !== "page") await timeCommand(address, states, folder);
  if (only !== "command") await timePage(address, folder);
  standIn.disconnect();
}
