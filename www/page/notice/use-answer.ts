import type { Match } from "../../api/index";
import { type Outcome, useLatest } from "../controls/use-latest";
import { type Answer, type Asked, answerMany } from "../store/answers";
import { corrections } from "../store/corrections";
import { model } from "../store/model";
import { usableProfile } from "../store/profiles";

/** Whether a notice is for the active profile. Absent while that profile asks for nothing. */
export type Level = Match["level"] | "none" | undefined;

/** An answer with what it is for, which may be a keystroke behind what was last asked. */
export interface Answered {
  asked: Asked;
  answer: Answer;
  level: Level;
}

/** The full answer for a notice, kept in step with the model, the profile and the corrections. */
export function useAnswer(asked: Asked): Outcome<Answered> {
  const classifier = model.value?.classifier;
  const profile = usableProfile.value;
  const ask =
    classifier &&
    (async (): Promise<Answered> => {
      const options = { explain: true, profiles: profile && [profile] };
      const [answer] = (await answerMany(classifier, [asked], options)) as [Answer];
      return { asked, answer, level: profile && (answer.matches?.[0]?.level ?? "none") };
    });
  const { text, source, state, value } = asked;
  const inputs = [text, source, state, value, classifier, profile, corrections.value];
  return useLatest(/\S/.test(text) ? ask : undefined, inputs);
}
