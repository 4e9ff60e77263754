// The areas and niches that a combobox offers for what is typed in it.

import type { Group, Option } from "./combobox";
import type { Model } from "./models";

/** Enough to hold what was meant, and few enough to read. */
const MOST_FOUND = 30;

/** Everything, by sector, with each area's niches under it. */
export function browse({ classifier }: Model): Group[] {
  const groups = new Map<string, Option[]>();
  for (const { area, name, sector } of classifier.areas) {
    const niches = classifier.niches.filter((one) => one.area === area);
    groups.set(sector, [
      ...(groups.get(sector) ?? []),
      { id: area, name },
      ...niches.map(({ niche, name }) => ({ id: niche, name, nested: true })),
    ]);
  }
  return Array.from(groups, ([label, options]) => ({ label, options }));
}

/** Names with words that start as the query's do, then whatever the model takes it to mean. */
export function search(model: Model, query: string): Group[] {
  const { classifier } = model;
  const { compare } = new Intl.Collator("pt", { sensitivity: "base" });
  const typed = wordsOf(query);
  const named = [
    ...classifier.areas.map(({ area, name }) => ({ id: area, name })),
    ...classifier.niches.map(({ niche, name }) => ({ id: niche, name })),
  ].filter(({ id, name }) => {
    const words = wordsOf(`${name} ${id}`);
    return typed.every((start) =>
      words.some((word) => compare(word.slice(0, start.length), start) === 0),
    );
  });
  const meant = classifier.classify(query, { top: 1 });
  const ids = new Set([
    ...named.map(({ id }) => id),
    ...classifier.findNiches(query).map(({ niche }) => niche),
    ...(meant.review ? [] : [meant.area]),
  ]);
  const options = [...ids].slice(0, MOST_FOUND).map((id) => {
    const area = model.areaOf(id);
    return { id, name: model.nameOf(id), detail: area === id ? undefined : model.nameOf(area) };
  });
  return [{ label: "", options }];
}

function wordsOf(text: string): string[] {
  return text.normalize().match(/[\p{L}\d]+/gu) ?? [];
}
