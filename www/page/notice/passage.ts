import type { Classification } from "../../api/index";
import { h } from "../../parts/dom";
import { TextBox } from "../../parts/text-box";
import { formatInteger, oneLine } from "../format";
import { button, field } from "../shell/controls";

/** How much of a document is shown. A text box takes seconds to lay out much more. */
const SHOWN_LENGTH = 300_000;

/** The objeto found in a whole edital, for the user to check and edit. */
export class Passage {
  readonly element: HTMLElement;
  readonly #box = h("textarea", { rows: "7", spellcheck: "false" });
  readonly #passage: TextBox;
  readonly #document: string;

  /** `onChange` gets the text to classify: the edited passage, or the document again. */
  constructor(document: string, onChange: (text: string) => void, edited?: string) {
    this.#document = document;
    const restore = button(
      "Voltar ao trecho encontrado",
      () => {
        restore.hidden = true;
        this.#box.focus();
        onChange(document);
      },
      "link",
    );
    restore.hidden = edited === undefined;
    this.#passage = new TextBox(this.#box, () => {
      restore.hidden = false;
      onChange(this.#passage.text);
    });
    this.#passage.text = edited ?? "";
    this.element = h(
      "div",
      { class: "stack" },
      field("Objeto encontrado (edite se precisar)", this.#box),
      restore,
      wholeText(document),
    );
  }

  /** Shows the objeto, if this answer is for the whole document. */
  found(result: Classification, text: string): void {
    if (text === this.#document) this.#passage.text = oneLine(result.objeto.text);
  }

  focus(): void {
    this.#box.focus();
  }
}

function wholeText(text: string): HTMLElement {
  const box = h("textarea", { rows: "12", readonly: "", "aria-label": "Texto completo" });
  const cut = `\n\n[Mostrados os primeiros ${formatInteger(SHOWN_LENGTH)} caracteres.]`;
  const details = h("details", {}, h("summary", {}, "Ver o texto completo"), box);
  const fill = () => {
    box.value = text.length > SHOWN_LENGTH ? text.slice(0, SHOWN_LENGTH) + cut : text;
  };
  details.addEventListener("toggle", fill, { once: true });
  return details;
}
