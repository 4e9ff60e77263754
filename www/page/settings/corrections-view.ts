/** The user's corrections: listed, removed, downloaded as a corpus and brought back from one. */

import { h } from "../../parts/dom";
import { codedError } from "../errors";
import type { Content } from "../files/content";
import { download } from "../files/download";
import { counted, fold } from "../format";
import { button, byId, confirmed, onFilesChosen } from "../shell/controls";
import { clearProblems, toast } from "../shell/messages";
import { withProgress, withWriting } from "../shell/progress";
import { readAll } from "../shell/read-all";
import type { App } from "../state/app";
import type { Correction } from "../state/corrections";

/** The columns that `crivo train` finds by name. */
const CORPUS_COLUMNS = ["text", "area"];
/** Only the latest are listed. The download has them all. */
const LISTED = 200;

export function startCorrectionsView({ corrections, model }: App): void {
  /** A correction made with another model waits until that model is back. */
  const usable = () => corrections.all.filter(({ area }) => model.area(area));

  function item({ text, area }: Correction): HTMLElement {
    const remove = () => {
      corrections.remove([text]);
      byId("corrections-count").focus();
    };
    const words = h("div", {}, h("b", {}, model.nameOf(area)), h("p", {}, text));
    return h("li", {}, words, button("Remover", remove, "link"));
  }

  function draw(): void {
    const own = usable();
    const waiting = corrections.all.length - own.length;
    byId("corrections-count").textContent = [
      own.length > 0 ? counted(own.length, "correção", "correções") : "Nenhuma correção ainda",
      own.length > LISTED && `as ${LISTED} mais recentes estão abaixo`,
      waiting > 0 && `mais ${counted(waiting, "feita")} com outro modelo`,
    ]
      .filter(Boolean)
      .join(" · ");
    byId("corrections").replaceChildren(...own.slice(-LISTED).reverse().map(item));
    byId("no-corrections").hidden = own.length > 0;
    byId("corrections-download").hidden = byId("corrections-clear").hidden = own.length === 0;
  }

  byId("corrections-download").addEventListener("click", () =>
    withWriting((signal) => {
      const rows = usable().map(({ text, area }) => [text, area]);
      return download("correcoes", "csv", [{ name: "", columns: CORPUS_COLUMNS, rows }], signal);
    }),
  );
  byId("corrections-clear").addEventListener("click", async () => {
    if (!(await confirmed("Apagar todas as correções deste navegador?", "Apagar"))) return;
    corrections.remove(usable().map(({ text }) => text));
  });
  onFilesChosen("corrections-file", (files) => {
    clearProblems();
    withProgress("Não foi possível importar as correções.", async (task) => {
      for (const content of await readAll(files, task)) {
        const read = correctionsIn(content);
        const known = read.filter(({ area }) => model.area(area));
        corrections.add(known);
        const unknown = read.length - known.length;
        const left = unknown > 0 ? ` Fora do modelo em uso: ${counted(unknown, "linha")}.` : "";
        toast(`${counted(known.length, "correção importada", "correções importadas")}.${left}`);
      }
    });
  });
  corrections.subscribe(draw);
  model.subscribe(draw);
}

function correctionsIn(content: Content): Correction[] {
  if (content.kind !== "table") throw codedError("not-corrections");
  const [text = -1, area = -1] = CORPUS_COLUMNS.map((name) =>
    content.columns.map(fold).indexOf(name),
  );
  if (text < 0 || area < 0) throw codedError("not-corrections");
  return content.rows
    .map((cells) => ({ text: cells[text]?.trim() ?? "", area: cells[area]?.trim() ?? "" }))
    .filter((correction) => correction.text);
}
