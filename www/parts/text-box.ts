/** A browser takes seconds to lay out a longer text in a box, and gigabytes for a far longer one. */
const LONGEST = 300_000;
/** How much of such a text the box shows. */
const OPENING = 3_000;

/** A `<textarea>` that takes a text of any length. One too long to lay out is held beside it. */
export class TextBox {
  readonly #box: HTMLTextAreaElement;
  #held: string | undefined;

  /** `onEdit` is called when the user changes the text. An edit applies to what the box shows. */
  constructor(box: HTMLTextAreaElement, onEdit: () => void) {
    this.#box = box;
    box.addEventListener("input", () => {
      this.#held = undefined;
      onEdit();
    });
    box.addEventListener("paste", (event) => {
      const pasted = event.clipboardData?.getData("text/plain") ?? "";
      if (pasted.length <= LONGEST) return;
      event.preventDefault();
      this.text = pasted;
      onEdit();
    });
  }

  get text(): string {
    return this.#held ?? this.#box.value;
  }
  set text(text: string) {
    this.#held = text.length > LONGEST ? text : undefined;
    this.#box.value = this.#held ? `${text.slice(0, OPENING)} […]` : text;
  }

  /** Whether the box shows only the opening of the text. */
  get isCut(): boolean {
    return this.#held !== undefined;
  }
}
