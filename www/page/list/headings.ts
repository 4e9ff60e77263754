/** The columns of the results table: what each shows and sorts by. */

import { h } from "../../parts/dom";
import { isAmong } from "../../parts/interests";
import { percent } from "../../parts/wording";
import { fold } from "../format";
import type { App } from "../state/app";
import type { Column } from "./columns";
import type { List, Row } from "./list";
import type { Heading } from "./table";

/** A longer name does not fit two lines of the usual column. */
const LONG_NAME = 56;

export function headings(app: App, list: List, columns: Column[]): Heading<Row>[] {
  const { model } = app;
  const order = new Map(model.classifier?.areas.map(({ area, name }) => [area, fold(name)]));
  const hasLongNames = [...order.values()].some((name) => name.length > LONG_NAME);
  const text = (row: Row) => list.columns[list.source.textColumn ?? 0]?.excerpt(row.cells);
  return [
    {
      id: "objeto",
      title: "Objeto",
      kind: "objeto",
      value: (row) => row.objeto,
      cell: (row) => [
        h("button", { type: "button", tabindex: "-1" }, h("span", {}, text(row) || "(sem texto)")),
      ],
    },
    {
      id: "area",
      title: "Área",
      kind: hasLongNames ? "area wide" : "area",
      value: (row) => order.get(row.answer.area) ?? "",
      cell: ({ answer }) => [
        h("b", { title: model.nameOf(answer.area) }, model.nameOf(answer.area)),
        h(
          "small",
          {},
          isAmong(answer, app.interests) && h("span", { class: "tag" }, "Para você"),
          answer.also.map((area) => ` + ${model.nameOf(area)}`),
        ),
      ],
    },
    {
      id: "confidence",
      title: "Confiança",
      kind: "confidence",
      value: (row) => row.answer.confidence,
      cell: ({ answer }) => [
        answer.corrected
          ? h("span", { class: "tag plain" }, "Corrigida")
          : answer.area && percent(answer.confidence),
        answer.review && h("span", { class: "tag warning" }, " Revisar"),
      ],
    },
    ...columns.map((column) => ({
      id: `column-${column.index}`,
      title: column.name,
      kind: column.kind,
      value: (row: Row) => column.value(row.cells),
      cell: (row: Row) => [column.display(row.cells)],
    })),
  ];
}
