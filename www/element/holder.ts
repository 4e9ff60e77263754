import { type Choice, isSame, NOTHING, type Selection } from "./selection";

/** Keeps the choice as a native control keeps its value: a default until something changes it. */
export class Holder {
  choice: Choice = {};
  /** Who last changed the choice. The default follows the attributes. */
  #by: "default" | "script" | "person" = "default";
  /** What the host last heard in an event, or set itself. */
  #known = { ...NOTHING, chosen: false };
  /** A script has just set another text, so the area that it sets next is a saved one. */
  #expectsRecord = false;

  get chosen(): boolean {
    return Object.keys(this.choice).length > 0;
  }

  /** What a page that is opened again should get back. */
  get saved(): Choice | undefined {
    return this.#by === "default" ? undefined : this.choice;
  }

  setDefault(choice: Choice): void {
    if (this.#by === "default") this.reset(choice);
  }

  reset(choice: Choice): void {
    this.#by = "default";
    this.choice = choice;
    this.#known = { ...this.#known, ...choice, chosen: this.chosen };
  }

  choose(choice: Choice): void {
    this.#by = "person";
    this.choice = choice;
  }

  /**
   * Sets one field for a script. A two-way binding hands each suggestion straight back, which must
   * not turn it into a choice, so setting what the host already knows does nothing.
   */
  set<Field extends keyof Selection>(field: Field, value: Selection[Field]): void {
    const isSaved =
      field === "area" ? this.#expectsRecord && value : this.#by === "script" && this.choice.area;
    if (isSame(value, this.#known[field]) && !isSaved) return;
    const keeps = field !== "area" || this.#by === "script";
    const isUndo = field === "area" && !value;
    this.choice = isUndo ? {} : { ...(keeps ? this.choice : {}), [field]: value };
    this.#by = "script";
    this.#known = { ...this.#known, [field]: value, chosen: this.chosen };
  }

  expectRecord(): void {
    this.#expectsRecord = !this.chosen;
  }

  /** Records that the host is told of `selection`, and returns whether that is news to it. */
  tell(selection: Selection): boolean {
    const before = this.#known;
    this.#expectsRecord = false;
    this.#known = { ...selection, chosen: this.chosen };
    return (["area", "niches", "also", "chosen"] as const).some(
      (field) => !isSame(before[field], this.#known[field]),
    );
  }
}
