/** The columns of the results table: what each shows and sorts by. */

import type { Column } from "../../files/types";
import { percent } from "../../parts/wording";
import { labels } from "../store/model";
import { activeProfile } from "../store/profiles";
import { fold } from "../text";
import { cellOf, cellValue, columnTitle, displayCell } from "./columns";
import { type Entry, levelOf, objetoOf } from "./entry";
import type { Query } from "./query";
import type { Heading } from "./table";

/** A longer name does not fit two lines of the usual column. */
const LONG_NAME = 56;
const TEXT: Column = { name: "Objeto", kind: "text" };

export function headings({
  columns,
  filters,
}: Pick<Query, "columns" | "filters">): Heading<Entry>[] {
  const known = labels.value;
  const order = new Map(known.all.map(({ id, name }) => [id, fold(name)]));
  const hasLongNames = known.areas.some(({ name }) => name.length > LONG_NAME);
  return [
    {
      id: "objeto",
      title: "Objeto",
      kind: "objeto",
      value: (entry) => cellValue(TEXT, objetoOf(entry)),
      cell: (entry) => displayCell(TEXT, objetoOf(entry)) || "(sem texto)",
    },
    {
      id: "area",
      title: known.niches.length > 0 ? "Área e ramo" : "Área",
      kind: hasLongNames ? "area wide" : "area",
      value: ({ verdict: { area, niches } }) =>
        area ? `${order.get(area)} ${order.get(niches[0] ?? "") ?? ""}` : undefined,
      cell: (entry) => <AreaCell entry={entry} />,
    },
    {
      id: "confidence",
      title: "Confiança",
      kind: "confidence",
      value: ({ verdict }) => verdict.confidence,
      cell: ({ verdict: { area, confidence, review, corrected } }) => (
        <>
          {corrected ? <span class="tag plain">Corrigida</span> : area && percent(confidence)}
          {review && <span class="tag warning"> Revisar</span>}
        </>
      ),
    },
    ...filters.map(({ column: place }): Heading<Entry> => {
      const column = columns[place] as Column;
      return {
        id: `column-${place}`,
        title: columnTitle(column),
        kind: column.kind === "link" ? "text" : column.kind,
        value: (entry) => cellValue(column, cellOf(entry, columns, place)),
        cell: (entry) => displayCell(column, cellOf(entry, columns, place)),
      };
    }),
  ];
}

function AreaCell({ entry }: { entry: Entry }) {
  const { area, also, niches } = entry.verdict;
  const known = labels.value;
  const level = levelOf(entry, activeProfile.value.name);
  const unnamed = also.filter((id) => !niches.some((niche) => known.get(niche)?.area.area === id));
  const more = [
    ...niches.map((id) => known.nameOf(id)),
    ...unnamed.map((id) => `+ ${known.nameOf(id)}`),
  ];
  return (
    <>
      <b title={known.nameOf(area)}>{known.nameOf(area)}</b>
      {(level || more.length > 0) && (
        <small title={more.join("; ")}>
          {level === "yes" && <span class="tag">Para você</span>}
          {level === "maybe" && <span class="tag warning">Talvez</span>} {more.join("; ")}
        </small>
      )}
    </>
  );
}
