import { splitIds } from "./interests";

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

  /** The name under which a form submits each niche. Empty to submit none. */
  get nichesName(): string {
    return this.getAttribute("niches-name") ?? "";
  }
  set nichesName(name: string | null) {
    this.#reflect("niches-name", name);
  }

  /** The name under which a form submits each further area. Empty to submit none. */
  get alsoName(): string {
    return this.getAttribute("also-name") ?? "";
  }
  set alsoName(name: string | null) {
    this.#reflect("also-name", name);
  }

  /** The `value` attribute: the area to start with, and to go back to on reset. */
  get defaultValue(): string {
    return this.getAttribute("value") ?? "";
  }
  set defaultValue(area: string | null) {
    this.#reflect("value", area);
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

  /** The URL of `worker.js`, which classifies long texts. Empty for the package's own. */
  get worker(): string {
    return this.getAttribute("worker") ?? "";
  }
  set worker(url: string | null) {
    this.#reflect("worker", url);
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

  /** Ids of the reader's areas and niches. */
  get interests(): string[] {
    const list = this.getAttribute("interests") ?? "";
    // Only the ids of a host's own model may hold a space.
    return splitIds(list, () => this.model !== "" && list.includes(","));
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

  /** Whether an unsure answer counts only once the person confirms it. */
  get confirm(): boolean {
    return this.hasAttribute("confirm");
  }
  set confirm(on: boolean) {
    this.toggleAttribute("confirm", Boolean(on));
  }

  /** Whether the answer is one line of fixed height. */
  get compact(): boolean {
    return this.hasAttribute("compact");
  }
  set compact(on: boolean) {
    this.toggleAttribute("compact", Boolean(on));
  }

  /** Whether it takes an edital's file, and shows its facts. */
  get dropzone(): boolean {
    return this.hasAttribute("dropzone");
  }
  set dropzone(on: boolean) {
    this.toggleAttribute("dropzone", Boolean(on));
  }

  /** Whether it only shows the answer, with no way to choose another. */
  get readOnly(): boolean {
    return this.hasAttribute("readonly");
  }
  set readOnly(on: boolean) {
    this.toggleAttribute("readonly", Boolean(on));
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
