import type { Classification } from "../engine/types";

/**
 * Whether a notice is for someone who serves certain areas: as its main area, as a further one,
 * perhaps (the answer needs review and a likely runner-up is theirs), or not.
 */
type InterestMatch = "main" | "also" | "maybe" | "none";

/** Under this probability a runner-up is too unlikely to raise anyone's hopes. */
const PLAUSIBLE = 0.1;

export function matchInterests(
  result: Pick<Classification, "area" | "also" | "review" | "ranking">,
  interests: readonly string[],
): InterestMatch {
  if (isAmong(result, interests)) return interests.includes(result.area) ? "main" : "also";
  const close = result.ranking.some(
    (one) => interests.includes(one.area) && one.probability >= PLAUSIBLE,
  );
  return result.review && close ? "maybe" : "none";
}

/** Whether an answer's area, or one of its second areas, is among `areas`. */
export function isAmong(
  answer: Pick<Classification, "area" | "also">,
  areas: readonly string[],
): boolean {
  return areas.includes(answer.area) || answer.also.some((area) => areas.includes(area));
}
