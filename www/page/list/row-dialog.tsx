/** One row in full: a tender with its items, a whole edital, or a file's cells with their answer. */

import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { Cell } from "../../files/types";
import { Dialog } from "../controls/dialog";
import { Definitions } from "../controls/layout";
import { clip, formatInteger } from "../format";
import { AnswerView } from "../notice/answer";
import { EditalView } from "../notice/edital";
import { useAnswer } from "../notice/use-answer";
import { Actions } from "../tenders/parts";
import { TenderView } from "../tenders/tender";
import { cellText, columnTitle, hasPncpId } from "./columns";
import type { Entry } from "./entry";

/** How much of a cell is shown. */
const SHOWN_LENGTH = 10_000;

export function RowDialog({ entry: opened, onClose }: { entry: Entry; onClose(): void }) {
  const { list } = opened;
  // Its answer may be renewed, or its tender fetched again, while it is open.
  const entries = list.entries.value;
  const place = entries.findIndex(({ row }) => row.id === opened.row.id);
  const entry = entries[place] ?? opened;
  const { row } = entry;
  const isTender = list.kind !== "file" || hasPncpId(row);
  const number = `Edital ${formatInteger(place + 1)} de ${formatInteger(entries.length)}`;
  return (
    <Dialog large title={row.document?.name ?? (isTender ? "Licitação" : number)} onClose={onClose}>
      {row.document ? (
        <WholeEdital entry={opened} />
      ) : isTender ? (
        <TenderView entry={entry}>
          <RowAnswer entry={entry} />
          <Cells entry={entry} />
        </TenderView>
      ) : (
        <div class="notice">
          <RowAnswer entry={entry} />
          <div id="row-source">
            <Cells entry={entry} />
            <Actions row={row} />
          </div>
        </div>
      )}
    </Dialog>
  );
}

function WholeEdital({ entry: { list, row } }: { entry: Entry }) {
  const edital = useMemo(() => row.document && { ...row.document, text: row.text }, [row]);
  const edited = useSignal(row.edited);
  function edit(passage: string | undefined): void {
    edited.value = passage;
    list.revise(list.batches.value, (other) =>
      other.id === row.id ? { ...other, edited: passage } : other,
    );
  }
  return edital ? <EditalView edital={edital} edited={edited.value} onEdit={edit} /> : null;
}

function RowAnswer({ entry: { list, row } }: { entry: Entry }) {
  const text = list.textOf(row);
  const outcome = useAnswer({ text, state: row.state, value: row.value });
  return (
    <div>
      {!/\S/.test(text) && <p class="note">Esta linha não tem texto na coluna do objeto.</p>}
      <AnswerView outcome={outcome} />
    </div>
  );
}

function Cells({ entry: { list, row } }: { entry: Entry }) {
  const { columns = [] } = list.info.value;
  const filled = [...columns.entries()].filter(([place]) => cellText(row.cells?.[place]).trim());
  if (filled.length === 0) return null;
  return (
    <Definitions
      entries={filled.map(([place, column]) => [columnTitle(column), linked(row.cells?.[place])])}
    />
  );
}

function linked(cell: Cell | undefined) {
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
