// Drives the command and the page over the files of an `expected.tsv`, and wants both right.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { open } from "crivo/files";
import { crivo } from "../support/paths.mjs";
import { download, dropFiles, noticeBox, passageBox, press, sees } from "./harness.mjs";

/** What the command and the page must say, where a file is refused or read with a note. */
const SAID = {
  "edital.rar": [/RAR archive; unpack/, "RAR"],
  "one-scanned-page.pdf": [/page 1, probably scanned.*OCR/, "página.*1"],
  "scan-with-stamp.pdf": [/probably scanned/, "digitalizad"],
  "api-error.json": [/error reply.*500/, "erro"],
  "no-objeto-column.csv": [/"Contrato", "Fornecedor", "Início", "Valor"/, "coluna"],
  "hidden-cells.xlsx": [/1 hidden row.*Margem interna/, "Margem interna"],
  "unquoted-newline.csv": [/line break.*line 5/, "5"],
};

export function casesIn(folder) {
  const [, ...lines] = readFileSync(join(folder, "expected.tsv"), "utf8").trimEnd().split("\n");
  return lines.map((line) => {
    const [file, notices, first, without] = line.split("\t");
    return { path: join(folder, file), name: basename(file), notices: +notices, first, without };
  });
}

const plain = (text) => text.replace(/\s+/g, " ").trim();

function assertRight(objetos, { notices, first, without }) {
  const holds = (text, phrase) => text.toLowerCase().includes(phrase.toLowerCase());
  assert.equal(objetos.length, notices);
  assert.ok(notices === 0 || holds(objetos[0], first), objetos[0]);
  for (const objeto of objetos) assert.ok(!without || !holds(objeto, without), objeto);
}

function byCommand({ path, name, notices }) {
  const run = spawnSync(crivo, ["classify", path, "--format", "jsonl"], { encoding: "utf8" });
  assert.equal(run.status, notices === 0 ? 1 : 0, run.stderr);
  if (SAID[name]) assert.match(run.stderr, SAID[name][0]);
  const lines = run.stdout.split("\n").filter(Boolean);
  return lines.map((line) => JSON.parse(line));
}

/** The rows of the list in sight, as the workbook that the page gives of it has them. */
export async function takeList(page) {
  const menu = page.locator("#downloads");
  await menu.waitFor();
  const { bytes } = await download(page, "Baixar XLSX");
  await press(page, "Fechar a lista");
  await menu.waitFor({ state: "hidden" });
  return open(bytes);
}

/** Returns the list that the page gave, if the file is one. */
export async function check(page, expected) {
  const { path, name, notices } = expected;
  const answers = byCommand(expected);
  const objetos = answers.map((answer) => plain(answer.objeto.text));
  assertRight(objetos, expected);

  await dropFiles(page, { [name]: readFileSync(path) });
  if (SAID[name]) await sees(page, new RegExp(`${name}.*${SAID[name][1]}`, "is"));
  if (notices === 0) return undefined;
  if (notices > 1) {
    const list = await takeList(page);
    const texts = list.rows.map((row) => plain(row.text));
    assertRight(texts, expected);
    assert.ok(objetos.every((objeto, row) => texts[row].includes(objeto)));
    return list;
  }
  const [{ area, source }] = answers;
  await sees(page, source.part ? basename(source.part) : name);
  await page.locator(`.crivo-answer[data-area="${area}"]:visible`).waitFor();
  const shown = await passageBox(page)
    .or(noticeBox(page))
    .filter({ visible: true })
    .last()
    .inputValue();
  assert.ok(plain(shown).includes(objetos[0]), shown);
  await press(page, "Fechar");
  return undefined;
}
