/** The user's own categories, with what a model of them is trained on. */

import { computed, signal } from "@preact/signals";
import { oneLine } from "../format";
import { correctionKey, fold } from "../text";
import { onWrittenElsewhere, read, write } from "./database";

export interface Category {
  name: string;
  /** Ids of the site's model's niches that belong in it. */
  niches: string[];
  /** Objetos, oldest first. */
  examples: string[];
}

const KEY = "all";

export const categories = signal<Category[]>([]);

const keys = new Map<string, string>();

/** Examples are the same where a correction would take them to be. */
export function exampleKey(text: string): string {
  const key = keys.get(text) ?? correctionKey(text);
  keys.set(text, key);
  return key;
}

/** For each example's key, its text and the names of the categories that hold it. */
export const examplesByKey = computed(() => {
  const byKey = new Map<string, { text: string; names: string[] }>();
  for (const { name, examples } of categories.value) {
    for (const text of examples) {
      const key = exampleKey(text);
      byKey.set(key, { text, names: [...(byKey.get(key)?.names ?? []), name] });
    }
  }
  return byKey;
});

/** As in training, names are the same whatever their case, accents, spacing and final full stop. */
function nameKey(name: string): string {
  return fold(name).replace(/[ .]+$/, "");
}

export function categoryNamed(name: string): Category | undefined {
  return categories.value.find((category) => nameKey(category.name) === nameKey(name));
}

export function setCategories(all: Category[]): Promise<void> {
  categories.value = all;
  return write("categories", (store) => [store.put(all, KEY)]);
}

export function updateCategory(name: string, change: Partial<Category>): void {
  setCategories(categories.value.map((one) => (one.name === name ? { ...one, ...change } : one)));
}

/** Adds niches and examples to the categories of these names, making those that do not exist. */
export function mergeCategories(
  incoming: (Pick<Category, "name"> & Partial<Category>)[],
): Promise<void> {
  const merged = new Map(categories.value.map((one) => [nameKey(one.name), one]));
  for (const { name, niches = [], examples = [] } of incoming) {
    const held = merged.get(nameKey(name)) ?? { name: oneLine(name), niches: [], examples: [] };
    const texts = [...held.examples, ...examples.map(oneLine).filter(Boolean)];
    merged.set(nameKey(name), {
      name: held.name,
      niches: [...new Set([...held.niches, ...niches])],
      examples: [...new Map(texts.map((text) => [exampleKey(text), text])).values()],
    });
  }
  return setCategories([...merged.values()]);
}

/** Takes an example out of each category that `isFrom` picks by name. */
export function removeExample(text: string, isFrom: (name: string) => boolean): void {
  const isOther = (other: string) => exampleKey(other) !== exampleKey(text);
  setCategories(
    categories.value.map((one) =>
      isFrom(one.name) ? { ...one, examples: one.examples.filter(isOther) } : one,
    ),
  );
}

export async function loadCategories(): Promise<void> {
  categories.value = (await read((opened) => opened.get("categories", KEY))) ?? [];
}

onWrittenElsewhere("categories", loadCategories);
