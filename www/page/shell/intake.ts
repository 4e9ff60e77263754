/** Takes in files, however they come, and sends each to the view that shows it. */

import { codedError } from "../errors";
import type { Content, Edital } from "../files/content";
import { LIMITS } from "../limits";
import type { Model } from "../state/model";
import { byId, onFilesChosen } from "./controls";
import { onFilesDropped } from "./drop";
import { clearProblems, showNote, showProblem, toast } from "./messages";
import { withProgress } from "./progress";
import { PASTED_CELLS, readAll } from "./read-all";
import { showView } from "./views";

interface Destinations {
  model: Model;
  edital(edital: Edital): void;
  lists(contents: Content[]): void;
}

export class Intake {
  readonly #to: Destinations;

  constructor(destinations: Destinations) {
    this.#to = destinations;
    for (const opener of document.querySelectorAll<HTMLElement>("[data-choose]")) {
      opener.addEventListener("click", () => byId(opener.dataset.choose ?? "").click());
    }
    onFilesChosen("notice-files", (files) => this.open(files));
    onFilesChosen("model-file", ([file]) => file && this.#openBundle(file));
    onFilesDropped((files) => this.open(files));
  }

  async open(files: File[]): Promise<void> {
    clearProblems();
    if (files.length === 0) showNote("Nada foi aberto.", "A pasta está vazia.");
    const bundle = files.findLast(isBundle);
    if (bundle) await this.#openBundle(bundle);
    await withProgress("Não foi possível abrir os arquivos.", async (task) => {
      const contents = await readAll(
        files.filter((file) => !isBundle(file)),
        task,
      );
      const [first] = contents;
      if (!first) return;
      const single = contents.length === 1 && first.kind === "document";
      showView(single ? "edital" : "lista");
      if (single) this.#to.edital(first);
      else this.#to.lists(contents);
    });
  }

  /** Opens cells copied from a spreadsheet. */
  openCells(text: string): void {
    if (text.length <= LIMITS.pastedCells) {
      this.open([new File([text], PASTED_CELLS)]);
      return;
    }
    clearProblems();
    showProblem("Não foi possível usar as células coladas.", codedError("paste-too-large"));
  }

  async #openBundle(file: File): Promise<void> {
    clearProblems();
    try {
      await this.#to.model.useOwn(file);
      toast(`Modelo “${file.name}” em uso.`);
    } catch (error) {
      showProblem(`Modelo “${file.name}”:`, error);
    }
  }
}

function isBundle(file: File): boolean {
  return /\.crivo$/i.test(file.name);
}
