import type { Classification } from "../engine/types";

/**
 * Whether a notice is for someone who serves certain areas: as its main area, as a further one,
 * perhaps (the answer needs review and a likely runner-up is theirs), or not.
 */
export type InterestMatch = "main" | "also" | "maybe" | "none";

/** Under this probability a runner-up is too unlikely to raise anyone's hopes. */
const PLAUSIBLE = 0.1;

export function matchInterests(
  result: Pick<Classification, "area" | "also" | "review" | "ranking">,
  interests: Iterable<string>,
): InterestMatch {
  const served = new Set(interests);
  if (served.has(result.area)) return "main";
  if (result.also.some((area) => served.has(area))) return "also";
  const close = result.ranking.some((one) => served.has(one.area) && one.probability >= PLAUSIBLE);
  return result.review && close ? "maybe" : "none";
}
