import assert from "node:assert/strict";
import { test } from "node:test";
import { importSource } from "../support/source.mjs";

const { Column, inSlices, keyColumns, mergeSort, parseAmount, parseDate, parseState } =
  await importSource("page/interim/old-values", "page/interim/old-columns", "page/list/slices");

const column = (name, cells) =>
  new Column(
    name,
    0,
    cells.map((cell) => [cell]),
  );
const valuesOf = (name, cells) => cells.map((cell) => column(name, cells).value([cell]));

test("amounts are read in each usual spelling", () => {
  const spellings = [
    "R$ 1.234,50",
    "R$\u00a01234,5",
    "1234,5000",
    "1234.5",
    "1,234.50",
    "1 234,50",
    "1,2345E+03",
  ];
  for (const cell of spellings) assert.equal(parseAmount(cell), 1234.5, cell);
  for (const cell of ["1.500.000", "1,5 milhão", "R$ 1500 mil", "1,500,000"])
    assert.equal(parseAmount(cell), 1.5e6, cell);
  assert.equal(parseAmount("-R$ 3,00"), -3);
  assert.equal(parseAmount("131,17 milhões"), 131_170_000);
  for (const cell of ["", "sigiloso", "13 / 2022", "1,2,3", "R$", "13e+22030"])
    assert.ok(Number.isNaN(parseAmount(cell)), cell);
});

test("the rest of a column settles whether 1.234 is a thousand", () => {
  assert.deepEqual(valuesOf("Valor", ["1.234", "80,50"]), [1234, 80.5]);
  assert.deepEqual(valuesOf("Valor", ["1.234", "500"]), [1234, 500]);
  assert.deepEqual(valuesOf("Valor", ["1.234", "80.5"]), [1.234, 80.5]);
});

test("dates are read in each usual spelling", () => {
  for (const cell of [
    "04/07/2030",
    "4/7/30",
    "04.07.2030",
    "04-07-2030 09:30",
    "04/07/2030 às 13h00",
    "04/07/2030 - 9h",
    "2030-07-04T23:30:00",
    "20300704",
    "4 de julho de 2030",
    "quinta-feira, 4 de Julho de 2030",
    "04/JUL/30",
  ]) {
    assert.equal(parseDate(cell), 20300704, cell);
  }
  assert.equal(parseDate("1º de março de 2030"), 20300301);
  for (const cell of [
    "",
    "a definir",
    "13/2030",
    "40/07/2030",
    "31/02/2030",
    "1.234,56",
    "1.23.456",
  ]) {
    assert.ok(Number.isNaN(parseDate(cell)), cell);
  }
});

test("the month comes first only in a column that makes no sense otherwise", () => {
  assert.deepEqual(valuesOf("Abertura", ["04/07/2030", "05/07/2030"]), [20300704, 20300705]);
  assert.deepEqual(valuesOf("Abertura", ["7/4/2030", "7/25/2030"]), [20300704, 20300725]);
});

test("states are read by code or by name", () => {
  for (const cell of ["PA", " pa", "Pará", "PARA", "Belém/PA", "Belém - PA", "Belém (PA)"]) {
    assert.equal(parseState(cell), "PA", cell);
  }
  assert.equal(parseState("Belém"), undefined);
});

test("the estimated value and the closing date are preferred to their neighbours", () => {
  const columns = [
    column("Número", ["12"]),
    column("dataPublicacao", ["2030-07-01"]),
    column("dataAberturaProposta", ["2030-07-02"]),
    column("dataEncerramentoProposta", ["2030-07-03"]),
    column("Quantidade estimada", ["3"]),
    column("valorTotalHomologado", ["10,5"]),
    column("valorTotalEstimado", ["12"]),
    column("Estado", ["Acre"]),
  ];
  assert.deepEqual(
    keyColumns(columns).map(({ name }) => name),
    ["Estado", "valorTotalEstimado", "dataEncerramentoProposta"],
  );
});

test("the sort that pauses agrees with the built-in one, ties included", async () => {
  const items = Array.from({ length: 10_001 }, (_, id) => ({ id, key: (id * 7919) % 503 }));
  const byKey = (a, b) => a.key - b.key;
  const result = await inSlices(mergeSort([...items], byKey), new AbortController().signal);
  assert.deepEqual(result, items.toSorted(byKey));
});
