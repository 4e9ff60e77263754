import type { Engine } from "../engine/engine";
import type { Classification, ClassifyOptions, Notice } from "../engine/types";
import { CrivoError, messageOf } from "./errors";

/** The engine's answers. Its refusal of a profile becomes a `CrivoError`. */
export function answer(
  engine: Engine,
  notices: Notice[],
  options: ClassifyOptions,
): Classification[] {
  try {
    return engine.classifyMany(notices, options);
  } catch (error) {
    const isRefusal = Object(error).code === "invalid-argument";
    throw isRefusal ? new CrivoError("invalid-argument", messageOf(error)) : error;
  }
}
