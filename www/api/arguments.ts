import { MAX_TEXT_LENGTH } from "../engine/limits";
import type { ClassifyOptions } from "../engine/types";
import { CrivoError } from "./errors";

export function checkText(text: unknown, name = "The text"): string {
  if (typeof text !== "string") throw invalid(name, "a string", text);
  if (text.length > MAX_TEXT_LENGTH) {
    const message = `${name} has ${text.length} characters, and the limit is ${MAX_TEXT_LENGTH}`;
    throw new CrivoError("text-too-long", message);
  }
  return text;
}

/** A copy of `texts`, so that later changes to the caller's array do no harm. */
export function checkTexts(texts: unknown): string[] {
  if (!Array.isArray(texts)) throw invalid("The texts", "an array of strings", texts);
  return Array.from(texts, (text, index) => checkText(text, `The text at index ${index}`));
}

/** Only the options that the engine knows. */
export function checkOptions(options: ClassifyOptions | undefined): ClassifyOptions {
  const { top, threshold, explain } = options ?? {};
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
  return checked;
}

export function disposedError(): CrivoError {
  return new CrivoError("disposed", "The classifier was used after dispose(): load a new one");
}

function invalid(name: string, wanted: string, value: unknown): CrivoError {
  const given = typeof value === "number" || value == null ? value : `of type ${typeof value}`;
  return new CrivoError("invalid-argument", `${name} must be ${wanted}, but is ${given}`);
}
