/** The whole answer for one row, with the row's own cells or its edital. */

import { useMemo } from "preact/hooks";
import type { Cell } from "../../files/types";
import { Dialog } from "../controls/dialog";
import { Definitions } from "../controls/layout";
import { clip, formatInteger } from "../format";
import { AnswerView } from "../notice/answer";
import { EditalView } from "../notice/edital";
import { useAnswer } from "../notice/use-answer";
import { cellText } from "./columns";
import type { Entry, List } from "./list";

/** How much of a cell is shown. */
const SHOWN_LENGTH = 10_000;

interface Props {
  list: List;
  entry: Entry;
}

export function RowDialog({ list, entry, onClose }: Props & { onClose(): void }) {
  const { row, index } = entry;
  const edital = useMemo(() => row.document && { ...row.document, text: row.text }, [row]);
  const title = `Edital ${formatInteger(index + 1)} de ${formatInteger(list.file.rows.length)}`;
  return (
    <Dialog large title={edital?.name ?? title} onClose={onClose}>
      {edital ? (
        <EditalView
          edital={edital}
          edited={list.edited.value.get(index)}
          onEdit={(passage) => list.edit(index, passage)}
        />
      ) : (
        <RowAnswer list={list} entry={entry} />
      )}
    </Dialog>
  );
}

function RowAnswer({ list, entry: { row } }: Props) {
  const text = list.textOf(row);
  const outcome = useAnswer({ text, state: row.state, value: row.value });
  const filled = [...list.file.columns.entries()].filter(([place]) =>
    cellText(row.cells[place]).trim(),
  );
  return (
    <div class="notice">
      <div>
        {!/\S/.test(text) && <p class="note">Esta linha não tem texto na coluna do objeto.</p>}
        <AnswerView outcome={outcome} />
      </div>
      <div id="row-source">
        <Definitions
          entries={filled.map(([place, { name }]) => [
            clip(name, 300),
            linked(row.cells[place] as Cell),
          ])}
        />
      </div>
    </div>
  );
}

function linked(cell: Cell) {
  const text = clip(cellText(cell).trim(), SHOWN_LENGTH);
  const link = typeof cell === "object" && cell.link;
  return link ? (
    <a href={link} target="_blank" rel="noreferrer">
      {text}
    </a>
  ) : (
    text
  );
}
