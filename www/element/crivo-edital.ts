import type { Classification, Classifier } from "../api/index";
import { sharedClassifier } from "./models";
import { Settings } from "./settings";
import type { State } from "./state";
import { holdSubmit } from "./submit";
import { messageFor, View } from "./view";

/** A text longer than this is classified when typing pauses, not at every key. */
const LONG_TEXT = 5000;
const PAUSE_MS = 250;

const MODEL_ATTRIBUTES = ["model", "wasm"];
const ANSWER_ATTRIBUTES = ["for", "top", "threshold"];
const LOOK_ATTRIBUTES = ["lang", "label", "placeholder", "interests", "required"];

/** `<crivo-edital>`: classifies the text of its own field, or of the host's, as it changes. */
export class CrivoEdital extends Settings {
  static readonly formAssociated = true;
  static readonly observedAttributes = [
    ...MODEL_ATTRIBUTES,
    ...ANSWER_ATTRIBUTES,
    ...LOOK_ATTRIBUTES,
  ];

  readonly #internals = this.attachInternals();
  readonly #view = new View(this, () => this.#schedule());
  #state: State = { kind: "empty" };
  /** The text that the state answers, or undefined when it must be worked out again. */
  #answered: string | undefined;
  #model: { classifier: Classifier } | { error: unknown } | undefined;
  #loading: Promise<void> | undefined;
  #timer: number | undefined;
  #connection: AbortController | undefined;

  constructor() {
    super();
    this.#view.input.addEventListener("focus", () => this.#preload());
    this.#view.retry.addEventListener("click", () => {
      this.focus();
      void this.refresh();
    });
    // A click on the host's <label for> arrives as a click on the element itself.
    this.addEventListener("click", (event) => {
      if (event.composedPath()[0] === this && !this.htmlFor) this.focus();
    });
  }

  /** The text to classify. With `for`, this is the value of the host's field. */
  get text(): string {
    if (!this.htmlFor) return this.#view.box.text;
    const field = this.#field;
    if (!field) return "";
    // biome-ignore lint/performance/useDomNodeTextContent: an editor's line breaks part its words
    return "value" in field ? String(field.value ?? "") : field.innerText;
  }
  set text(text: string | null) {
    const field = this.#field;
    if (!this.htmlFor) this.#view.box.text = String(text ?? "");
    else if (field && "value" in field) field.value = text ?? "";
    else if (field) field.textContent = text;
    this.#schedule();
  }

  /** The answer on show, or null. */
  get result(): Classification | null {
    return this.#state.kind === "answer" ? this.#state.result : null;
  }

  /** The area that a form would submit, or an empty string. */
  get value(): string {
    return this.result?.area ?? "";
  }

  get form(): HTMLFormElement | null {
    return this.#internals.form;
  }
  /** Takes a form's id, because React sets a property in place of the attribute of its name. */
  set form(id: string | null) {
    if (id == null) this.removeAttribute("form");
    else this.setAttribute("form", id);
  }

  get validity(): ValidityState {
    return this.#internals.validity;
  }

  get validationMessage(): string {
    return this.#internals.validationMessage;
  }

  checkValidity(): boolean {
    return this.#internals.checkValidity();
  }

  reportValidity(): boolean {
    return this.#internals.reportValidity();
  }

  override focus(options?: FocusOptions): void {
    this.#field?.focus(options);
  }

  /**
   * Reads the text now, trying a failed model again, and resolves to `result`. Call it after a
   * script changes the host's field, which fires no event.
   */
  async refresh(): Promise<Classification | null> {
    if (this.#model && "error" in this.#model) this.#forgetModel();
    this.#update();
    while (this.#state.kind === "loading" && this.#loading) await this.#loading;
    return this.result;
  }

  /** @internal */
  connectedCallback(): void {
    this.#adoptEarlyProperties();
    this.#connection = new AbortController();
    this.#listenToHost(this.#connection.signal);
    this.#render();
    this.#schedule();
  }

  /** @internal */
  disconnectedCallback(): void {
    this.#connection?.abort();
    clearTimeout(this.#timer);
  }

  /** @internal */
  attributeChangedCallback(name: string, before: string | null, now: string | null): void {
    if (before === now) return;
    if (MODEL_ATTRIBUTES.includes(name)) this.#forgetModel();
    if (ANSWER_ATTRIBUTES.includes(name)) this.#answered = undefined;
    if (!this.isConnected) return;
    this.#render();
    this.#schedule();
  }

  /** @internal */
  formResetCallback(): void {
    this.#view.box.text = "";
    this.#schedule();
  }

  /** @internal */
  formDisabledCallback(disabled: boolean): void {
    this.#view.input.disabled = disabled;
  }

  /** @internal */
  formStateRestoreCallback(text: unknown): void {
    if (typeof text === "string" && !this.htmlFor) this.text = text;
  }

  get #field(): HTMLElement | null {
    if (!this.htmlFor) return this.#view.input;
    return (this.getRootNode() as Partial<Document>).getElementById?.(this.htmlFor) ?? null;
  }

  /** A property set before the element was defined hides its accessor until it is set again. */
  #adoptEarlyProperties(): void {
    for (const [key, value] of Object.entries(this)) {
      if (key in CrivoEdital.prototype && Reflect.deleteProperty(this, key)) {
        Reflect.set(this, key, value);
      }
    }
  }

  /** Listens at the root, because the host's field may come later or be replaced. */
  #listenToHost(signal: AbortSignal): void {
    const root = this.getRootNode();
    const options = { capture: true, signal };
    const onField = (act: () => void) => (event: Event) => {
      if (this.htmlFor && this.#field?.contains(event.target as Node)) act();
    };
    const schedule = () => this.#schedule();
    const preload = () => this.#preload();
    root.addEventListener("input", onField(schedule), options);
    root.addEventListener("change", onField(schedule), options);
    root.addEventListener("focusin", onField(preload), options);
    root.addEventListener("reset", schedule, options);
    root.addEventListener("DOMContentLoaded", schedule, options);
    root.addEventListener("submit", (event) => this.#beforeSubmit(event as SubmitEvent), options);
    // Going back to a page refills its fields in silence.
    window.addEventListener("pageshow", schedule, options);
  }

  /** A form is never sent with the area of an earlier text, nor too early to have one. */
  #beforeSubmit(event: SubmitEvent): void {
    if (event.target !== this.form || !this.name || this.matches(":disabled")) return;
    this.#update();
    if (this.#state.kind === "loading") void holdSubmit(event, this.refresh());
  }

  /** Always a later task: a framework must see an input event before it hears of the result. */
  #schedule(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#update(), this.text.length > LONG_TEXT ? PAUSE_MS : 0);
  }

  #update(): void {
    clearTimeout(this.#timer);
    const { text } = this;
    if (!this.isConnected || text === this.#answered) return;
    const before = this.#state;
    const state = this.#stateFor(text);
    this.#state = state;
    this.#answered = state.kind === "loading" ? undefined : text;
    this.#render();

    if (state.kind === "answer") this.#emit("crivo-result", state.result);
    else if (before.kind === "answer") this.#emit("crivo-clear", null);
    if (state.kind === "error" && !(before.kind === "error" && before.error === state.error)) {
      this.#emit("crivo-error", state.error);
    }
  }

  #stateFor(text: string): State {
    if (!/\S/.test(text)) return { kind: "empty" };
    if (!this.#model) {
      this.#load();
      return { kind: "loading" };
    }
    if ("error" in this.#model) return { kind: "error", error: this.#model.error, canRetry: true };
    const { classifier } = this.#model;
    const { top, threshold } = this;
    try {
      const result = classifier.classify(text, { top, threshold, explain: true });
      return { kind: "answer", text, result, areas: classifier.areas };
    } catch (error) {
      return { kind: "error", error, canRetry: false };
    }
  }

  /** A failure here is silent: it is met again, and shown, once there is a text. */
  #preload(): void {
    if (!this.#model) void sharedClassifier(this.model, this.wasm);
  }

  #load(): void {
    if (this.#loading) return;
    const loading = sharedClassifier(this.model, this.wasm)
      .then(
        (classifier) => ({ classifier }),
        (error: unknown) => ({ error }),
      )
      .then((model) => {
        if (this.#loading !== loading) return;
        this.#loading = undefined;
        this.#model = model;
        this.#update();
      });
    this.#loading = loading;
  }

  #forgetModel(): void {
    this.#model = this.#loading = this.#answered = undefined;
  }

  #render(): void {
    const state = this.#state;
    const view = this.#view;
    const lang = /^en\b/i.test(this.lang) ? "en" : "pt";
    view.render(state, {
      lang,
      ownField: !this.htmlFor,
      label: this.getAttribute("label"),
      placeholder: this.getAttribute("placeholder"),
      interests: this.interests,
    });
    view.input.ariaRequired = String(this.required);

    const valueMissing = this.required && (state.kind === "empty" || state.kind === "error");
    const anchor = this.htmlFor ? view.frame : view.input;
    this.#internals.setValidity({ valueMissing }, messageFor(state, lang), anchor);
    this.#internals.setFormValue(this.value, view.box.isCut ? "" : view.input.value);
  }

  #emit(type: string, detail: unknown): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}
