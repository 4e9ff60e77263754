import type { Classification } from "../api/index";
import type { Edital } from "../files/types";
import type { Lang } from "../parts/wording";
import { Answerer, type State } from "./answerer";
import { assets } from "./assets";
import type { Actions } from "./chooser";
import { emit, emitAnswer, emitChange } from "./events";
import type { FileForm, OpenFile } from "./file-form";
import { FormControl } from "./form-control";
import { entriesOf, needsAnswer, restoreState, saveState } from "./form-data";
import { Holder } from "./holder";
import { readField, watchValue, writeField } from "./host-field";
import { splitIds } from "./interests";
import { type Model, sharedModel } from "./models";
import { add, type Choice, NOTHING, remove, replace, type Selection, select } from "./selection";
import { cancelSubmit, gateSubmit, type Readiness } from "./submit";
import { View } from "./view";
import { messageFor, WORDS } from "./words";

const MODEL_ATTRIBUTES = ["model", "wasm", "worker"];
const DEFAULT_ATTRIBUTES = ["value", "niches", "also"];
const OTHER_ATTRIBUTES = [
  ...["for", "top", "threshold", "interests"],
  ...["name", "niches-name", "also-name", "required", "confirm"],
  ...["lang", "label", "placeholder", "compact", "readonly", "dropzone"],
];

/** A form field for a notice's area, which it suggests from the text and the person may overrule. */
export class CrivoEdital extends FormControl {
  /** @internal */
  static readonly observedAttributes = [
    ...MODEL_ATTRIBUTES,
    ...DEFAULT_ATTRIBUTES,
    ...OTHER_ATTRIBUTES,
  ];

  readonly #holder = new Holder();
  readonly #answerer = new Answerer(
    () => this,
    () => {
      this.#render();
      this.#announceSoon();
    },
  );
  readonly #view = new View(this, this.#answerer, this.#actions());
  #files: FileForm | undefined;
  #filesAsked = false;
  /** The state that the host's last events were about. */
  #announced: State = { kind: "empty" };
  /** Whether the browser has found it invalid, and has then pointed at it. */
  #refusal: "found" | "shown" | undefined;
  #owesChange = false;
  #watched: HTMLElement | null = null;
  #timer: number | undefined;
  #connection: AbortController | undefined;

  constructor() {
    super();
    const { input, entrance, chooser } = this.#view;
    input.addEventListener("focus", () => this.#answerer.load());
    input.addEventListener("input", () => {
      this.#update();
      // This event goes on to the host, which may read the value then.
      if (this.#holder.tell(this.#submitted)) this.#owesChange = true;
    });
    this.addEventListener("invalid", () => {
      this.#refusal = "found";
    });
    entrance.addEventListener("focus", () => {
      if (this.#refusal) this.#refusal = "shown";
      this.#render();
      (this.#unconfirmed ? chooser.button : this.#field)?.focus();
    });
    // A click on the host's <label for> arrives as a click on the element itself.
    this.addEventListener("click", (event) => {
      if (event.composedPath()[0] === this) (this.htmlFor ? chooser.box.input : input).focus();
    });
  }

  /** The text to classify. With `for`, this is the value of the host's field. */
  get text(): string {
    if (!this.htmlFor) return this.#view.box.text;
    return this.#field ? readField(this.#field) : "";
  }
  set text(given: string | null) {
    const text = String(given ?? "");
    if (text === this.text) return;
    if (!this.htmlFor) this.#view.box.text = text;
    else if (this.#field) writeField(this.#field, text);
    this.#holder.expectRecord();
    this.#update();
  }

  /** The answer on show, or null. */
  get result(): Classification | null {
    const { state } = this.#answerer;
    return state.kind === "answer" ? state.result : null;
  }

  /** The area that a form would submit. Setting it is a choice; setting `""` undoes the choice. */
  get value(): string {
    return this.#submitted.area;
  }
  set value(area: string | null | undefined) {
    this.#set("area", String(area ?? ""));
  }

  /** The niches that a form would submit. */
  get niches(): string[] {
    return [...this.#submitted.niches];
  }
  set niches(ids: readonly string[] | string | null | undefined) {
    this.#set("niches", this.#toIds(ids));
  }

  /** The further areas that a form would submit. */
  get also(): string[] {
    return [...this.#submitted.also];
  }
  set also(ids: readonly string[] | string | null | undefined) {
    this.#set("also", this.#toIds(ids));
  }

  /** False while the value is a suggestion. Set it to keep the suggestion, or to undo a choice. */
  get chosen(): boolean {
    return this.#holder.chosen;
  }
  set chosen(chosen: boolean) {
    if (Boolean(chosen) === this.chosen) return;
    this.#holder.choose(chosen && this.#selection.area ? this.#selection : {});
    this.#update();
  }

  /** With `dropzone`, the file that is open and what was read from it. */
  get file(): OpenFile | null {
    return this.#files?.open ?? null;
  }

  override focus(options?: FocusOptions): void {
    this.#field?.focus(options);
  }

  /** Reads the text now, tries a failed model again, and resolves to `result` when it is final. */
  async refresh(): Promise<Classification | null> {
    this.#update();
    await this.#answerer.finish();
    this.#announce();
    return this.result;
  }

  /** @internal */
  connectedCallback(): void {
    this.#adoptEarlyProperties();
    this.#connection = new AbortController();
    this.#listenToHost(this.#connection.signal);
    this.#update();
  }

  /** @internal */
  disconnectedCallback(): void {
    this.#connection?.abort();
    this.#connection = undefined;
    this.#watched = null;
    clearTimeout(this.#timer);
  }

  /** @internal */
  attributeChangedCallback(name: string, before: string | null, now: string | null): void {
    if (before === now) return;
    if (MODEL_ATTRIBUTES.includes(name)) this.#answerer.reset();
    if (DEFAULT_ATTRIBUTES.includes(name)) this.#holder.setDefault(this.#defaultChoice);
    // A script may set several in a row, and a model must not be fetched from half of them.
    if (MODEL_ATTRIBUTES.includes(name)) queueMicrotask(() => this.#update());
    else this.#update();
  }

  /** @internal */
  formResetCallback(): void {
    if (this.form) cancelSubmit(this.form);
    this.#view.box.text = "";
    this.#refusal = undefined;
    this.#holder.reset(this.#defaultChoice);
    this.#files?.clear();
    this.#update();
    // As with a native control, a reset fires no input event.
    this.#holder.tell(this.#submitted);
    this.#owesChange = false;
  }

  /** @internal */
  formDisabledCallback(): void {
    this.#render();
  }

  /** @internal */
  formStateRestoreCallback(state: unknown): void {
    const saved = restoreState(state);
    if (!saved) return;
    if (saved.choice) this.#holder.choose(saved.choice);
    if (!this.htmlFor) this.#view.box.text = saved.text;
    this.#update();
  }

  get #field(): HTMLElement | null {
    if (!this.htmlFor) return this.#view.input;
    return (this.getRootNode() as Partial<Document>).getElementById?.(this.htmlFor) ?? null;
  }

  get #lang(): Lang {
    return /^en\b/i.test(this.lang) ? "en" : "pt";
  }

  get #defaultChoice(): Choice {
    if (!this.defaultValue) return {};
    const choice: Choice = { area: this.defaultValue };
    for (const field of ["niches", "also"] as const) {
      if (this.hasAttribute(field)) choice[field] = this.#toIds(this.getAttribute(field));
    }
    return choice;
  }

  #toIds(ids: readonly string[] | string | null | undefined): string[] {
    if (typeof ids !== "string") return Array.from(ids ?? [], String);
    return splitIds(ids, () => this.model !== "" && ids.includes(","));
  }

  /** What is shown. */
  get #selection(): Selection {
    return select(this.#holder.choice, this.result);
  }

  get #unconfirmed(): boolean {
    const { result } = this;
    return this.confirm && !this.#holder.choice.area && Boolean(result?.notice && result.review);
  }

  /** What is shown, less what awaits the person's confirmation or answers an earlier text. */
  get #submitted(): Selection {
    if (this.#unconfirmed) return NOTHING;
    return select(this.#holder.choice, this.#answerer.pending ? null : this.result);
  }

  #set<Field extends keyof Selection>(field: Field, value: Selection[Field]): void {
    this.#holder.set(field, value);
    this.#update();
  }

  #actions(): Actions {
    const choose = (choice: Choice) => {
      this.#holder.choose(choice);
      this.#update();
      this.#announce();
    };
    // Nothing can be picked before the model is here.
    const model = () => this.#answerer.model as Model;
    return {
      replace: (id) => choose(replace(this.#selection, id, this.result, model())),
      add: (id) => choose(add(this.#selection, id, model())),
      remove: (id) => choose(remove(this.#selection, id, this.#answerer.model)),
      confirm: () => choose(this.#selection),
      undo: () => choose({}),
      retry: () => {
        this.focus();
        void this.refresh();
      },
    };
  }

  async #addFileForm(): Promise<void> {
    this.#filesAsked = true;
    const { FileForm } = await assets.importFileForm();
    this.#files = new FileForm({
      textFor: (edital) => this.#textFor(edital),
      getText: () => this.text,
      setText: (text) => {
        this.text = text;
        this.#field?.dispatchEvent(new Event("input", { bubbles: true, composed: true }));
      },
      onChange: (file) => emit(this, "crivo-file", file),
    });
    this.#view.insert(this.#files.root, FileForm.styles);
    this.#render();
  }

  /** The built-in field takes a whole document. The host's is for the objeto. */
  async #textFor({ text }: Edital): Promise<string | undefined> {
    if (!this.htmlFor) return text;
    const { notice, objeto } = await (await sharedModel(this)).classifyLong(text, {});
    return notice ? objeto.text.replace(/\s+/g, " ") : undefined;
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
    const inField = ({ target }: Event) => this.htmlFor && this.#field?.contains(target as Node);
    const on = (types: string[], listener: (event: Event) => unknown) => {
      for (const type of types) root.addEventListener(type, listener, options);
    };
    on(["input", "change"], (event) => inField(event) && this.#update());
    on(["focusin"], (event) => {
      if (inField(event)) this.#answerer.load();
      else if (this.compact && this.#refusal === "shown" && event.target !== this) {
        // It floats over whatever comes next in the form.
        this.#refusal = undefined;
        this.#render();
      }
    });
    on(["reset", "DOMContentLoaded"], () => this.#announceSoon());
    on(["dragover", "dragleave", "drop"], (event) => {
      const isOurs = event.target === this || inField(event);
      const takesFiles = this.dropzone && !this.matches(":disabled");
      if (isOurs && takesFiles) this.#files?.onDrag(event as DragEvent);
    });
    // Going back to a page refills its fields in silence.
    window.addEventListener("pageshow", () => this.#announceSoon(), options);
    gateSubmit(this, () => this.#readiness(), signal);
  }

  #readiness(): Readiness {
    this.#announce();
    const { pending, state } = this.#answerer;
    if (!needsAnswer(this.#holder.choice, this)) return "ready";
    if (pending) return "pending";
    return state.kind === "error" && state.canRetry ? "failed" : "ready";
  }

  /** Brings the answer and the form's data up to date at once. Events follow in a later task. */
  #update(): void {
    this.#catchUp();
    this.#announceSoon();
  }

  #catchUp(): void {
    if (!this.#connection) return;
    const field = this.#field;
    if (this.htmlFor && field && field !== this.#watched) {
      this.#watched = field;
      watchValue(field, this.#onFieldSet, this.#connection.signal);
    }
    const { text, top, threshold } = this;
    const interests = this.getAttribute("interests") ?? "";
    if (this.#answerer.ask({ text, top, threshold, interests })) this.#refusal = undefined;
    // A saved area is shown by its name, which only the model knows.
    if (this.chosen && !this.#answerer.failure) this.#answerer.load();
    if (this.dropzone && !this.#filesAsked) void this.#addFileForm();
    this.#render();
  }

  readonly #onFieldSet = () => this.#update();

  #render(): void {
    const { chosen, compact, required, nichesName, alsoName } = this;
    const view = this.#view;
    const problem = this.#problem();
    const hostLabels = this.htmlFor ? [...this.labels] : [];
    const hasSomethingToChoose = this.name || nichesName || alsoName || chosen || this.result;
    view.render({
      lang: this.#lang,
      ownField: !this.htmlFor,
      label: this.getAttribute("label"),
      placeholder: this.getAttribute("placeholder"),
      hostLabel: hostLabels.map((label) => label.textContent?.trim()).join(" "),
      selection: this.#selection,
      chosen,
      unconfirmed: this.#unconfirmed,
      compact,
      required,
      submits: { niches: nichesName !== "", also: alsoName !== "" },
      choosing: !this.readOnly && Boolean(hasSomethingToChoose),
      readOnly: this.readOnly,
      disabled: this.matches(":disabled"),
      problem: this.#refusal === "shown" ? problem : "",
    });
    this.#files?.render(this.#lang, this.dropzone);

    const valueMissing = required && !this.value;
    const own = this.htmlFor ? view.entrance : view.input;
    const anchor = this.#unconfirmed && !view.chooser.button.hidden ? view.chooser.button : own;
    this.internals.setValidity({ valueMissing, customError: this.#unconfirmed }, problem, anchor);
    const saved = saveState(this.htmlFor ? "" : this.text, this.#holder.saved);
    this.internals.setFormValue(entriesOf(this.#submitted, this), saved);
  }

  /** Why a form cannot be sent, or an empty string. */
  #problem(): string {
    const { state, pending } = this.#answerer;
    const words = WORDS[this.#lang];
    if (this.#unconfirmed) return words.unconfirmed;
    if (!this.required || this.value) return "";
    if (state.kind === "error") return messageFor(state, this.#lang);
    if (pending) return words.early;
    return state.kind === "answer" ? words.rewrite : words.missing;
  }

  /** Always a later task: a framework must see an input event before it hears of the result. */
  #announceSoon(): void {
    clearTimeout(this.#timer);
    if (this.#connection) this.#timer = setTimeout(() => this.#announce());
  }

  /** Fires an event for whatever has changed since the last. */
  #announce(): void {
    clearTimeout(this.#timer);
    if (!this.#connection) return;
    this.#catchUp();
    const { state, pending } = this.#answerer;
    const before = this.#announced;
    this.#announced = state;
    emitAnswer(this, before, state);
    const isBetweenAnswers = pending && state.kind === "answer" && !this.#holder.choice.area;
    if (isBetweenAnswers || !(this.#holder.tell(this.#submitted) || this.#owesChange)) return;
    this.#owesChange = false;
    emitChange(this);
  }
}
