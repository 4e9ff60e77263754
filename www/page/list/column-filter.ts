/** The filter for one of the file's own columns, in the form that suits what it holds. */

import { h } from "../../parts/dom";
import { compareNames, fold } from "../format";
import { checkbox, field } from "../shell/controls";
import type { Column, Value } from "./columns";
import { parseAmount, parseDate } from "./values";

/** Gets the test that a cell must pass, or nothing when the filter is blank. */
type OnChange = (test: ((value: Value) => boolean) | undefined) => void;

/** A column whose sample repeated itself can still turn out to have too many values to list. */
const MAX_BOXES = 100;
const MAX_TYPED = 200;

export function columnFilter(column: Column, rows: string[][], onChange: OnChange): HTMLElement {
  const controls = column.isNumeric
    ? range(column, onChange)
    : (choices(column, rows, onChange) ?? contains(onChange));
  return h("fieldset", { class: `filter ${column.kind}` }, h("legend", {}, column.name), controls);
}

function range(column: Column, onChange: OnChange): HTMLElement {
  const isDate = column.kind === "date";
  const input = () =>
    h(
      "input",
      isDate ? { type: "date" } : { type: "text", inputmode: "decimal", maxlength: MAX_TYPED },
    );
  const [from, to] = [input(), input()];
  const hint = h("p", { class: "hint", role: "status" });
  const limit = (box: HTMLInputElement) => {
    const value = isDate ? parseDate(box.value) : parseAmount(box.value);
    box.ariaInvalid = String(!isDate && box.value.trim() !== "" && Number.isNaN(value));
    return value;
  };
  const element = h("div", { class: "range" }, field("De", from), field("Até", to), hint);
  element.addEventListener("input", () => {
    const [low, high] = [limit(from), limit(to)];
    const blank = Number.isNaN(low) && Number.isNaN(high);
    const leftOut = blank ? "" : `Linhas sem ${isDate ? "data" : "valor"} ficam de fora.`;
    const invalid = from.ariaInvalid === "true" || to.ariaInvalid === "true";
    hint.textContent = invalid ? "Escreva como 1.500,00 ou 80 mil." : leftOut;
    const within = (value: number) => !(Number.isNaN(value) || value < low || value > high);
    onChange(blank ? undefined : (value) => within(value as number));
  });
  return element;
}

function choices(column: Column, rows: string[][], onChange: OnChange): HTMLElement | undefined {
  if (column.kind === "text") return undefined;
  const labels = new Map<Value, string>();
  for (const cells of rows) {
    const value = column.value(cells);
    if (!labels.has(value)) labels.set(value, column.display(cells) || "(vazio)");
    if (labels.size > MAX_BOXES) return undefined;
  }
  const picked = new Set<Value>();
  const boxes = [...labels]
    .sort(([, a], [, b]) => compareNames(a, b))
    .map(([value, label]) =>
      checkbox(label, (checked) => {
        if (checked) picked.add(value);
        else picked.delete(value);
        onChange(picked.size > 0 ? (cell) => picked.has(cell) : undefined);
      }),
    );
  return h("div", { class: "choices" }, ...boxes);
}

function contains(onChange: OnChange): HTMLElement {
  const input = h("input", { type: "search", maxlength: MAX_TYPED });
  input.addEventListener("input", () => {
    const wanted = fold(input.value);
    onChange(wanted ? (value) => String(value).toLowerCase().includes(wanted) : undefined);
  });
  return field("Contém", input);
}
