import type { Classification } from "../../api/index";
import { renderAnswer } from "../../parts/answer";
import { h } from "../../parts/dom";
import { summarize } from "../../parts/wording";
import { fold } from "../format";
import { explain } from "../shell/explain";
import { announce } from "../shell/messages";
import type { App } from "../state/app";
import { correctedAnswer, correctionForm } from "./correction";

/** A screen reader hears the answer once typing has paused this long. */
const ANNOUNCE_AFTER_MS = 900;

/** The answer for a text that may change at each keystroke. */
export class LiveAnswer {
  readonly element = h("div", { class: "live-answer" });
  /** Called with each new answer and the text it is for. */
  onResult: (result: Classification, text: string) => void = () => {};
  readonly #app: App;
  #wanted = "";
  #shown: { text: string; result: Classification } | undefined;
  #asking = false;
  #announcement: number | undefined;

  constructor(app: App) {
    this.#app = app;
    app.model.subscribe(() => this.#ask());
    app.profiles.subscribe(() => this.#draw());
    app.corrections.subscribe(() => this.#draw());
  }

  show(text: string): void {
    this.#wanted = text;
    if (/\S/.test(text)) {
      this.#ask();
    } else {
      this.#shown = undefined;
      this.#draw();
    }
  }

  /** One question is in the worker at a time; keystrokes made meanwhile become one more. */
  async #ask(): Promise<void> {
    const { classifier } = this.#app.model;
    const text = this.#wanted;
    if (this.#asking || !classifier || !/\S/.test(text)) return;
    const outdated = () => text !== this.#wanted || classifier !== this.#app.model.classifier;
    this.#asking = true;
    this.element.ariaBusy = "true";
    try {
      const result = await classifier.classify(text, { explain: true });
      if (!outdated()) {
        this.#shown = { text, result };
        this.#draw();
        this.onResult(result, text);
      }
    } catch (error) {
      if (!outdated()) {
        this.#shown = undefined;
        this.element.replaceChildren(
          h("p", { class: "note problem", role: "alert" }, explain(error)),
        );
      }
    }
    this.#asking = false;
    this.element.ariaBusy = null;
    if (outdated()) this.#ask();
  }

  #draw(): void {
    clearTimeout(this.#announcement);
    if (!this.#shown) {
      this.element.replaceChildren();
      return;
    }
    const app = this.#app;
    const { text, result } = this.#shown;
    const corrected = app.correctionOf(fold(result.objeto.text));
    const areas = app.model.classifier?.areas ?? [];
    const interests = corrected ? undefined : app.interests;
    const answer = renderAnswer(result, { text, areas, lang: "pt", interests });
    const hadFocus = this.element.contains(document.activeElement);
    this.element.replaceChildren(
      ...(corrected
        ? correctedAnswer(app, result, corrected, answer)
        : [answer, correctionForm(app, result)]),
    );
    if (hadFocus) this.element.querySelector<HTMLElement>("[data-correction]")?.focus();

    const line = corrected
      ? `${app.model.nameOf(corrected)}. Corrigido por você.`
      : summarize(result, "pt");
    this.#announcement = setTimeout(() => {
      if (this.element.offsetParent) announce(line);
    }, ANNOUNCE_AFTER_MS);
  }
}
