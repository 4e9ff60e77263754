import type { Classification, CrivoError } from "../api/index";
import type { Level } from "../parts/answer";
import { levelOf, profileOf } from "./interests";
import { type Model, type Sources, sharedModel } from "./models";

/** A text longer than this is classified in a worker, and only when typing pauses. */
const LONG_TEXT = 5000;
const PAUSE_MS = 250;
/** After a failed load, typing tries again once it pauses for this long. */
const RETRY_MS = 500;
/** Failures that another download would only repeat. */
const LASTING = /^wasm-(blocked|invalid)|^bundle-(foreign|corrupt|newer|unsupported)/;

/** All that an answer depends on, besides the model. */
export interface Question {
  text: string;
  top: number;
  threshold: number | undefined;
  interests: string;
}

/** What there is to show for the text. */
export type State =
  | { kind: "empty" | "loading" | "working" }
  | { kind: "answer"; text: string; result: Classification; level: Level | undefined }
  | { kind: "error"; error: unknown; canRetry: boolean };

/** Keeps an answer to the latest question, loading the model when it is first needed. */
export class Answerer {
  /** While a long text is edited, this stays the answer to the text before. */
  state: State = { kind: "empty" };
  model: Model | undefined;
  /** Why the model last failed to load. */
  failure: { error: unknown } | undefined;

  readonly #sources: () => Sources;
  readonly #onChange: () => void;
  #question: Question | undefined;
  #loading: Promise<void> | undefined;
  #working: Promise<void> | undefined;
  /** What is to be done when typing pauses. */
  #deferred: { timer: number; run: () => void } | undefined;

  /** `onChange` is called when something changes later than the call that caused it. */
  constructor(sources: () => Sources, onChange: () => void) {
    this.#sources = sources;
    this.#onChange = onChange;
  }

  /** Whether an answer to the latest question is on its way. */
  get pending(): boolean {
    if (this.state.kind === "empty") return false;
    return Boolean(this.model ? this.#working || this.#deferred : this.#loading);
  }

  /** Answers at once where it can. Returns false, at no cost, if the question is not new. */
  ask(question: Question): boolean {
    const before = this.#question;
    const keys = Object.keys(question) as (keyof Question)[];
    if (before && keys.every((key) => before[key] === question[key])) return false;
    this.#question = question;
    // A failure that came before there was any text has not been shown, and gets another try.
    if (this.state.kind === "empty") this.failure = undefined;
    this.#answer();
    const code = (this.failure?.error as CrivoError | undefined)?.code;
    if (this.state.kind === "error" && code && !LASTING.test(code)) {
      this.#defer(RETRY_MS, () => this.load());
    }
    return true;
  }

  /** Starts loading the model, or trying it again, unless it is here or on its way. */
  load(): void {
    if (this.model || this.#loading) return;
    const loading = sharedModel(this.#sources()).then(
      (model) => arrive(model, undefined),
      (error: unknown) => arrive(undefined, { error }),
    );
    const arrive = (model: Model | undefined, failure: Answerer["failure"]) => {
      if (this.#loading !== loading) return;
      this.#loading = undefined;
      this.model = model;
      this.failure = failure;
      this.#answer();
      this.#onChange();
    };
    this.#loading = loading;
  }

  /** Waits for no pause, tries a failed model again, and resolves when nothing is pending. */
  async finish(): Promise<void> {
    if (this.state.kind === "error" && this.failure) {
      this.failure = undefined;
      this.#answer();
      this.#onChange();
    }
    while (this.pending) {
      if (this.model) this.#deferred?.run();
      await (this.#loading ?? this.#working);
    }
  }

  /** Forgets the model, after its sources have changed. */
  reset(): void {
    this.model = this.failure = this.#loading = this.#question = this.#working = undefined;
    this.#cancelDeferred();
  }

  #answer(): void {
    const question = this.#question;
    const { model, failure } = this;
    this.#cancelDeferred();
    this.#working = undefined;
    if (!question || !/\S/.test(question.text)) {
      this.state = { kind: "empty" };
    } else if (model) {
      this.#classify(question, model);
    } else if (failure) {
      this.state = { kind: "error", error: failure.error, canRetry: true };
    } else {
      this.state = { kind: "loading" };
      this.load();
    }
  }

  #classify({ text, top, threshold, interests }: Question, model: Model): void {
    const profile = profileOf(interests, model);
    const options = { top, threshold, explain: true, profiles: profile && [profile] };
    const answered = (result: Classification): State => {
      return { kind: "answer", text, result, level: profile && levelOf(result, profile) };
    };
    const failed = (error: unknown): State => ({ kind: "error", error, canRetry: false });
    if (text.length <= LONG_TEXT) {
      try {
        this.state = answered(model.classifier.classify(text, options));
      } catch (error) {
        this.state = failed(error);
      }
      return;
    }
    // A long text after another is most likely an edit, so its answer stays on show meanwhile.
    const shown = this.state.kind === "answer" ? this.state.text.length : 0;
    if (shown <= LONG_TEXT) this.state = { kind: "working" };
    this.#defer(shown > LONG_TEXT ? PAUSE_MS : 0, () => {
      const working = model
        .classifyLong(text, options)
        .then(answered, failed)
        .then((state) => {
          if (this.#working !== working) return;
          this.#working = undefined;
          this.state = state;
          this.#onChange();
        });
      this.#working = working;
    });
  }

  #defer(milliseconds: number, act: () => void): void {
    const run = () => {
      this.#cancelDeferred();
      act();
    };
    this.#deferred = { timer: setTimeout(run, milliseconds), run };
  }

  #cancelDeferred(): void {
    clearTimeout(this.#deferred?.timer);
    this.#deferred = undefined;
  }
}
