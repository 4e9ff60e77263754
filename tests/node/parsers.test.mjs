// Properties of the parsers that the page has of its own, on generated input.

import assert from "node:assert/strict";
import { test } from "node:test";
import { forAll } from "../support/fuzz.mjs";
import { importSource } from "../support/source.mjs";

const page = await importSource(
  "page/format",
  "page/list/columns",
  "page/list/query",
  "page/list/values",
  "page/state/corrections",
  "page/state/profiles",
);
const { fold, formatDate, parseAmount, parseDate, parseState } = page;

const PIECES = [
  ..."0123456789.,/- :()eº\t\n\0\u00a0\u0301\u0323\ufeffİ🚚",
  ..."R$|mil|milhões|bi| reais| de |fev|julho|31|02|000|2030|e+|999|SP|Pará|constructor".split("|"),
  "\ud800",
  "\udc00",
];
const noise = ({ some, pick }) => some(10, () => pick(PIECES)).join("");

function isRealDate(date) {
  const [day, month, year] = formatDate(date).split("/").map(Number);
  return new Date(year, month - 1, day).getDate() === day;
}

test("any cell reads as a finite amount, a real date and a state, or as none", (t) =>
  forAll(t, (random) => {
    const cell = noise(random);
    const [amount, date] = [parseAmount(cell, random.below(2)), parseDate(cell, random.below(2))];
    assert.ok(Number.isNaN(amount) || Number.isFinite(amount), cell);
    assert.ok(Number.isNaN(date) || isRealDate(date), cell);
    assert.match(parseState(cell) ?? "SP", /^[A-Z]{2}$/);
    assert.equal(fold(fold(cell)), fold(cell));
  }));

const reais = new Intl.NumberFormat("pt-BR", { style: "currency", currency: "BRL" });
const english = new Intl.NumberFormat("en", { minimumFractionDigits: 2 });

test("an amount reads back exactly, however it is written", (t) =>
  forAll(t, ({ below }) => {
    const amount = (below(10 ** (1 + below(12))) + 1) / 100;
    for (const cell of [reais.format(amount), english.format(amount), amount.toFixed(2)]) {
      assert.equal(parseAmount(cell), amount, cell);
    }
    const hundredths = below(100_000);
    const short = (hundredths / 100).toFixed(2).replace(".", ",");
    assert.equal(parseAmount(`${short} mil`), hundredths * 10, short);
    assert.equal(parseAmount(`${short} milhões`), hundredths * 10_000, short);
  }));

const dateFormats = ["short", "medium", "long", "full"].map(
  (dateStyle) => new Intl.DateTimeFormat("pt-BR", { dateStyle, timeZone: "UTC" }),
);

test("a date reads back, however it is written", (t) =>
  forAll(t, ({ below }) => {
    const date = new Date(Date.UTC(1990, 0, 1 + below(40_000), below(24)));
    const expected = Number(date.toISOString().slice(0, 10).replaceAll("-", ""));
    for (const cell of [date.toISOString(), ...dateFormats.map(({ format }) => format(date))]) {
      assert.equal(parseDate(cell), expected, cell);
    }
  }));

test("a column of anything gives values of one type", (t) =>
  forAll(t, (random) => {
    const rows = random.some(6, () => [noise(random)]);
    const column = new page.Column(random.pick(["Valor", "Data", "UF", ""]), 0, rows);
    for (const cells of [...rows, []]) {
      assert.equal(typeof column.value(cells), column.isNumeric ? "number" : "string");
      assert.doesNotMatch(column.display(cells), /NaN|∞|undefined/);
    }
  }));

test("a row is found by its own cells, in any order and in capitals", (t) =>
  forAll(t, async (random) => {
    const cells = random.some(3, () => noise(random));
    const row = { cells, haystack: fold(cells.join(" ")), answer: { area: "a" } };
    const found = (search) => {
      const query = { ...page.emptyQuery(), words: page.searchWords(search) };
      return page.select([row], query).next().value.rows.length;
    };
    assert.equal(found(cells.toReversed().join("  ").toUpperCase()), 1);
    assert.equal(found(`${cells.join(" ")} xyz`), 0);
  }));

// Work that grew with the square of these lengths would take many minutes.
test("a cell of a million characters is read like any other", () => {
  for (const unit of ["1", "1.", "1,", "1 ", " ", "-", "a", "1/", ",1 ", "\u0301\u0323\u05b0"]) {
    const cell = `1${unit.repeat(1_000_000 / unit.length)}!`;
    assert.ok(Number.isNaN(parseAmount(cell)), unit);
    assert.ok(Number.isNaN(parseDate(`!${cell}`)), unit);
    assert.equal(parseState(cell), undefined, unit);
    assert.equal(page.searchWords(cell)[0][0], "1", unit);
  }
});

const KEYS = "profiles active name areas text area length toString valueOf __proto__".split(" ");

/** Any JSON value, with the stored formats' own keys among those of its objects. */
function json(random, depth = 4) {
  const { below, pick, some } = random;
  const inner = () => json(random, depth - 1);
  switch (depth > 0 ? below(6) : 0) {
    case 0:
      return pick([null, true, 0, 1, -1, 0.5, 1e300, "", " ", "1", noise(random)]);
    case 1:
      return some(3, inner);
    case 2:
      return { profiles: some(2, inner), active: inner() };
    case 3:
      return { name: noise(random), areas: some(2, inner), text: noise(random), area: "a" };
    default:
      return Object.fromEntries(some(3, () => [pick(KEYS), inner()]));
  }
}

test("whatever is stored revives as sound profiles and corrections", (t) => {
  let stored;
  const localStorage = { getItem: () => stored };
  Object.assign(globalThis, { localStorage, addEventListener() {} });
  const isText = (value) => typeof value === "string";
  return forAll(t, (random) => {
    stored = JSON.stringify({ version: random.pick([1, 1, 1, json(random)]), data: json(random) });
    if (random.below(10) === 0) stored = stored.slice(0, random.below(stored.length));
    const profiles = new page.Profiles();
    assert.ok(profiles.all.includes(profiles.active), stored);
    for (const { name, areas } of profiles.all) assert.ok([name, ...areas].every(isText), stored);
    const corrections = new page.Corrections();
    for (const { text, area } of corrections.all) {
      assert.equal(corrections.areaOf(fold(text)), area, stored);
    }
    assert.equal(corrections.areaOf(""), undefined, stored);
  });
});
