// What holds for any search and any backup. FUZZ_SECONDS goes on trying each for that long.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import fc from "fast-check";
import { root } from "../support/paths.mjs";
import { LIST_CSV } from "./documents.mjs";
import { dropFiles, goTo, modelReady, sees, useSite } from "./harness.mjs";

const site = useSite();
const seconds = Number(process.env.FUZZ_SECONDS ?? 0);
const tries = (numRuns) =>
  seconds
    ? { numRuns: 1e9, interruptAfterTimeLimit: 1000 * seconds }
    : { numRuns, seed: 1, endOnFailure: true };

const word = fc.constantFrom("aquisição", "PNEUS", "de", "remédio", "sp", "pav*", '"de pneus"');
const sign = fc.constantFrom(" ", " ", '"', "“", "-", "|", " OU ", "*", "\\", "(", ".");
const piece = fc.oneof(word, sign, fc.string({ unit: "binary", maxLength: 3 }));
const search = fc.array(piece, { maxLength: 8 }).map((pieces) => pieces.join(""));

/** In the page: how many rows a search finds. A short list is filtered before the next task. */
async function found(text) {
  const box = Object.assign(document.querySelector("#search"), { value: text });
  box.dispatchEvent(new Event("input"));
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return Number(document.querySelector("[data-tab=all] b").textContent);
}

test("a search finds no more rows for being narrowed, and no fewer for being widened", async (t) => {
  const page = await site.visit(t);
  await dropFiles(page, { "editais.csv": LIST_CSV });
  await sees(page, /^5 editais/);
  assert.equal(await page.evaluate(found, "pneus"), 1);
  const holds = async (text, other) => {
    // The final space keeps the last word from being taken as half typed.
    const count = (...parts) => page.evaluate(found, `${parts.join(" ")} `);
    const alone = await count(other);
    assert.ok((await count(other, "aquisição", text)) <= alone);
    assert.ok((await count(other, `"${text.replace(/["“”]/g, "")}"`)) <= alone);
    assert.ok((await count(other, "OU", `"${text.replace(/["“”]/g, "")}"`)) >= alone);
  };
  await fc.assert(fc.asyncProperty(search, word, holds), tries(15));
});

const BACKUP = JSON.parse(readFileSync(join(root, "tests/fixtures/page/backup-1.json"), "utf8"));

const pathsIn = (value) =>
  Object.entries(typeof value === "object" ? (value ?? {}) : {}).flatMap(([key, inner]) => [
    [key],
    ...pathsIn(inner).map((path) => [key, ...path]),
  ]);

test("a backup with any one value changed is restored or refused, and every screen still opens", async (t) => {
  const page = await site.visit(t);
  const path = fc.constantFrom(...pathsIn(BACKUP).slice(1));
  const holds = async (keys, value) => {
    const backup = structuredClone(BACKUP);
    keys.slice(0, -1).reduce((inner, key) => inner[key], backup)[keys.at(-1)] = value;
    await dropFiles(page, { "copia.json": JSON.stringify(backup) });
    await sees(page, /Cópia restaurada|Não foi possível restaurar/);
    await page.reload();
    await modelReady(page);
    for (const screen of ["Minhas áreas", "Correções", "Categorias", "Sobre"]) {
      await goTo(page, screen);
      await page.getByRole("region", { name: screen, exact: true }).locator("h1").waitFor();
    }
  };
  await fc.assert(fc.asyncProperty(path, fc.jsonValue({ maxDepth: 1 }), holds), tries(6));
});
