/** The user's corrections: listed, removed, downloaded as a corpus and brought back from one. */

import { h } from "../../parts/dom";
import { download } from "../files/download";
import { clip, counted, listed } from "../format";
import { button, byId, confirmed, onFilesChosen } from "../shell/controls";
import { clearProblems, showNote, toast } from "../shell/messages";
import { withProgress, withWriting } from "../shell/progress";
import { readAll } from "../shell/read-all";
import type { App } from "../state/app";
import type { Correction } from "../state/corrections";
import { corpusOf, readCorpus } from "./corpus";

/** Only the latest are listed. The download has them all. */
const LISTED = 200;
/** How much of each text is listed. */
const SHOWN_LENGTH = 1_000;

export function startCorrectionsView({ corrections, model }: App): void {
  /** A correction made with another model waits until that model is back. */
  const usable = () => corrections.all.filter(({ area }) => model.area(area));

  function item({ text, area }: Correction): HTMLElement {
    const remove = () => {
      corrections.remove([text]);
      byId("corrections-count").focus();
    };
    const words = h(
      "div",
      {},
      h("b", {}, model.nameOf(area)),
      h("p", {}, clip(text, SHOWN_LENGTH)),
    );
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
    withWriting((signal) => download("correcoes", "csv", [corpusOf(usable())], signal)),
  );
  byId("corrections-clear").addEventListener("click", async () => {
    if (!(await confirmed("Apagar todas as correções deste navegador?", "Apagar"))) return;
    corrections.remove(usable().map(({ text }) => text));
  });
  onFilesChosen("corrections-file", (files) => {
    clearProblems();
    withProgress("Não foi possível importar as correções.", async (task) => {
      for (const content of await readAll(files, task)) {
        const read = readCorpus(content, model.classifier?.areas ?? []);
        corrections.add(read.corrections);
        toast(`${counted(read.corrections.length, "correção importada", "correções importadas")}.`);
        if (read.unknown.length > 0) mentionUnknown(read.unknown);
      }
    });
  });
  corrections.subscribe(draw);
  model.subscribe(draw);
}

function mentionUnknown(labels: string[]): void {
  const names = [...new Set(labels)].map((label) => label || "(em branco)");
  showNote(
    `${counted(labels.length, "linha ficou", "linhas ficaram")} de fora.`,
    `O modelo em uso não tem estas áreas: ${listed(names)}`,
  );
}
