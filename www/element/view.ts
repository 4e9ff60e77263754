import { renderAnswer } from "../parts/answer";
import { h } from "../parts/dom";
import { TextBox } from "../parts/text-box";
import type { Lang } from "../parts/wording";
import type { Answerer, State } from "./answerer";
import { type Actions, Chooser, type Standing } from "./chooser";
import css from "./element.css?inline";
import { messageFor, WORDS } from "./words";

/** How long an answer must stand before it is read aloud, so that typing is not talked over. */
const ANNOUNCE_AFTER_MS = 600;
/** Laying out a longer text in the field would hold up the page at every key. */
const LONGEST_SHOWN = 10_000;

interface Appearance extends Standing {
  /** Whether the built-in field is shown. */
  ownField: boolean;
  label: string | null;
  placeholder: string | null;
  /** Whether the line with the choice is shown, and the alternatives can be picked. */
  choosing: boolean;
  disabled: boolean;
  /** Why the form was refused, once the browser has pointed at the element. */
  problem: string;
}

const sheets = new Map<string, CSSStyleSheet>();

/** The element's shadow tree. */
export class View {
  readonly input = h("textarea", { id: "text", part: "input", rows: 4, spellcheck: "false" });
  readonly box: TextBox;
  readonly chooser: Chooser;
  /** Takes the focus that a browser gives to the element as a whole, to be passed on. */
  readonly entrance = h("span", { class: "spoken", tabindex: -1 });
  readonly #label = h("label", { for: "text", part: "input-label" });
  readonly #hint = h("p", { id: "hint", part: "hint" });
  readonly #field = h("div", { part: "field" }, this.#label, this.input, this.#hint);
  readonly #problem = h("p", { part: "problem", role: "alert" });
  readonly #panel = h("div", { part: "panel", hidden: true });
  readonly #status = h("p", { class: "spoken", role: "status" });
  readonly #frame: HTMLFieldSetElement;
  readonly #answerer: Answerer;
  readonly #shadow: ShadowRoot;
  /** What the panel was drawn from. Drawing it again would drop the focus inside it. */
  #drawn: unknown[] = [];
  #announcement: number | undefined;

  constructor(host: HTMLElement, answerer: Answerer, actions: Actions) {
    this.#answerer = answerer;
    this.box = new TextBox(this.input, () => {}, LONGEST_SHOWN);
    this.chooser = new Chooser(answerer, actions);
    // The fieldset disables all that it holds. The focusable div keeps a click where it lands.
    this.#frame = h(
      "fieldset",
      { class: "frame", role: "none" },
      h(
        "div",
        { tabindex: -1 },
        [this.#field, this.chooser.root],
        [this.#problem, this.#panel, this.#status],
      ),
    );
    // Firefox points at an invalid element only if the element itself can take focus.
    this.#shadow = host.attachShadow({ mode: "open", delegatesFocus: true });
    this.#shadow.adoptedStyleSheets = [sheetOf(css)];
    this.#shadow.append(this.entrance, this.#frame);
    this.input.setAttribute("aria-describedby", "hint");
    this.#panel.addEventListener("click", ({ target }) => {
      const button = (target as Element).closest("button");
      if (button?.value) actions.replace(button.value);
      else if (button) actions.retry();
    });
  }

  /** Puts a further part under the field. */
  insert(part: HTMLElement, styles: string): void {
    this.#shadow.adoptedStyleSheets.push(sheetOf(styles));
    this.#field.after(part);
  }

  render(appearance: Appearance): void {
    const { lang, compact, choosing, selection } = appearance;
    const { state } = this.#answerer;
    const words = WORDS[lang];
    this.#frame.lang = lang === "pt" ? "pt-BR" : "en";
    this.#frame.disabled = appearance.disabled;
    this.#field.hidden = !appearance.ownField;
    this.#label.textContent = appearance.label || words.label;
    this.input.placeholder = appearance.placeholder ?? words.placeholder;
    this.input.ariaRequired = String(appearance.required);
    this.#hint.textContent = this.box.isCut ? words.cut : words.hint;
    this.chooser.root.hidden = !choosing && !compact;
    this.chooser.render(appearance);
    say(this.#problem, appearance.problem);

    this.#panel.hidden = compact || state.kind === "empty";
    const drawn = [state, lang, choosing, compact];
    if (drawn.some((one, at) => one !== this.#drawn[at])) {
      this.#drawn = drawn;
      this.#panel.replaceChildren(compact ? "" : this.#content(state, lang, choosing));
      clearTimeout(this.#announcement);
      const announce = () => say(this.#status, messageFor(state, lang));
      this.#announcement = setTimeout(announce, ANNOUNCE_AFTER_MS);
    }
    for (const button of this.#panel.querySelectorAll<HTMLButtonElement>("button[value]")) {
      button.ariaPressed = String(button.value === selection.area);
    }
  }

  #content(state: State, lang: Lang, pickable: boolean): Node | string {
    const message = messageFor(state, lang);
    if (state.kind === "answer") {
      const areas = this.#answerer.model?.classifier.areas ?? [];
      return renderAnswer(state.result, { ...state, areas, lang, pickable });
    }
    if (state.kind !== "error") return message && h("p", { part: "loading" }, message);
    const retry = h("button", { type: "button", part: "retry" }, WORDS[lang].retry);
    return h("div", { part: "error" }, h("p", {}, message), state.canRetry && retry);
  }
}

/** A live region speaks whenever its text is set, even to the same. */
function say(region: HTMLElement, text: string): void {
  if (region.textContent !== text) region.textContent = text;
}

/** A strict CSP forbids <style> but allows a constructed sheet. Elements share it. */
function sheetOf(styles: string): CSSStyleSheet {
  const sheet = sheets.get(styles) ?? new CSSStyleSheet();
  if (!sheets.has(styles)) sheet.replaceSync(styles);
  sheets.set(styles, sheet);
  return sheet;
}
