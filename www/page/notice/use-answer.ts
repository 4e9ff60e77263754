import type { Match, Profile, WorkerClassifier } from "../../api/index";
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

export function levelOf({ matches }: { matches?: Match[] }, profile: Profile | undefined): Level {
  return profile && (matches?.[0]?.level ?? "none");
}

export async function answerOne(
  classifier: WorkerClassifier,
  asked: Asked,
  profile: Profile | undefined,
): Promise<Answered> {
  const options = { explain: true, profiles: profile && [profile] };
  const [answer] = (await answerMany(classifier, [asked], options)) as [Answer];
  return { asked, answer, level: levelOf(answer, profile) };
}

/** The full answer for a notice, kept in step with the model, the profile and the corrections. */
export function useAnswer(asked: Asked): Outcome<Answered> {
  const classifier = model.value?.classifier;
  const profile = usableProfile.value;
  const { text, source, state, value } = asked;
  return useLatest(
    classifier && /\S/.test(text) ? () => answerOne(classifier, asked, profile) : undefined,
    [text, source, state, value, classifier, profile, corrections.value],
  );
}
