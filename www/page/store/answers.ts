/** The model's answers, with the user's corrections and profiles applied. */

import type {
  Classification,
  Notice,
  WorkerClassifier,
  WorkerClassifyOptions,
} from "../../api/index";
import { type Correction, correctionOf } from "./corrections";

/** A notice. `source` is the whole edital, where `text` is a passage that the user made of it. */
export type Asked = Exclude<Notice, string> & { source?: string };

/** `matches` go by the correction, if there is one. The rest is always the model's. */
export interface Answer extends Classification {
  correction?: Correction;
}

export async function answerMany(
  classifier: WorkerClassifier,
  asked: Asked[],
  options: WorkerClassifyOptions,
): Promise<Answer[]> {
  const notices = asked.map(({ text, state, value }) => ({ text, state, value }));
  const answers: Answer[] = await classifier.classifyMany(notices, options);
  const corrected = answers.flatMap((answer, place) => {
    const { source, text, state, value } = asked[place] as Asked;
    answer.correction = correctionOf(source ?? text, answer);
    const label = answer.correction?.label;
    return label ? [{ answer, notice: { text, state, value, labels: [label] } }] : [];
  });
  if (corrected.length === 0 || !options.profiles?.length) return answers;
  const again = await classifier.classifyMany(
    corrected.map(({ notice }) => notice),
    options,
  );
  for (const [place, { answer }] of corrected.entries()) answer.matches = again[place]?.matches;
  return answers;
}
