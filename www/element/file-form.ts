// What `dropzone` adds: a place to open or drop an edital, and the sheet of its facts.
// The element imports this only with that attribute, and this imports the readers only for a file.

import type { Edital } from "../files/types";
import { h } from "../parts/dom";
import type { Lang } from "../parts/wording";
import css from "./file-form.css?inline";
import { drawSheet } from "./file-sheet";
import { explain, FILE_WORDS } from "./file-words";

/** The element, as far as a file concerns it. */
interface Owner {
  /** What its field should hold for this document, or undefined if it has no objeto. */
  textFor(edital: Edital): Promise<string | undefined>;
  getText(): string;
  setText(text: string): void;
  /** Called with the file now open, or with none. */
  onChange(file: OpenFile | null): void;
}

/** A file that the element has read. */
export interface OpenFile {
  file: File;
  edital: Edital;
}

type Progress = { name: string; error?: unknown };

/** @internal */
export class FileForm {
  static readonly styles = css;
  readonly root: HTMLElement;
  /** The last file that was read. A later one that fails does not take its place. */
  open: OpenFile | null = null;
  readonly #input = h("input", { type: "file", hidden: true });
  readonly #button = h("button", { type: "button", part: "open-file" });
  readonly #hint = h("span");
  readonly #status = h("p", { part: "file-status", role: "status" });
  readonly #sheet = h("div", { part: "sheet", hidden: true });
  readonly #owner: Owner;
  #progress: Progress | undefined;
  /** The field's text before the file, and as the file left it. */
  #texts = { before: "", after: "" };
  #lang: Lang | undefined;

  constructor(owner: Owner) {
    this.#owner = owner;
    const zone = h("p", { part: "drop-zone" }, this.#button, " ", this.#hint, this.#input);
    this.root = h("div", { part: "file" }, zone, this.#status, this.#sheet);
    this.#button.addEventListener("click", () => this.#input.click());
    this.#input.addEventListener("input", (event) => event.stopPropagation());
    this.#input.addEventListener("change", () => {
      void this.#read([...(this.#input.files ?? [])]);
      this.#input.value = "";
    });
  }

  /** Handles a drag over the element or over its field. */
  onDrag(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    this.root.toggleAttribute("data-over", event.type === "dragover");
    if (event.type === "drop") void this.#read([...event.dataTransfer.files]);
  }

  /** Forgets the file, and any that is being read. */
  clear(): void {
    const wasOpen = this.open;
    this.open = null;
    this.#progress = undefined;
    this.#draw();
    if (wasOpen) this.#owner.onChange(null);
  }

  render(lang: Lang, shown: boolean): void {
    this.root.hidden = !shown;
    if (lang === this.#lang) return;
    this.#lang = lang;
    this.#draw();
  }

  async #read([file, ...more]: File[]): Promise<void> {
    if (!file) return;
    const progress: Progress = { name: more.length > 0 ? "" : file.name };
    this.#progress = progress;
    this.#draw();
    try {
      if (more.length > 0) throw { code: "several" };
      const readers = await import("../files/index").catch(() => undefined);
      if (!readers) throw { code: "no-readers" };
      const edital = await readers.open(file);
      if (edital.kind !== "document") throw { code: "list" };
      const text = await this.#owner.textFor(edital);
      if (this.#progress !== progress) return;
      if (text === undefined) throw { code: "no-objeto" };
      const before = this.#isAsLeft ? this.#texts.before : this.#owner.getText();
      this.#progress = undefined;
      this.open = { file, edital };
      this.#owner.setText(text);
      this.#texts = { before, after: this.#owner.getText() };
      this.#owner.onChange(this.open);
    } catch (error) {
      progress.error = error;
    }
    this.#draw();
  }

  get #isAsLeft(): boolean {
    return this.open !== null && this.#owner.getText() === this.#texts.after;
  }

  #remove(): void {
    if (this.#isAsLeft) this.#owner.setText(this.#texts.before);
    this.#button.focus();
    this.clear();
  }

  #draw(): void {
    const lang = this.#lang ?? "pt";
    const words = FILE_WORDS[lang];
    const { name, error } = this.#progress ?? {};
    this.#button.textContent = words.openFile;
    this.#hint.textContent = words.drop;
    this.#status.toggleAttribute("data-failed", Boolean(error));
    this.#status.textContent = error
      ? [name, explain(error, lang)].filter(Boolean).join(": ")
      : (name && `${words.reading} ${name}…`) || "";

    this.#sheet.hidden = !this.open;
    const sheet = this.open && drawSheet(this.open.edital, lang, () => this.#remove());
    this.#sheet.replaceChildren(...(sheet ?? []));
  }
}
