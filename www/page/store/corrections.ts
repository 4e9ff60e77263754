/** The labels that the user gave to notices, in place of the model's. */

import { computed, signal } from "@preact/signals";
import type { Classification } from "../../api/index";
import { oneLine } from "../format";
import { correctionKey, isStockPhrase } from "../text";
import { onWrittenElsewhere, read, write } from "./database";
import { labels, model } from "./model";

export interface Correction {
  /** A later correction has a greater one. */
  id: number;
  /** The objeto. */
  text: string;
  /** The id of an area or of a niche. */
  label: string;
  /** The checksum of the model that it was made with. Another model's never replaces it. */
  model?: string;
  /** The key of the whole edital that it was made on. */
  document?: string;
  /** Its objeto says nothing of what is bought, so it holds for that edital alone. */
  documentOnly?: true;
}

export type NewCorrection = Omit<Correction, "id">;

/** The area of an objeto that names nothing, in models that have one. */
const UNNAMED_AREA = "indefinido";

/** All of them, whatever the model, oldest first. */
export const corrections = signal<Correction[]>([]);

const textKeys = new WeakMap<NewCorrection, string>();

/** The keys of the texts that a correction applies to, the surest first. */
function keysOf(correction: NewCorrection): string[] {
  const key = textKeys.get(correction) ?? correctionKey(correction.text);
  textKeys.set(correction, key);
  return [correction.document ?? "", correction.documentOnly ? "" : key].filter(Boolean);
}

/**
 * For each key, the latest correction made with the model in use, or else the latest whose label it
 * has: two models may give one id different meanings.
 */
const byKey = computed(() => {
  const known = corrections.value.filter(({ label }) => labels.value.has(label));
  const isOwn = (one: Correction) => Number(one.model === model.value?.classifier.info.checksum);
  known.sort((a, b) => isOwn(a) - isOwn(b));
  return new Map(known.flatMap((one) => keysOf(one).map((key) => [key, one] as const)));
});

/** Those that apply with the model in use, oldest first. */
export const activeCorrections = computed(() =>
  [...new Set(byKey.value.values())].sort((a, b) => a.id - b.id),
);

/** What a correction needs to know of the model's answer. */
export type Guess = Pick<Classification, "area" | "notice"> & { objeto: { text: string } };

/** Whether editais with this objeto may buy quite different things. */
function namesNothing({ area, notice, objeto }: Guess): boolean {
  return !notice || area === UNNAMED_AREA || isStockPhrase(objeto.text);
}

/** The correction for a text as the user gave it, be it an objeto or a whole edital. */
export function correctionOf(text: string, guess: Guess): Correction | undefined {
  if (byKey.value.size === 0) return undefined;
  const whole = byKey.value.get(correctionKey(text));
  if (whole || guess.objeto.text === text) return whole;
  const found = byKey.value.get(correctionKey(guess.objeto.text));
  return found && !namesNothing(guess) ? found : undefined;
}

/** Gives a text a label. `guess` may be for a passage that the user made of that text. */
export function correct(text: string, guess: Guess, label: string): void {
  const correction: NewCorrection = { text: oneLine(guess.objeto.text), label };
  const document = correctionKey(text);
  if (document !== correctionKey(correction.text)) {
    correction.document = document;
    if (namesNothing(guess)) correction.documentOnly = true;
  }
  addCorrections([correction]);
}

/** Resolves, once they are stored, to those that until now gave their text another label. */
export async function addCorrections(incoming: NewCorrection[]): Promise<Correction[]> {
  const checksum = model.value?.classifier.info.checksum;
  const identity = (one: NewCorrection) => `${keysOf(one)[0]} ${one.model}`;
  const first = Math.max(Date.now() * 1000, (corrections.value.at(-1)?.id ?? 0) + 1);
  const numbered = incoming
    .map((one, place) => ({ model: checksum, ...one, id: first + place }))
    .filter((one) => keysOf(one).length > 0);
  const added = new Map(numbered.map((one) => [identity(one), one]));
  const before = byKey.value;
  const storing = change(
    corrections.value.filter((one) => added.has(identity(one))),
    numbered.filter((one) => added.get(identity(one)) === one),
  );
  const overruled = [...before].filter(([key, one]) => byKey.value.get(key)?.label !== one.label);
  await storing;
  return [...new Set(overruled.map(([, one]) => one))];
}

/** Removes a correction, with the earlier ones that would then apply in its place. */
export function removeCorrection(correction: Correction): void {
  const keys = keysOf(correction);
  const applies = (one: Correction) =>
    labels.value.has(one.label) && keysOf(one).some((key) => keys.includes(key));
  change(corrections.value.filter(applies), []);
}

export function removeAllCorrections(): void {
  corrections.value = [];
  write("corrections", (store) => [store.clear()]);
}

function change(removed: Correction[], added: Correction[]): Promise<void> {
  const gone = new Set(removed);
  corrections.value = corrections.value.filter((one) => !gone.has(one)).concat(added);
  return write("corrections", (store) => [
    ...removed.map(({ id }) => store.delete(id)),
    ...added.map((one) => store.put(one)),
  ]);
}

export async function loadCorrections(): Promise<void> {
  corrections.value = (await read((opened) => opened.getAll("corrections"))) ?? [];
}

onWrittenElsewhere("corrections", loadCorrections);
