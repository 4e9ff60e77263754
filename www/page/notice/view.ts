import { codedError } from "../errors";
import type { Edital } from "../files/content";
import { counted } from "../format";
import { LIMITS } from "../limits";
import { byId } from "../shell/controls";
import { clearProblems, showProblem } from "../shell/messages";
import type { App } from "../state/app";
import { LiveAnswer } from "./live-answer";
import { Passage } from "./passage";

/** A longer paste is held as a document: in the text box it would slow each keystroke. */
const DOCUMENT_LENGTH = 20_000;
/** The examples say nothing of a model with other categories than these. */
const EXAMPLE_AREAS = ["alimentos", "mobiliario", "pavimentacao", "software"];

/** The view of one notice: typed, pasted or read from a file. */
export class NoticeView {
  readonly #box = byId<HTMLTextAreaElement>("notice-text");
  readonly #answer: LiveAnswer;
  #passage: Passage | undefined;

  /** `openCells` takes a text whose lines are each a notice. */
  constructor(app: App, openCells: (text: string) => void) {
    const box = this.#box;
    this.#answer = new LiveAnswer(app);
    byId("notice-answer").prepend(this.#answer.element);
    this.#answer.onResult = (result, text) => {
      this.#passage?.found(result, text);
      byId("edit-passage").hidden = result.objeto.text.length >= text.trim().length;
    };

    box.addEventListener("input", () => this.#type(box.value));
    box.addEventListener("paste", (event) => {
      const text = event.clipboardData?.getData("text/plain") ?? "";
      const cells = looksLikeCells(text);
      if (!cells && text.length <= DOCUMENT_LENGTH) return;
      event.preventDefault();
      clearProblems();
      if (cells) openCells(text);
      else this.#openPasted(text);
    });
    for (const example of document.querySelectorAll<HTMLElement>("[data-example]")) {
      example.addEventListener("click", () => this.#type(example.dataset.example ?? ""));
    }
    app.model.subscribe(() => {
      byId("examples").hidden = !EXAMPLE_AREAS.every((area) => app.model.area(area));
    });
    for (const id of ["notice-clear", "document-close"]) {
      byId(id).addEventListener("click", () => {
        this.#type("");
        box.focus();
      });
    }
    byId("edit-passage").addEventListener("click", () => this.#openPasted(box.value));
    byId("split-lines").addEventListener("click", () => openCells(box.value));
    // The browser may have restored the text, or the user typed before the script ran.
    this.#type(box.value);
  }

  /** Shows a whole edital by its objeto. */
  open({ name, text }: Pick<Edital, "name" | "text">): void {
    this.#type("");
    byId("document-name").textContent = name;
    byId("document-size").textContent = counted(text.length, "caractere");
    this.#setPassage(new Passage(text, (edited) => this.#answer.show(edited)));
    this.#answer.show(text);
  }

  #openPasted(text: string): void {
    if (text.length > LIMITS.text) {
      showProblem("Não foi possível usar o texto colado.", codedError("text-too-long"));
      return;
    }
    this.open({ name: "Texto colado", text });
    this.#passage?.focus();
  }

  #type(text: string): void {
    if (this.#box.value !== text) this.#box.value = text;
    this.#setPassage(undefined);
    byId("notice-clear").hidden = text === "";
    byId("split-lines").hidden = !text.trim().includes("\n");
    if (text === "") byId("edit-passage").hidden = true;
    this.#answer.show(text);
  }

  #setPassage(passage: Passage | undefined): void {
    this.#passage?.element.remove();
    this.#passage = passage;
    if (passage) byId("notice-document").append(passage.element);
    byId("notice-document").hidden = !passage;
    byId("notice-typed").hidden = !!passage;
  }
}

/** Spreadsheets copy a row as one line with tabs. An edital has tabs in few of its lines. */
function looksLikeCells(text: string): boolean {
  const lines = text.split("\n", 50).filter((line) => line.trim());
  const tabbed = lines.filter(
    (line) => /\S\t/.test(line) && !/^\s*(\d+\.[\d.]*|\w\)|\W)\t/.test(line),
  );
  return tabbed.length >= 2 && tabbed.length >= lines.length * 0.7;
}
