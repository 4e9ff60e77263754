import { h } from "../../parts/dom";
import { formatInteger } from "../format";
import { button } from "../shell/controls";

/** Bars shown until the user asks for all. */
const FIRST_BARS = 8;

/** A bar chart of areas. Each bar is a button that filters by its area. */
export class Chart {
  readonly element: HTMLElement;
  readonly #list = h("ul", { class: "bars" });
  readonly #more: HTMLButtonElement;
  /** Bars are kept between draws, so that focus and clicks outlive a list that is still growing. */
  readonly #bars = new Map<string, HTMLElement>();
  readonly #onPick: (area: string) => void;
  #expanded = false;
  #redraw = () => {};

  constructor(onPick: (area: string) => void) {
    this.#onPick = onPick;
    const toggle = () => {
      this.#expanded = !this.#expanded;
      this.#redraw();
    };
    this.#more = button("", toggle, "link");
    this.element = h("div", {}, this.#list, this.#more);
  }

  draw(counts: Map<string, number>, picked: Set<string>, nameOf: (area: string) => string): void {
    this.#redraw = () => this.draw(counts, picked, nameOf);
    const countOf = (area: string) => counts.get(area) ?? 0;
    const areas = [...new Set([...counts.keys(), ...picked])].sort(
      (a, b) => countOf(b) - countOf(a),
    );
    const most = Math.max(1, ...counts.values());
    const items = areas
      .filter((area, place) => this.#expanded || place < FIRST_BARS || picked.has(area))
      .map((area) => {
        const item = this.#bars.get(area) ?? this.#makeBar(area);
        const bar = item.firstElementChild as HTMLElement;
        bar.replaceChildren(
          h("span", {}, nameOf(area)),
          " ",
          h("b", {}, formatInteger(countOf(area))),
        );
        bar.ariaPressed = String(picked.has(area));
        bar.style.setProperty("--share", `${(100 * countOf(area)) / most}%`);
        return item;
      });
    const shown = this.#list.children;
    if (items.length !== shown.length || items.some((item, place) => item !== shown[place])) {
      const focused = document.activeElement as HTMLElement | null;
      this.#list.replaceChildren(...items);
      focused?.focus({ preventScroll: true });
    }
    this.#more.hidden = areas.length <= FIRST_BARS;
    this.#more.textContent = this.#expanded ? "Mostrar menos" : `Mostrar as ${areas.length} áreas`;
  }

  #makeBar(area: string): HTMLElement {
    const item = h(
      "li",
      {},
      button("", () => this.#onPick(area), "bar"),
    );
    this.#bars.set(area, item);
    return item;
  }
}
