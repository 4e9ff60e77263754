// What the field holds: the model's suggestion, with the person's or the host's choice over it.

import type { Classification } from "../api/index";
import type { Model } from "./models";

/** Ids. With no area there is nothing else either. */
export interface Selection {
  area: string;
  niches: string[];
  /** Further areas. */
  also: string[];
}

/** What a choice leaves out still follows the text. */
export type Choice = Partial<Selection>;

export const NOTHING: Selection = { area: "", niches: [], also: [] };

/** The choice, completed by as much of the answer as agrees with it. */
export function select(choice: Choice, result: Classification | null): Selection {
  const answer = result?.notice ? result : undefined;
  const area = choice.area ?? answer?.area;
  if (!area) return NOTHING;
  const also = (choice.also ?? (area === answer?.area ? answer.also : [])).filter(
    (id) => id !== area,
  );
  const suggested = (answer?.niches ?? []).filter((one) => [area, ...also].includes(one.area));
  return { area, also, niches: choice.niches ?? suggested.map(({ niche }) => niche) };
}

/** The selection with an area, or a niche and its area, in place of the main area. */
export function replace(
  { niches, also }: Selection,
  id: string,
  result: Classification | null,
  model: Model,
): Selection {
  const area = model.areaOf(id);
  const further = also.filter((other) => other !== area);
  const within = (...areas: string[]) => niches.filter((one) => areas.includes(model.areaOf(one)));
  const own = within(area).length > 0 ? within(area) : select({ area, also: [] }, result).niches;
  return { area, also: further, niches: [...(id === area ? own : [id]), ...within(...further)] };
}

/** The selection with one more area or niche. A niche brings its area. */
export function add(selection: Selection, id: string, model: Model): Selection {
  const area = model.areaOf(id);
  const [main = area, ...also] = new Set([selection.area || area, ...selection.also, area]);
  const niches = id === area ? selection.niches : [...new Set([...selection.niches, id])];
  return { area: main, also, niches };
}

/** The selection less a niche, or less a further area and its niches. */
export function remove(selection: Selection, id: string, model: Model | undefined): Selection {
  const stays = (other: string) => other !== id && model?.areaOf(other) !== id;
  const { area, niches, also } = selection;
  return { area, niches: niches.filter(stays), also: also.filter(stays) };
}

export function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}
