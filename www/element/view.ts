import { renderAnswer } from "../parts/answer";
import { h } from "../parts/dom";
import { describeError } from "../parts/errors";
import { TextBox } from "../parts/text-box";
import { type Lang, summarize } from "../parts/wording";
import css from "./element.css?inline";
import type { State } from "./state";

const pt = {
  label: "Objeto ou texto do edital",
  placeholder: "Ex.: Aquisição de pneus para a frota municipal",
  hint: "A análise é feita no seu navegador.",
  cut: "O texto é longo, e o campo mostra só o começo.",
  loading: "Carregando o classificador…",
  retry: "Tentar de novo",
  missing: "Informe o objeto do edital.",
};

const en: typeof pt = {
  label: "The notice or its objeto, in Portuguese",
  placeholder: "E.g. Aquisição de pneus para a frota municipal",
  hint: "The analysis runs in your browser.",
  cut: "The text is long, so the field shows only its opening.",
  loading: "Loading the classifier…",
  retry: "Try again",
  missing: "Enter the notice's objeto.",
};

const WORDS = { pt, en };

/** How long an answer must stand before it is read aloud, so that typing is not talked over. */
const ANNOUNCE_AFTER_MS = 600;

interface Appearance {
  lang: Lang;
  /** Whether the built-in field is shown. */
  ownField: boolean;
  label: string | null;
  placeholder: string | null;
  interests: string[];
}

let sheet: CSSStyleSheet | undefined;

/** The element's shadow tree. */
export class View {
  readonly input = h("textarea", { id: "text", part: "input", rows: 4, spellcheck: "false" });
  readonly box: TextBox;
  readonly retry = h("button", { type: "button", part: "retry" });
  readonly #label = h("label", { for: "text", part: "input-label" });
  readonly #hint = h("p", { id: "hint", part: "hint" });
  readonly #field = h("div", { part: "field" }, this.#label, this.input, this.#hint);
  readonly #panel = h("div", { part: "panel", hidden: true });
  readonly #status = h("p", { class: "spoken", role: "status" });
  readonly frame = h("div", { class: "frame" }, this.#field, this.#panel, this.#status);
  #announcement: number | undefined;

  constructor(host: HTMLElement, onEdit: () => void) {
    this.box = new TextBox(this.input, onEdit);
    // A strict CSP forbids <style> but allows a constructed sheet.
    if (!sheet) {
      sheet = new CSSStyleSheet();
      sheet.replaceSync(css);
    }
    const shadow = host.attachShadow({ mode: "open" });
    shadow.adoptedStyleSheets = [sheet];
    shadow.append(this.frame);
    this.input.setAttribute("aria-describedby", "hint");
  }

  render(state: State, appearance: Appearance): void {
    const words = WORDS[appearance.lang];
    this.frame.lang = appearance.lang === "pt" ? "pt-BR" : "en";
    this.#field.hidden = !appearance.ownField;
    // A form points its complaints at something that can take focus.
    if (appearance.ownField) this.frame.removeAttribute("tabindex");
    else this.frame.tabIndex = -1;
    this.#label.textContent = appearance.label || words.label;
    this.input.placeholder = appearance.placeholder ?? words.placeholder;
    this.#hint.textContent = this.box.isCut ? words.cut : words.hint;
    this.retry.textContent = words.retry;

    const message = messageFor(state, appearance.lang);
    this.#panel.hidden = state.kind === "empty";
    this.#panel.replaceChildren(this.#content(state, appearance, message));
    clearTimeout(this.#announcement);
    this.#announcement = setTimeout(() => {
      const spoken = state.kind === "empty" ? "" : message;
      if (this.#status.textContent !== spoken) this.#status.textContent = spoken;
    }, ANNOUNCE_AFTER_MS);
  }

  #content(state: State, { lang, interests }: Appearance, message: string): Node | string {
    switch (state.kind) {
      case "empty":
        return "";
      case "loading":
        return h("p", { part: "loading" }, message);
      case "answer":
        return renderAnswer(state.result, { ...state, lang, interests });
      case "error":
        return h("div", { part: "error" }, h("p", {}, message), state.canRetry && this.retry);
    }
  }
}

/** A state in one line. */
export function messageFor(state: State, lang: Lang): string {
  switch (state.kind) {
    case "empty":
      return WORDS[lang].missing;
    case "loading":
      return WORDS[lang].loading;
    case "answer":
      return summarize(state.result, lang);
    case "error":
      return describeError(state.error, lang);
  }
}
