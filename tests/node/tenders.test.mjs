// `crivo tenders`, against the stand-in for PNCP.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { unzip } from "../browser/zip.mjs";
import { FORMULA, MARKUP, NOTICES } from "../support/notices.mjs";
import { crivo, root } from "../support/paths.mjs";
import { startPncp } from "../support/pncp.mjs";
import { day, tender, tenders } from "../support/pncp-rows.mjs";
import { scratchFolder, writeFiles } from "../support/scratch.mjs";

const CLIENTS = [
  { name: "Pneus São José", areas: ["autopecas"], states: ["RS"], max_value: 500_000 },
  { name: "Farma <Sul>", areas: ["medicamentos"], states: ["RS", "SC"] },
  { name: "Sem nada", words: ["helicóptero"], states: ["SC"] },
];
const ROWS = [
  tender(1, NOTICES.autopecas, { state: "RS", deadline: `${day(9)}T09:00`, value: 14_785.32 }),
  tender(2, `${FORMULA} Pneus para a frota ${MARKUP}`, {
    state: "RS",
    deadline: `${day(2)}T17:30`,
    value: 0,
    platform: "javascript:alert(1)",
  }),
  tender(3, NOTICES.autopecas, { state: "RS", value: 900_000 }),
  tender(4, NOTICES.autopecas, { state: "SC" }),
  tender(5, NOTICES.medicamentos, { state: "SC", deadline: null, value: null }),
  tender(6, NOTICES.autopecas, { state: "RS", value: 10, situation: 2 }),
  tender(7, NOTICES.autopecas, { state: "RS", value: 10, deadline: `${day(-1)}T09:00` }),
  tender(8, NOTICES.medicamentos, { state: "SP" }),
];
const PROFILES = ["--profiles", "clients.json"];
const isSearch = (url) => url.pathname === "/api/search/";

async function setUp(t, rows = ROWS) {
  const pncp = await startPncp(rows);
  t.after(pncp.close);
  const folder = scratchFolder();
  writeFiles(folder, { "clients.json": JSON.stringify({ version: 2, profiles: CLIENTS }) });
  const command = (args) =>
    new Promise((resolve) => {
      execFile(crivo, args, { cwd: folder, maxBuffer: 2 ** 28 }, (error, stdout, stderr) =>
        resolve({ code: error?.code ?? 0, stdout, stderr }),
      );
    });
  const run = (...args) => command(["tenders", "--pncp", pncp.url, ...args]);
  async function lines(...args) {
    const { code, stdout, stderr } = await run("--format", "jsonl", ...args);
    assert.equal(code, 0, stderr);
    return stdout.split("\n").filter(Boolean).map(JSON.parse);
  }
  const read = (name, encoding = "utf8") => readFileSync(join(folder, name), encoding);
  return { pncp, folder, command, run, lines, read };
}

const numbers = (lines) => lines.map((line) => Number(line.tender.id.slice(17, 23)));

test("a line is the answer and its tender, and each profile has its own limits", async (t) => {
  const { pncp, lines } = await setUp(t);
  const found = await lines(...PROFILES);
  assert.deepEqual(numbers(found), [2, 1, 5]);
  const { area, objeto, matches, tender } = found[1];
  assert.deepEqual([area, objeto.text], ["autopecas", NOTICES.autopecas]);
  assert.deepEqual(matches, [{ profile: "Pneus São José", level: "yes" }]);
  const { id, url, buyer, state, city, modality, deadline, value } = tender;
  assert.deepEqual(
    [id, url, buyer, state, city, modality, deadline, value],
    [
      "10000000000001-1-000001/2026",
      "https://pncp.gov.br/app/editais/10000000000001/2026/1",
      ROWS[0].buyer,
      "RS",
      ROWS[0].city,
      "Dispensa",
      ROWS[0].deadline,
      14_785.32,
    ],
  );
  assert.deepEqual([found[0].tender.value, found[2].tender.value], ["confidential", null]);
  assert.deepEqual(pncp.requests.map((url) => url.searchParams.get("ufs")).sort(), ["RS", "SC"]);
  assert.deepEqual(numbers(await lines("--state", "sc, São Paulo")), [4, 8, 5]);
});

test("resets, cuts, hangs and shifting pages lose no tender and repeat none", async (t) => {
  const rows = tenders(1200, { state: "SP" });
  const { pncp, lines } = await setUp(t, rows);
  const faults = [undefined, "reset", undefined, "cut", undefined, "hang"];
  pncp.fault = () => {
    if (pncp.requests.length === 2) pncp.rows = [rows[700], ...rows.toSpliced(700, 1)];
    return faults.shift();
  };
  const found = numbers(await lines("--state", "SP", "--timeout", "2"));
  assert.deepEqual(new Set(found), new Set(rows.map((row) => row.number)));
  assert.equal(found.length, 1200);
});

test("the consultation gives the same result while the search is down", async (t) => {
  const { pncp, lines } = await setUp(t, [
    ...ROWS.toSpliced(4, 1),
    ...tenders(130, { state: "RS" }).slice(10),
  ]);
  const args = ["--state", "RS,SC,AP", "--retries", "0"];
  const expected = await lines(...args);
  pncp.fault = (url) => isSearch(url) && 503;
  assert.deepEqual(await lines(...args), expected);
});

test("--seen sends each client what is new or changed for him, once", async (t) => {
  const { pncp, folder, lines } = await setUp(t);
  const news = async () =>
    (await lines(...PROFILES, "--seen", "seen.json")).map((line) => [
      ...numbers([line]),
      line.news,
      ...line.matches.map((match) => match.profile),
    ]);
  assert.equal((await news()).length, 3);
  assert.deepEqual(await news(), []);

  pncp.rows = [
    { ...ROWS[0], deadline: `${day(3)}T10:00` },
    { ...ROWS[1], situation: 2 },
    ...ROWS.slice(2),
  ];
  const newcomer = { name: "Outra", words: ["medicamento"], states: ["SC"] };
  writeFiles(folder, { "clients.json": JSON.stringify([newcomer, ...CLIENTS]) });
  assert.deepEqual(await news(), [
    [2, "status", "Pneus São José"],
    [1, "deadline", "Pneus São José"],
    [5, "new", "Outra"],
  ]);
  assert.deepEqual(await news(), []);
});

test("a --seen file of version 1 is understood", async (t) => {
  const { folder, lines } = await setUp(t, [ROWS[0]]);
  const sent = {
    listed: day(-1),
    status: "published",
    deadline: ROWS[0].deadline,
    value: 1,
    objeto: 0,
    to: [1],
  };
  const seen = {
    crivo_seen: 1,
    clients: ["Outra", CLIENTS[0].name],
    tenders: { [ROWS[0].id]: sent },
  };
  writeFiles(folder, { "seen.json": JSON.stringify(seen) });
  assert.equal((await lines(...PROFILES, "--seen", "seen.json"))[0].news, "value");
});

test("a change reaches whoever was sent the tender, though it no longer fits him", async (t) => {
  const { pncp, lines } = await setUp(t);
  const news = async () =>
    (await lines(...PROFILES, "--seen", "seen.json")).map((line) => line.news);
  await news();
  pncp.rows = [
    { ...ROWS[1], text: "REVOGADO", situation: 2 },
    { ...ROWS[0], value: 900_000 },
    { ...ROWS[4], deadline: `${day(-1)}T09:00` },
  ];
  assert.deepEqual(await news(), ["deadline", "status", "value"]);
  assert.deepEqual(await news(), []);
});

test("a result that is not whole says so, exits 1 and replaces nothing", async (t) => {
  const { pncp, folder, run, read } = await setUp(t);
  const args = [...PROFILES, "--retries", "0", "--out", "out.html"];
  assert.equal((await run(...args)).code, 0);
  const good = read("out.html");

  pncp.fault = (url) => url.search.includes("=SC") && 503;
  const partial = await run(...args, "--seen", "seen.json");
  assert.equal(partial.code, 1);
  assert.match(partial.stderr, /SC: all tenders are missing, because the reply was HTTP 503/);
  assert.match(read("out.partial.html"), /Lista incompleta: faltam licitações de SC/);

  pncp.fault = () => "reset";
  assert.match((await run(...args, "--seen", "seen.json")).stderr, /nothing was written/);
  assert.equal(read("out.html"), good);
  assert.ok(!existsSync(join(folder, "seen.json")));

  pncp.fault = () => undefined;
  assert.equal((await run(...args)).code, 0);
  assert.ok(!existsSync(join(folder, "out.partial.html")));
});

test("bad arguments are refused before anything is asked or written", async (t) => {
  const { pncp, folder, run, read } = await setUp(t);
  writeFiles(folder, { "bad.json": '[{"name": "A", "areas": ["autopessas"]}]', "notes.txt": "x" });
  writeFiles(folder, {
    "twins.json": '[{name: "J.M.", words: "a b"}, {name: "J M", words: "pneu"}]',
  });
  const cases = [
    [["--profiles", "twins.json", "--out", "today/"], /"J.M." and "J M" would both get/],
    [["--state", "RX"], /"RX" is not a state/],
    [["--profiles", "bad.json"], /profile 1, "A": .* the nearest is "autopecas"/],
    [["--seen", "notes.txt"], /not a file that --seen wrote/],
    [["--out", "no/such/a.csv", "--seen", "seen.json"], /there is no folder/],
    [[...PROFILES, "--seen", "clients.json"], /is being read/],
    [["--out", "a.csv", "--seen", "a.csv"], /name the same file/],
  ];
  for (const [args, message] of cases) {
    const { code, stderr } = await run(...args);
    assert.equal(code, 1);
    assert.match(stderr, message);
  }
  assert.deepEqual([pncp.requests, read("notes.txt")], [[], "x"]);
});

test("a folder gets a page for each client, in which text stays text", async (t) => {
  const { folder, run, read } = await setUp(t);
  assert.equal((await run(...PROFILES, "--out", "today/")).code, 0);
  const names = ["farma-sul.html", "pneus-sao-jose.html", "sem-nada.html"];
  assert.deepEqual(readdirSync(join(folder, "today")), names);
  const [pharmacy, tyres, nothing] = names.map((name) => read(`today/${name}`));
  assert.match(pharmacy, /<h1>Licitações para Farma &lt;Sul&gt;/);
  assert.match(tyres, /&lt;img.*Sigiloso.*R\$ 14\.785,32.*href="https:\/\/pncp\.gov\.br\/app\//s);
  assert.doesNotMatch(tyres, /<img|javascript:|Farma/);
  assert.match(nothing, /Nenhuma licitação/);
});

test("sheets name their client, have links and no formula, and can be read again", async (t) => {
  const { command, run, read } = await setUp(t);
  for (const out of ["a.xlsx", "a.csv", "a.jsonl"]) {
    assert.equal((await run(...PROFILES, "--out", out)).code, 0);
    const again = await command(["classify", out, ...PROFILES, "--format", "jsonl"]);
    const matches = again.stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).matches[0].profile);
    assert.deepEqual(matches.sort(), ["Farma <Sul>", "Pneus São José", "Pneus São José"], out);
  }
  const parts = unzip(read("a.xlsx", null));
  assert.match(parts["xl/workbook.xml"], /name="Pneus São José"/);
  assert.match(Object.values(parts).join(), /Licitações para Pneus São José/);
  assert.match(parts["xl/worksheets/_rels/sheet1.xml.rels"], /pncp\.gov\.br\/app\/editais/);
  assert.doesNotMatch(Object.values(parts).join(), /<f>|javascript:/);
  assert.doesNotMatch(read("a.csv"), /(^|;)"?=1/m);
});

test("the manual's commands work", async (t) => {
  const { folder, run } = await setUp(t);
  const manual = readFileSync(join(root, "docs/tenders.md"), "utf8");
  const [, name, profiles] = /title="(.+?)"\n(.*?)```/s.exec(manual);
  writeFiles(folder, { [name]: profiles });
  const commands = [...manual.matchAll(/^crivo tenders (.*)$/gm)];
  assert.ok(commands.length >= 3);
  for (const [line, args] of commands) assert.equal((await run(...args.split(" "))).code, 0, line);
});
