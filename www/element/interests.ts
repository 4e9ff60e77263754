// The `interests` attribute as a profile, which the engine matches.

import type { Classification, Profile } from "../api/index";
import type { Level } from "../parts/answer";
import type { Model } from "./models";

const warned = new Set<string>();

/** The ids in a list. Commas and spaces both part them, but for a space inside a known id. */
export function splitIds(list: string, isKnown: (id: string) => boolean): string[] {
  return list
    .split(/[,;]/)
    .map((entry) => entry.trim())
    .flatMap((entry) => (isKnown(entry) ? entry : entry.split(/\s+/)))
    .filter(Boolean);
}

/** Undefined if the list names nothing that the model has. What it lacks is told on the console. */
export function profileOf(interests: string, { classifier }: Model): Profile | undefined {
  const areas = classifier.areas.map(({ area }) => area);
  const niches = classifier.niches.map(({ niche }) => niche);
  const isKnown = (id: string) => areas.includes(id) || niches.includes(id);
  const ids = splitIds(interests, isKnown).map((id) => (isKnown(id) ? id : id.toLowerCase()));
  for (const id of ids.filter((id) => !isKnown(id) && !warned.has(id))) {
    warned.add(id);
    console.warn(`<crivo-edital>: "${id}" in interests is no area or niche of the model`);
  }
  if (!ids.some(isKnown)) return undefined;
  const wanted = (id: string) => ids.includes(id);
  return { name: "interests", areas: areas.filter(wanted), niches: niches.filter(wanted) };
}

/** The engine's match, with a yes told apart by whether it is for the notice's main area. */
export function levelOf(result: Classification, profile: Profile): Level {
  const level = result.matches?.[0]?.level ?? "none";
  const isMain =
    profile.areas?.includes(result.area) ||
    result.niches.some(
      ({ niche, area }) => area === result.area && profile.niches?.includes(niche),
    );
  return level === "yes" && !isMain ? "also" : level;
}
