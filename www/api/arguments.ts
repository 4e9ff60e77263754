import { MAX_TEXT_LENGTH } from "../engine/limits";
import type { ClassifyOptions, Notice, Profile } from "../engine/types";
import { CrivoError } from "./errors";

export function checkText(text: unknown, name = "The text"): string {
  if (typeof text !== "string") throw invalid(name, "a string", text);
  if (text.length > MAX_TEXT_LENGTH) {
    const message = `${name} has ${text.length} characters, and the limit is ${MAX_TEXT_LENGTH}`;
    throw new CrivoError("text-too-long", message);
  }
  return text;
}

/** A text, or only the fields that the engine knows of an object that has one. */
export function checkNotice(notice: unknown, name = "The text"): Notice {
  if (typeof notice !== "object" || !notice || !("text" in notice)) return checkText(notice, name);
  const { text, state, value, labels } = notice as Record<string, unknown>;
  if (state != null && typeof state !== "string") throw invalid("state", "a string", state);
  return {
    text: checkText(text, name),
    state,
    value: value === "confidential" ? null : checkAmount(value, "value"),
    labels: labels == null ? undefined : checkStrings(labels, "labels"),
  };
}

/** A copy of `notices`, so that later changes to the caller's array do no harm. */
export function checkNotices(notices: unknown): Notice[] {
  if (!Array.isArray(notices)) throw invalid("The texts", "an array of strings", notices);
  return Array.from(notices, (one, index) => checkNotice(one, `The text at index ${index}`));
}

/** Checks the types. Ids, states and words are the engine's to check. */
function checkProfile(profile: Profile | undefined, index: number): Required<Profile> {
  const name = profile?.name;
  if (!profile || typeof name !== "string")
    throw invalid(`profiles[${index}].name`, "a string", name);
  const list = (field: keyof Profile) =>
    checkStrings(profile[field] ?? [], `profile "${name}": ${field}`);
  const amount = (field: keyof Profile) =>
    checkAmount(profile[field], `profile "${name}": ${field}`);
  return {
    name,
    areas: list("areas"),
    niches: list("niches"),
    words: list("words"),
    without: list("without"),
    states: list("states"),
    min_value: amount("min_value"),
    max_value: amount("max_value"),
  };
}

function checkStrings(list: unknown, name: string): string[] {
  const copy = Array.isArray(list) ? [...list] : undefined;
  if (copy?.every((item) => typeof item === "string")) return copy;
  throw invalid(name, "an array of strings", list);
}

function checkAmount(amount: unknown, name: string): number | null {
  if (amount == null || Number.isFinite(amount)) return (amount ?? null) as number | null;
  throw invalid(name, "a number", amount);
}

/** Only the options that the engine knows. */
export function checkOptions(options: ClassifyOptions | undefined): ClassifyOptions {
  const { top, threshold, explain, profiles } = options ?? {};
  const checked: ClassifyOptions = {};
  if (top != null) {
    const whole = Number.isInteger(top) || top === Infinity;
    if (!whole || top < 1) throw invalid("top", "a whole number from 1", top);
    checked.top = top;
  }
  if (threshold != null) {
    const inRange = typeof threshold === "number" && threshold >= 0 && threshold <= 1;
    if (!inRange) throw invalid("threshold", "a number from 0 to 1", threshold);
    checked.threshold = threshold;
  }
  if (explain != null) {
    if (typeof explain !== "boolean") throw invalid("explain", "true or false", explain);
    checked.explain = explain;
  }
  if (profiles != null) {
    if (!Array.isArray(profiles)) throw invalid("profiles", "an array", profiles);
    checked.profiles = Array.from(profiles, checkProfile);
  }
  return checked;
}

export function disposedError(): CrivoError {
  return new CrivoError("disposed", "The classifier was used after dispose(): load a new one");
}

function invalid(name: string, wanted: string, value: unknown): CrivoError {
  const given = typeof value === "number" || value == null ? value : `of type ${typeof value}`;
  return new CrivoError("invalid-argument", `${name} must be ${wanted}, but is ${given}`);
}
