/** A browser takes seconds to lay out a longer text in a box, and gigabytes for a far longer one. */
const LONGEST = 300_000;
/** How much of such a text's opening the box shows, and of its end. */
const [OPENING, ENDING] = [3_000, 300];
/** Stands for the part left out. Its word joiners, which show nothing, tell it from a typed one. */
const GAP = "[\u2060…\u2060]";

/**
 * A `<textarea>` that takes a text of any length. Of one too long to lay out it shows both ends,
 * which can be edited, and holds the middle beside it.
 */
export class TextBox {
  readonly #box: HTMLTextAreaElement;
  readonly #longest: number;
  /** Kept after the gap is deleted, because an undo brings the gap back. */
  #middle = "";

  /** `onEdit` is called when the user changes the text. */
  constructor(box: HTMLTextAreaElement, onEdit: () => void, longest = LONGEST) {
    this.#box = box;
    this.#longest = longest;
    box.addEventListener("input", onEdit);
    box.addEventListener("beforeinput", (event) => {
      if (this.#wouldBreakGap(event.inputType)) event.preventDefault();
    });
    box.addEventListener("paste", (event) => {
      const pasted = event.clipboardData?.getData("text/plain") ?? "";
      if (pasted.length <= longest) return;
      event.preventDefault();
      const [before, after] = [
        box.value.slice(0, box.selectionStart),
        box.value.slice(box.selectionEnd),
      ];
      if (this.#wouldBreakGap("insertFromPaste")) return;
      this.text = this.#whole(before) + pasted + this.#whole(after);
      const init = { bubbles: true, composed: true, inputType: "insertFromPaste" };
      box.dispatchEvent(new InputEvent("input", init));
    });
    for (const type of ["copy", "cut"] as const) {
      box.addEventListener(type, (event) => this.#copy(event));
    }
  }

  get text(): string {
    return this.#whole(this.#box.value);
  }
  set text(text: string) {
    const isLong = text.length > this.#longest;
    this.#middle = isLong ? text.slice(OPENING, -ENDING) : "";
    this.#box.value = isLong ? text.slice(0, OPENING) + GAP + text.slice(-ENDING) : text;
  }

  /** Whether the box leaves out the middle of the text. */
  get isCut(): boolean {
    return this.#middle !== "" && this.#box.value.includes(GAP);
  }

  #whole(shown: string): string {
    return this.#middle ? shown.replace(GAP, () => this.#middle) : shown;
  }

  /** The middle goes only with a selection that holds all of the gap, never by a stray key. */
  #wouldBreakGap(inputType: string): boolean {
    if (!this.isCut || inputType.startsWith("history")) return false;
    const { value, selectionStart: from, selectionEnd: to } = this.#box;
    const start = value.indexOf(GAP);
    const end = start + GAP.length;
    if ([from, to].some((at) => start < at && at < end)) return true;
    if (from < to || !inputType.startsWith("delete")) return false;
    const back = inputType.endsWith("Backward");
    if (back ? from < end : from > start) return false;
    const between = back ? value.slice(end, from) : value.slice(from, start);
    if (inputType.includes("Content")) return between === "";
    return inputType.includes("Word") ? !/\S\s+\S/.test(between) : !between.includes("\n");
  }

  /** What is copied across the gap has the middle in it. */
  #copy(event: ClipboardEvent): void {
    const { value, selectionStart, selectionEnd } = this.#box;
    const selected = value.slice(selectionStart, selectionEnd);
    if (!this.isCut || !selected.includes(GAP)) return;
    event.preventDefault();
    event.clipboardData?.setData("text/plain", this.#whole(selected));
    // Unlike setting the value, this can be undone.
    if (event.type === "cut") document.execCommand("delete");
  }
}
