import type { Cell, Format, Sheet } from "../files/content";
import type { Model } from "../state/model";
import type { Column } from "./columns";
import type { List, Row } from "./list";

const ANSWER_COLUMNS = [
  "Área",
  "Código da área",
  "Grupo",
  "Confiança",
  "Revisar",
  "Segunda área",
  "Corrigida",
];

/** Rows as a sheet: the file's own columns, then the answer. In XLSX, amounts become numbers. */
export function sheetOf(
  name: string,
  rows: Row[],
  { columns, source }: List,
  model: Model,
  format: Format,
): Sheet {
  const names = source.columns;
  const yes = (is: boolean | undefined) => (is ? "sim" : "não");
  function own(column: Column, cells: string[]): Cell {
    const amount = format === "xlsx" && column.kind === "money" ? column.value(cells) : Number.NaN;
    return Number.isFinite(amount) ? amount : (cells[column.index] ?? "");
  }
  function* lines(): Generator<Cell[]> {
    for (const { cells, answer } of rows) {
      yield [
        ...columns.map((column) => own(column, cells)),
        model.nameOf(answer.area),
        answer.area,
        model.area(answer.area)?.group ?? "",
        answer.corrected ? "" : Math.round(answer.confidence * 1000) / 1000,
        yes(answer.review),
        answer.also.map((area) => model.nameOf(area)).join("; "),
        yes(answer.corrected),
      ];
    }
  }
  const added = ANSWER_COLUMNS.map((title) => (names.includes(title) ? `${title} (Crivo)` : title));
  return { name, columns: [...names, ...added], rows: lines() };
}
