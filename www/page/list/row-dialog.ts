import { type Child, h } from "../../parts/dom";
import { clip, formatInteger } from "../format";
import { LiveAnswer } from "../notice/live-answer";
import { Passage } from "../notice/passage";
import { byId, definitions } from "../shell/controls";
import type { App } from "../state/app";
import type { List, Row } from "./list";

/** How much of a cell is shown. */
const SHOWN_LENGTH = 10_000;

/** The whole answer for one row, with the row's own cells or its edital's passage. */
export class RowDialog {
  readonly #dialog = byId<HTMLDialogElement>("row-dialog");
  readonly #answer: LiveAnswer;

  constructor(app: App, onClose: () => void) {
    this.#answer = new LiveAnswer(app);
    byId("row-answer").append(this.#answer.element);
    this.#dialog.addEventListener("close", () => {
      if (this.#dialog.open) return;
      this.#answer.show("");
      onClose();
    });
  }

  open(list: List, row: Row): void {
    const answer = this.#answer;
    const document = list.source.documents?.[row.index];
    if (document === undefined) {
      byId("row-title").textContent =
        `Edital ${formatInteger(row.index + 1)} de ${formatInteger(list.total)}`;
      byId("row-source").replaceChildren(cellsOf(list, row));
      answer.onResult = () => {};
    } else {
      const edited = row.text === document ? undefined : row.text;
      const passage = new Passage(document, (text) => answer.show(text), edited);
      byId("row-title").textContent = row.cells[0] ?? "";
      byId("row-source").replaceChildren(passage.element);
      answer.onResult = (result, text) => {
        passage.found(result, text);
        list.edit(row, text, result);
      };
    }
    byId("row-blank").hidden = /\S/.test(row.text);
    answer.show(row.text);
    this.#dialog.showModal();
  }
}

function cellsOf(list: List, { cells }: Row): HTMLElement {
  const entries = list.columns.flatMap(({ name, index }): [string, Child][] => {
    const cell = cells[index]?.trim();
    return cell ? [[name, linked(cell)]] : [];
  });
  return h("dl", { class: "facts" }, definitions(entries));
}

/** Portals give the address of each edital. Only web addresses become links. */
function linked(cell: string): Node | string {
  if (cell.length > SHOWN_LENGTH) return clip(cell, SHOWN_LENGTH);
  if (!/^https?:\/\/\S+$/.test(cell)) return cell;
  return h("a", { href: cell, target: "_blank", rel: "noreferrer" }, cell);
}
