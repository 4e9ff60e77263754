// The line that shows what a form would submit, and lets the person overrule it.

import type { Classification } from "../api/index";
import { alternatives } from "../parts/answer";
import { h } from "../parts/dom";
import { describeError } from "../parts/errors";
import { type Lang, percent } from "../parts/wording";
import type { Answerer } from "./answerer";
import { Combobox, type Group } from "./combobox";
import { browse, search } from "./search";
import type { Selection } from "./selection";
import { WORDS } from "./words";

/** What the person can do. Each id is an area's or a niche's. */
export interface Actions {
  replace(id: string): void;
  add(id: string): void;
  remove(id: string): void;
  confirm(): void;
  undo(): void;
  retry(): void;
}

export interface Standing {
  lang: Lang;
  selection: Selection;
  chosen: boolean;
  /** The selection is an unsure suggestion that does not count yet. */
  unconfirmed: boolean;
  compact: boolean;
  required: boolean;
  readOnly: boolean;
  /** What the form submits besides the area, which is what can be added and removed. */
  submits: { niches: boolean; also: boolean };
  /** The text of the host's own label, if it has one for this line. */
  hostLabel: string;
}

export class Chooser {
  readonly box: Combobox;
  /** Confirm, undo or try again: whichever is due. */
  readonly button = h("button", { type: "button" });
  readonly root: HTMLElement;
  readonly #adder: Combobox;
  readonly #label = h("label", { for: "choice", part: "choice-label" });
  readonly #source = h("span", { id: "source", part: "source" });
  readonly #runnerUp = h("button", { type: "button", part: "alternative", class: "runner-up" });
  readonly #toggle = h("button", { type: "button", part: "more", "aria-expanded": "false" });
  readonly #chips = h("ul");
  readonly #extras: HTMLElement;
  readonly #answerer: Answerer;
  readonly #actions: Actions;
  #standing: Standing | undefined;
  #chipsShown = "";

  constructor(answerer: Answerer, actions: Actions) {
    this.#answerer = answerer;
    this.#actions = actions;
    this.box = new Combobox("choice", {
      find: (query) => this.#find(query),
      pick: actions.replace,
    });
    this.#adder = new Combobox("add", {
      find: (query) => this.#findMore(query),
      pick: actions.add,
    });
    this.#extras = h("div", { part: "extras", role: "group" }, this.#chips, this.#adder.root);
    const line = [this.#label, this.box.root, this.#source, this.#runnerUp, this.button];
    this.root = h("div", { part: "chooser" }, h("div", { class: "line" }, line, this.#toggle));
    this.root.append(this.#extras);
    this.box.input.setAttribute("aria-describedby", "source");

    for (const { input } of [this.box, this.#adder]) {
      input.addEventListener("focus", () => answerer.load());
    }
    this.button.addEventListener("click", () => {
      actions[this.button.getAttribute("part") as "confirm" | "undo" | "retry"]();
      if (this.button.hidden) this.box.input.focus();
    });
    this.#runnerUp.addEventListener("click", () => {
      actions.replace(this.#runnerUp.value);
      this.button.focus();
    });
    this.#toggle.addEventListener("click", () =>
      this.#expand(this.#toggle.ariaExpanded !== "true"),
    );
    this.root.addEventListener("keydown", (event) => {
      if (event.key !== "Escape" || this.#toggle.ariaExpanded !== "true") return;
      event.preventDefault();
      this.#expand(false);
      this.#toggle.focus();
    });
    this.root.addEventListener("focusout", ({ relatedTarget: next }) => {
      if (next !== this.#toggle && !this.#extras.contains(next as Node)) this.#expand(false);
    });
  }

  render(standing: Standing): void {
    this.#standing = standing;
    const { lang, selection, chosen, unconfirmed, compact, submits, hostLabel, readOnly } =
      standing;
    const { state } = this.#answerer;
    const words = WORDS[lang];
    const result = this.#result;
    const hasChips = (submits.niches || submits.also) && !readOnly;

    this.#label.textContent = words.area;
    this.#label.hidden = hostLabel !== "";
    const niches = hasChips ? [] : selection.niches.map((id) => this.#nameOf(id));
    const text = [this.#nameOf(selection.area), niches.join(", ")].filter(Boolean).join(" · ");
    this.box.render(text, hostLabel || words.area);
    this.box.input.readOnly = readOnly;
    this.box.input.title = text;
    this.box.input.ariaRequired = String(standing.required);
    this.box.input.placeholder = compact ? this.#progress(lang) : words.search;

    const source = chosen ? "chosen" : result?.review ? "unsure" : "suggested";
    this.#source.hidden = !selection.area;
    this.#source.textContent = selection.area && words[source];
    this.#source.dataset.source = source;

    const canRetry = compact && state.kind === "error" && state.canRetry;
    const decision = !readOnly && (unconfirmed ? "confirm" : chosen && "undo");
    const due = decision || (canRetry && "retry");
    this.button.hidden = !due;
    this.button.textContent = due ? words[due] : "";
    if (due) this.button.setAttribute("part", due);

    const [runnerUp] =
      compact && !readOnly && source === "unsure" && result ? alternatives(result) : [];
    this.#runnerUp.hidden = !runnerUp;
    this.#runnerUp.value = runnerUp?.area ?? "";
    this.#runnerUp.textContent = runnerUp ? `${words.or} ${runnerUp.name}` : "";

    const ids = [
      ...(submits.also ? selection.also : []),
      ...(submits.niches ? selection.niches : []),
    ];
    this.#toggle.hidden = !(compact && hasChips && selection.area);
    this.#toggle.textContent = `+${ids.length}`;
    this.#toggle.ariaLabel = `+${ids.length}: ${words.extras}`;
    this.#extras.hidden = !(hasChips && selection.area);
    this.#extras.ariaLabel = words.extras;
    this.#adder.render("", words.add);
    this.#adder.input.placeholder = words.add;
    this.#renderChips(ids, lang);
  }

  /** The answer, if the text is a notice. */
  get #result(): Classification | undefined {
    const { state } = this.#answerer;
    return state.kind === "answer" && state.result.notice ? state.result : undefined;
  }

  #nameOf(id: string): string {
    return this.#answerer.model?.nameOf(id) ?? id;
  }

  /** With no panel under it, the empty box says why it is empty. */
  #progress(lang: Lang): string {
    const { search, loading, working, noNotice, failed } = WORDS[lang];
    const messages = { empty: search, loading, working, answer: noNotice, error: failed };
    return messages[this.#answerer.state.kind];
  }

  #expand(open: boolean): void {
    this.#toggle.ariaExpanded = String(open);
    this.#extras.toggleAttribute("data-open", open);
  }

  #renderChips(ids: string[], lang: Lang): void {
    const names = ids.map((id) => this.#nameOf(id));
    const shown = JSON.stringify([ids, names, lang]);
    if (shown === this.#chipsShown) return;
    this.#chipsShown = shown;
    const chip = (id: string, at: number) => {
      const label = `${WORDS[lang].remove} ${names[at]}`;
      const button = h("button", { type: "button", "aria-label": label }, "×");
      button.addEventListener("click", () => {
        // Before the button goes, so that focus is never lost.
        this.#adder.input.focus();
        this.#actions.remove(id);
      });
      return h("li", { part: "chip" }, names[at], button);
    };
    this.#chips.replaceChildren(...ids.map(chip));
    this.#chips.hidden = ids.length === 0;
  }

  #find(query: string, wanted = (_id: string) => true): Group[] | string {
    const { model, failure } = this.#answerer;
    const lang = this.#standing?.lang ?? "pt";
    const words = WORDS[lang];
    if (!model) return failure ? describeError(failure.error, lang) : words.loading;
    const result = this.#result;
    const likely = (result ? [...result.ranking.slice(0, 1), ...alternatives(result)] : []).map(
      ({ area, name, probability }) => ({ id: area, name, detail: percent(probability) }),
    );
    const groups = query
      ? search(model, query)
      : [{ label: words.likely, options: likely }, ...browse(model)];
    for (const group of groups) group.options = group.options.filter(({ id }) => wanted(id));
    return groups.some(({ options }) => options.length > 0) ? groups : words.nothingFound;
  }

  /** Only what the form submits, and does not hold yet. */
  #findMore(query: string): Group[] | string {
    const { selection, submits } = this.#standing as Standing;
    const held = [selection.area, ...selection.also, ...selection.niches];
    return this.#find(query, (id) => {
      const isArea = this.#answerer.model?.areaOf(id) === id;
      return !held.includes(id) && (isArea ? submits.also : submits.niches);
    });
  }
}
