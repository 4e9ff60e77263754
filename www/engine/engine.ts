// The wasm engine behind plain strings and plain objects. Its other half is src/web/engine.rs.

import init, { Model } from "../../build/engine/engine.js";
import { textOf } from "./notice.js";
import type {
  Area,
  Classification,
  ClassifyOptions,
  Evidence,
  Match,
  ModelInfo,
  Niche,
  Notice,
  Profile,
  Ranked,
  RankedNiche,
} from "./types.js";

/** A batch closes at this many UTF-16 units, which bounds the memory that a long list takes. */
const BATCH_LENGTH = 1 << 16;

interface Labels {
  areas: Area[];
  niches: Niche[];
}

let started: Promise<unknown> | undefined;

/** Instantiates the engine, once for each realm. All models share the instance. */
export async function startEngine(module: WebAssembly.Module): Promise<void> {
  started ??= init({ module_or_path: module }).catch((error: unknown) => {
    started = undefined;
    throw error;
  });
  await started;
}

/** One model in the engine. It trusts its arguments, which www/api has checked. */
export class Engine {
  readonly areas: Area[];
  readonly niches: Niche[];
  readonly info: ModelInfo;
  readonly #model: Model;
  readonly #encoder = new TextEncoder();
  /** Those that the model has ready, as JSON. */
  #profiles = "";

  constructor(bundle: Uint8Array) {
    this.#model = new Model(bundle);
    const { areas, niches, ...info } = this.#model.info() as ModelInfo & Labels;
    this.areas = areas;
    this.niches = niches;
    this.info = info;
  }

  classifyMany(notices: readonly Notice[], options: ClassifyOptions): Classification[] {
    if (options.profiles) this.#setProfiles(options.profiles);
    const results: Classification[] = [];
    let batch: Notice[] = [];
    let length = 0;
    for (const notice of notices) {
      batch.push(notice);
      length += textOf(notice).length + 1;
      if (length >= BATCH_LENGTH) {
        this.#classifyBatch(batch, length, options, results);
        batch = [];
        length = 0;
      }
    }
    if (batch.length > 0) this.#classifyBatch(batch, length, options, results);
    return results;
  }

  findNiches(query: string): Niche[] {
    const places = this.#model.findNiches(query);
    return Array.from(places, (place) => ({ ...(this.niches[place] as Niche) }));
  }

  dispose(): void {
    this.#model.free();
  }

  #setProfiles(profiles: readonly Profile[]): void {
    const json = JSON.stringify(profiles);
    if (json !== this.#profiles) this.#model.setProfiles([...profiles]);
    this.#profiles = json;
  }

  #classifyBatch(
    notices: Notice[],
    length: number,
    options: ClassifyOptions,
    results: Classification[],
  ): void {
    const texts = notices.map(textOf);
    // A unit takes at most three bytes. A lone surrogate becomes U+FFFD, so offsets still agree.
    const input = this.#model.input(3 * length);
    const joined = texts.map(withoutNuls).join("\0");
    const { written } = this.#encoder.encodeInto(joined, input);
    const { top = 3, threshold, explain = false, profiles } = options;
    const { areas } = this;
    const numbers = this.#model.classify(
      written,
      Math.min(top, areas.length),
      threshold,
      explain,
      profiles && notices,
    );
    const answers = new Answers(numbers, this);
    for (const text of texts) {
      const result = answers.next(text, explain);
      if (profiles) result.matches = answers.matches(profiles, explain);
      results.push(result);
    }
  }
}

/** NUL parts a batch's texts, so inside one it becomes another control character, which reads alike. */
function withoutNuls(text: string): string {
  // On millions of them, `replaceAll` takes three times the memory.
  return text.includes("\0") ? text.split("\0").join("\x01") : text;
}

/** Reads results out of the numbers that `Model.classify` returns. */
class Answers {
  readonly #numbers: Float32Array;
  readonly #areas: Area[];
  readonly #niches: Niche[];
  #at = 0;

  constructor(numbers: Float32Array, { areas, niches }: Labels) {
    this.#numbers = numbers;
    this.#areas = areas;
    this.#niches = niches;
  }

  next(text: string, explain: boolean): Classification {
    const { area, name, group } = this.#area();
    const confidence = this.#number();
    const review = this.#whole() === 1;
    const notice = this.#whole() === 1;
    const outside = this.#whole() === 1;
    const start = this.#whole();
    const end = this.#whole();
    const ranking: Ranked[] = [];
    for (let left = this.#whole(); left > 0; left--) {
      const runner = this.#area();
      ranking.push({ area: runner.area, name: runner.name, probability: this.#number() });
    }
    const also: string[] = [];
    for (let left = this.#whole(); left > 0; left--) also.push(this.#area().area);
    const niches: RankedNiche[] = [];
    for (let left = this.#whole(); left > 0; left--) {
      const { niche, name, area } = this.#niches[this.#whole() - this.#areas.length] as Niche;
      niches.push({ niche, name, area, probability: this.#number() });
    }
    const objeto = { text: text.slice(start, end), start, end };
    const result = { area, name, group, confidence, review, notice, also, niches, ranking, objeto };
    if (outside) (result as Classification).outside = true;
    if (explain) {
      for (const explained of [result as Classification, ...niches])
        explained.evidence = this.#evidence();
    }
    return result;
  }

  matches(profiles: readonly Profile[], explain: boolean): Match[] {
    return Array.from({ length: this.#whole() }, () => {
      const profile = (profiles[this.#whole()] as Profile).name;
      const level = this.#whole() === 1 ? "yes" : "maybe";
      const words = Array.from({ length: this.#whole() }, () => ({
        start: this.#whole(),
        end: this.#whole(),
      }));
      return explain ? { profile, level, words } : { profile, level };
    });
  }

  #evidence(): Evidence[] {
    return Array.from({ length: this.#whole() }, () => ({
      start: this.#whole(),
      end: this.#whole(),
      weight: this.#number(),
    }));
  }

  #number(): number {
    return this.#numbers[this.#at++] as number;
  }

  #whole(): number {
    return this.#number() | 0;
  }

  #area(): Area {
    return this.#areas[this.#whole()] as Area;
  }
}
