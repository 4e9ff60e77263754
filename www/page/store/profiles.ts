/** What each supplier wants to see: one profile for a company, one a client for a bulletin. */

import { batch, computed, signal } from "@preact/signals";
import type { Profile as PartialProfile } from "../../api/index";
import { fold } from "../text";
import { onWrittenElsewhere, PROFILES, read, write } from "./database";
import { labels } from "./model";

export type Profile = Required<PartialProfile>;

/** What is stored, and what the page exports and the command reads. */
export interface ProfilesFile {
  version: 2;
  profiles: Profile[];
}

const FIRST = blankProfile("Minha empresa");

const stored = signal<Profile[]>([]);
/** Each tab has its own. The last one chosen is where the next visit starts. */
const chosenName = signal("");

/** Never empty. */
export const profiles = computed(() => (stored.value.length > 0 ? stored.value : [FIRST]));

export const activeProfile = computed(
  () => profiles.value.find(({ name }) => name === chosenName.value) ?? profiles.value[0] ?? FIRST,
);

/** The profiles as the classifier takes them: with this model's labels only, and none empty. */
export const usableProfiles = computed(() => {
  const known = (ids: string[]) => ids.filter((id) => labels.value.has(id));
  return profiles.value
    .map((profile) => ({ ...profile, areas: known(profile.areas), niches: known(profile.niches) }))
    .map(withSoundRange)
    .filter(({ areas, niches, words }) => areas.length + niches.length + words.length > 0);
});

/** The active profile as the classifier takes it. Absent while it asks for nothing. */
export const usableProfile = computed(() =>
  usableProfiles.value.find(({ name }) => name === activeProfile.value.name),
);

export function blankProfile(name: string): Profile {
  const lists = { areas: [], niches: [], words: [], without: [], states: [] };
  return { name, ...lists, min_value: null, max_value: null };
}

/** So it is for a moment while a maximum is being typed. */
export function hasEmptyRange({ min_value, max_value }: Profile): boolean {
  return (min_value ?? 0) > (max_value ?? Infinity);
}

export function withSoundRange(profile: Profile): Profile {
  return hasEmptyRange(profile) ? { ...profile, min_value: null, max_value: null } : profile;
}

export function profileNamed(name: string): Profile | undefined {
  return profiles.value.find((profile) => fold(profile.name) === fold(name));
}

export function chooseProfile(name: string): void {
  chosenName.value = name;
  // Not worth a warning, or a request to the user, where the browser keeps nothing.
  read((opened) => opened.put("settings", name, "active profile"));
}

/** Replaces all the profiles, and makes the one of this name active. */
export function setProfiles(all: Profile[], active = activeProfile.value.name): void {
  batch(() => {
    stored.value = all;
    if (active !== chosenName.value) chooseProfile(active);
  });
  write("profiles", (store) => [store.put({ version: 2, profiles: all }, PROFILES)]);
}

export function addProfile(name: string): void {
  setProfiles([...profiles.value, blankProfile(name)], name);
}

/** Changes the active profile. */
export function updateProfile(change: Partial<Profile>): void {
  const changed = { ...activeProfile.value, ...change };
  const all = profiles.value.map((one) => (one === activeProfile.value ? changed : one));
  setProfiles(all, changed.name);
}

/** Removes the active profile. */
export function removeProfile(): void {
  setProfiles(profiles.value.filter((profile) => profile !== activeProfile.value));
}

/** Adds profiles, each in place of its namesake. Returns the namesakes that were different. */
export function mergeProfiles(incoming: Profile[]): Profile[] {
  const isBlank = (profile: Profile) => same(profile, blankProfile(profile.name));
  const kept = profiles.value.filter((profile) => !same(profile, FIRST));
  const merged = new Map(kept.map((profile) => [fold(profile.name), profile]));
  const replaced: Profile[] = [];
  for (const profile of incoming) {
    const namesake = merged.get(fold(profile.name));
    if (namesake && isBlank(profile)) continue;
    if (namesake && !isBlank(namesake) && !same(namesake, profile)) replaced.push(namesake);
    merged.set(fold(profile.name), profile);
  }
  setProfiles([...merged.values()]);
  return replaced;
}

function same(one: Profile, other: Profile): boolean {
  const fields = Object.keys(FIRST);
  return JSON.stringify(one, fields) === JSON.stringify(other, fields);
}

async function readProfiles(): Promise<void> {
  const file = await read((opened) => opened.get("profiles", PROFILES));
  const place = profiles.value.indexOf(activeProfile.value);
  batch(() => {
    stored.value = file?.profiles ?? [];
    // The active profile may have been renamed in another tab.
    const isGone = activeProfile.value.name !== chosenName.value;
    if (isGone) chosenName.value = profiles.value[place]?.name ?? "";
  });
}

export async function loadProfiles(): Promise<void> {
  await readProfiles();
  chosenName.value = (await read((opened) => opened.get("settings", "active profile"))) ?? "";
}

onWrittenElsewhere("profiles", readProfiles);
