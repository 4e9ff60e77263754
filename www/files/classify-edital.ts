/** Answers an edital and each of its items. The rules are in the wasm, on any thread. */

import type { Classification, ClassifyOptions, Match, Notice } from "../engine/types";
import { toJson } from "./exchange";
import type { FactSheet, Facts, Item } from "./types";

type Eventually<T> = T | Promise<T>;

/** What `load` or `loadWorker` gives. */
export interface ClassifiesMany {
  classifyMany(notices: Notice[], options?: ClassifyOptions): Eventually<Classification[]>;
}

export interface ClassifiedItem extends Item {
  /** Present where the model is sure. */
  area?: string;
  niche?: string;
  /** Present when `profiles` were given. */
  matches?: Match[];
}

/** The answer for an edital. Its items have settled the `niches` and `matches` of a general objeto. */
export interface EditalClassification extends Classification {
  facts: Facts;
  items: ClassifiedItem[];
}

/** The wasm's functions of these names. */
export interface ItemRules {
  asPurchases(items: string[]): Eventually<string[]>;
  settle(json: string): Eventually<string>;
}

export async function classifyWithItems(
  classifier: ClassifiesMany,
  { text, facts, items }: FactSheet & { text: string },
  options: ClassifyOptions,
  rules: ItemRules,
): Promise<EditalClassification> {
  const known = { state: facts.state?.value, value: facts.value?.value };
  const one = async (notice: Notice) =>
    (await classifier.classifyMany([notice], options))[0] as Classification;
  const objeto = await one({ text, ...known });
  if (items.length === 0) return { ...objeto, facts, items };

  const purchases = await rules.asPurchases(items.map((item) => item.text));
  const notices = purchases.map((text) => ({ text, ...known }));
  const answers = await classifier.classifyMany(notices, { ...options, top: 1, explain: false });
  const labels = answers.flatMap(({ area, niches }) => [area, ...niches.map((it) => it.niche)]);
  const probe = await one({ text: objeto.objeto.text, labels: [...new Set(labels)], ...known });
  const settled = await rules.settle(toJson([objeto, items, answers, probe.matches ?? []]));
  const [{ niches, also, matches }, classified] = JSON.parse(settled);
  return { ...objeto, niches, also, ...(matches && { matches }), facts, items: classified };
}
