import { h } from "../parts/dom";

export interface Option {
  id: string;
  name: string;
  /** A quieter second line. */
  detail?: string | undefined;
  /** Set in, under the option before it. */
  nested?: boolean;
}

export interface Group {
  /** Empty for no heading. */
  label: string;
  options: Option[];
}

interface Source {
  /** What to offer for a query, or a message to show instead. */
  find(query: string): Group[] | string;
  pick(id: string): void;
}

const LONGEST_QUERY = 300;
const PAGE = 8;

/** A text box with a list of options, after the ARIA combobox pattern. It keeps no value. */
export class Combobox {
  readonly input: HTMLInputElement;
  readonly root: HTMLElement;
  readonly #list: HTMLElement;
  readonly #message = h("p", { role: "status" });
  readonly #popup: HTMLElement;
  readonly #source: Source;
  /** What the box says when nobody is typing in it. */
  #text = "";
  /** Undefined while the list is closed. */
  #query: string | undefined;
  #options: HTMLElement[] = [];
  #active = -1;

  /** `name` is the box's id and part. */
  constructor(name: string, source: Source) {
    this.#source = source;
    this.input = h("input", {
      id: name,
      part: name,
      role: "combobox",
      autocomplete: "off",
      spellcheck: "false",
      maxlength: LONGEST_QUERY,
      "aria-autocomplete": "list",
      "aria-expanded": "false",
      "aria-controls": `${name}-options`,
    });
    this.#list = h("div", { id: `${name}-options`, role: "listbox", tabindex: -1, hidden: true });
    this.#popup = h("div", { part: "options", hidden: true }, this.#list, this.#message);
    this.root = h("div", { class: "combobox" }, this.input, this.#popup);

    const { input } = this;
    input.addEventListener("focus", () => input.select());
    input.addEventListener("blur", () => this.#close());
    input.addEventListener("keydown", (event) => this.#onKey(event));
    input.addEventListener("input", (event) => {
      // To the host, an input event means that the element's value or text has changed.
      event.stopPropagation();
      this.#open(input.value);
    });
    input.addEventListener("click", () => {
      if (this.#query) return;
      if (this.#query === undefined) this.#open("");
      else this.#close();
      input.select();
    });
    // Focus stays in the box.
    this.#popup.addEventListener("mousedown", (event) => event.preventDefault());
    this.#popup.addEventListener("click", ({ target }) => {
      this.#pick((target as Element).closest<HTMLElement>("[role=option]"));
    });
  }

  render(text: string, label: string): void {
    this.#text = text;
    this.input.ariaLabel = this.#list.ariaLabel = label;
    if (!this.#query) this.#showText();
    // The options may have arrived since it opened.
    if (this.#query !== undefined && this.#options.length === 0) this.#open(this.#query);
  }

  #showText(): void {
    const { input } = this;
    if (input.value === this.#text) return;
    input.value = this.#text;
    if (input.matches(":focus")) input.select();
  }

  #onKey(event: KeyboardEvent): void {
    if (event.isComposing) return;
    const isOpen = this.#query !== undefined;
    const step = { ArrowDown: 1, ArrowUp: -1, PageDown: PAGE, PageUp: -PAGE }[event.key];
    if (step && (isOpen || event.key.startsWith("Arrow"))) {
      if (!isOpen) this.#open("");
      const last = this.#options.length - 1;
      if (!event.altKey) this.#activate(Math.min(Math.max(this.#active + step, 0), last));
    } else if (isOpen && event.key === "Enter") this.#pick(this.#options[this.#active]);
    else if (isOpen && event.key === "Escape") this.#close();
    else return;
    // Otherwise the key would also close the host's dialog, or send its form.
    event.preventDefault();
    event.stopPropagation();
  }

  #open(query: string): void {
    if (this.input.readOnly) return;
    this.#query = query;
    const found = this.#source.find(query.trim());
    const isMessage = typeof found === "string";
    this.#options = [];
    this.#list.replaceChildren(...(isMessage ? [] : found.flatMap((one) => this.#group(one))));
    this.#message.textContent = isMessage ? found : "";
    this.#show(true);
    this.#list.scrollTop = 0;
    this.#activate(query.trim() ? 0 : -1);
  }

  #group({ label, options }: Group): HTMLElement[] {
    const items = options.map(({ id, name, detail, nested }) => {
      const attributes = {
        id: `${this.input.id}-${this.#options.length}`,
        part: "option",
        role: "option",
        "data-id": id,
        "data-nested": nested,
      };
      const item = h("div", attributes, name, detail && h("small", {}, ` ${detail}`));
      this.#options.push(item);
      return item;
    });
    if (!label || items.length === 0) return items;
    const heading = h("p", { "aria-hidden": "true" }, label);
    return [h("div", { role: "group", "aria-label": label }, heading, items)];
  }

  #activate(index: number): void {
    this.#options[this.#active]?.removeAttribute("aria-selected");
    this.#active = index;
    const option = this.#options[index];
    if (!option) {
      this.input.removeAttribute("aria-activedescendant");
      return;
    }
    option.ariaSelected = "true";
    this.input.setAttribute("aria-activedescendant", option.id);
    option.scrollIntoView({ block: "nearest" });
  }

  #pick(option: HTMLElement | null | undefined): void {
    if (!option) return;
    this.#close();
    this.#source.pick(option.dataset.id as string);
  }

  #close(): void {
    this.#query = undefined;
    this.#activate(-1);
    this.#options = [];
    this.#list.replaceChildren();
    this.#show(false);
    this.#showText();
  }

  #show(open: boolean): void {
    const hasOptions = open && this.#options.length > 0;
    this.#popup.hidden = !open;
    this.#list.hidden = !hasOptions;
    this.input.ariaExpanded = String(hasOptions);
  }
}
