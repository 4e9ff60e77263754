/** The columns of the results table: what each shows and sorts by. */

import type { Column } from "../../files/types";
import { percent } from "../../parts/wording";
import { labels } from "../store/model";
import { activeProfile } from "../store/profiles";
import { fold } from "../text";
import { cellValue, displayCell } from "./columns";
import type { Entry, List } from "./list";
import type { Heading } from "./table";

/** A longer name does not fit two lines of the usual column. */
const LONG_NAME = 56;
const TEXT: Column = { name: "Objeto", kind: "text" };

export function headings(list: List): Heading<Entry>[] {
  const known = labels.value;
  const order = new Map(known.all.map(({ id, name }) => [id, fold(name)]));
  const hasLongNames = known.areas.some(({ name }) => name.length > LONG_NAME);
  const text = list.textColumn.value;
  return [
    {
      id: "objeto",
      title: "Objeto",
      kind: "objeto",
      value: ({ cells }) => cellValue(TEXT, cells[text]),
      cell: ({ cells }) => displayCell(TEXT, cells[text]) || "(sem texto)",
    },
    {
      id: "area",
      title: known.niches.length > 0 ? "Área e ramo" : "Área",
      kind: hasLongNames ? "area wide" : "area",
      value: ({ area, niches }) =>
        area ? `${order.get(area)} ${order.get(niches[0] ?? "") ?? ""}` : undefined,
      cell: (entry) => <AreaCell entry={entry} />,
    },
    {
      id: "confidence",
      title: "Confiança",
      kind: "confidence",
      value: ({ confidence }) => confidence,
      cell: ({ area, confidence, review, correction }) => (
        <>
          {correction ? <span class="tag plain">Corrigida</span> : area && percent(confidence)}
          {review && <span class="tag warning"> Revisar</span>}
        </>
      ),
    },
    ...list.query.value.filters.map(({ column: place }): Heading<Entry> => {
      const column = list.file.columns[place] as Column;
      return {
        id: `column-${place}`,
        title: displayCell(TEXT, column.name),
        kind: column.kind === "link" ? "text" : column.kind,
        value: ({ cells }) => cellValue(column, cells[place]),
        cell: ({ cells }) => displayCell(column, cells[place]),
      };
    }),
  ];
}

function AreaCell({ entry: { area, also, niches, matches } }: { entry: Entry }) {
  const known = labels.value;
  const level = matches.find(({ profile }) => profile === activeProfile.value.name)?.level;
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
