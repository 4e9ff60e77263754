/** Takes in files, however they come, and sends each to the view that shows it. */

import { codedError } from "../files/calls";
import type { Content, Edital, Table } from "../files/content";
import { Reader } from "../files/read";
import { LIMITS } from "../limits";
import type { Model } from "../state/model";
import { byId } from "./controls";
import { onFilesDropped } from "./drop";
import { clearProblems, showNote, showProblem, type Task, toast, withProgress } from "./messages";
import { showView } from "./views";

/** The name under which pasted cells go to the reader. */
const PASTED_CELLS = "pasted.tsv";

export interface Destinations {
  model: Model;
  edital(edital: Edital): void;
  lists(contents: Content[]): void;
}

/** Reads the files that can be read, and says why the others cannot. */
export async function readAll(files: File[], task: Task): Promise<Content[]> {
  if (files.length > LIMITS.files) throw codedError("too-many-files");
  const reader = new Reader(task.signal);
  const contents: Content[] = [];
  for (const [index, file] of files.entries()) {
    const name = file.name === PASTED_CELLS ? "Células coladas" : file.name;
    task.describe(`Lendo ${name}…`, index, files.length);
    try {
      const content = { ...(await reader.read(file)), name };
      contents.push(content);
      if (content.kind === "table") mentionRepairs(content);
    } catch (error) {
      // A reader that ran out of memory must not take the next file down with it.
      reader.close();
      task.signal.throwIfAborted();
      showProblem(`Não foi possível ler “${name}”.`, error);
    }
  }
  reader.close();
  return contents;
}

/** Says what the reader left out or mended, so that nothing is changed in silence. */
function mentionRepairs({ name, skippedSheets, mendedLines }: Table): void {
  const some = (items: unknown[]) =>
    items.slice(0, 10).join(", ") + (items.length > 10 ? "…" : ".");
  if (skippedSheets.length > 0) {
    showNote(`“${name}”:`, `abas sem a coluna do objeto ficaram de fora: ${some(skippedSheets)}`);
  }
  if (mendedLines.length > 0) {
    showNote(
      `“${name}”:`,
      `o objeto estava partido em várias células e foi emendado nas linhas: ${some(mendedLines)}`,
    );
  }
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
    this.open([new File([text], PASTED_CELLS)]);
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

/** Calls `open` with what is chosen in a file input of index.html, even the same file twice. */
export function onFilesChosen(id: string, open: (files: File[]) => unknown): void {
  const input = byId<HTMLInputElement>(id);
  input.addEventListener("change", () => {
    const files = [...(input.files ?? [])];
    input.value = "";
    if (files.length > 0) open(files);
  });
}
