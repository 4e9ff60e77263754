/** Lets the module be imported on a server, where there is no HTMLElement to extend. */
const Base: typeof HTMLElement = globalThis.HTMLElement ?? class {};

/** The element's attributes as properties, which frameworks set in their place. */
export class Settings extends Base {
  /** The id of the host's own field, to be read in place of the built-in one. */
  get htmlFor(): string {
    return this.getAttribute("for") ?? "";
  }
  set htmlFor(id: string | null) {
    this.#reflect("for", id);
  }

  /** The name under which a form submits the area. */
  get name(): string {
    return this.getAttribute("name") ?? "";
  }
  set name(name: string | null) {
    this.#reflect("name", name);
  }

  /** The URL of a `.crivo` bundle. Empty for the package's own. */
  get model(): string {
    return this.getAttribute("model") ?? "";
  }
  set model(url: string | null) {
    this.#reflect("model", url);
  }

  /** The URL of `engine.wasm`. Empty for the package's own. */
  get wasm(): string {
    return this.getAttribute("wasm") ?? "";
  }
  set wasm(url: string | null) {
    this.#reflect("wasm", url);
  }

  /** How many areas are shown, the best one included. As in HTML, a bad value gives the default. */
  get top(): number {
    const top = Number.parseInt(this.getAttribute("top") ?? "", 10);
    return top >= 1 ? top : 3;
  }
  set top(top: number | string | null) {
    this.#reflect("top", top);
  }

  /** Confidence under which an answer needs review. Undefined for the model's own. */
  get threshold(): number | undefined {
    const threshold = Number(this.getAttribute("threshold")?.replace(",", ".") || Number.NaN);
    return threshold >= 0 && threshold <= 1 ? threshold : undefined;
  }
  set threshold(threshold: number | string | null | undefined) {
    this.#reflect("threshold", threshold);
  }

  /** Ids of the reader's areas. Spaces part them, or commas where an id may hold a space. */
  get interests(): string[] {
    const list = this.getAttribute("interests") ?? "";
    const ids = list.split(list.includes(",") ? "," : /\s/);
    return ids.map((id) => id.trim()).filter(Boolean);
  }
  set interests(ids: readonly string[] | string | null) {
    this.#reflect("interests", Array.isArray(ids) ? ids.map((id) => `${id},`).join(" ") : ids);
  }

  /** Whether a form refuses to be sent without an area. */
  get required(): boolean {
    return this.hasAttribute("required");
  }
  set required(required: boolean) {
    this.toggleAttribute("required", Boolean(required));
  }

  get disabled(): boolean {
    return this.hasAttribute("disabled");
  }
  set disabled(disabled: boolean) {
    this.toggleAttribute("disabled", Boolean(disabled));
  }

  #reflect(attribute: string, value: unknown): void {
    if (value == null) this.removeAttribute(attribute);
    else this.setAttribute(attribute, String(value));
  }
}
