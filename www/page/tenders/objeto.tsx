/** An objeto with the words that made it the user's, or else those that decided its trade. */

import type { ComponentChildren } from "preact";
import { type Entry, objetoOf } from "../list/entry";
import { useAnswer } from "../notice/use-answer";
import type { Answer } from "../store/answers";
import { usableProfile } from "../store/profiles";

/** A card that would show none of the deciding words skips the opening before them. */
const LEAD = 110;
const KEPT_BEFORE = 40;

function decidingWords({ niches, evidence = [], matches = [], correction }: Answer) {
  const profile = usableProfile.value;
  const own = niches.filter(
    ({ niche, area }) => profile?.niches.includes(niche) || profile?.areas.includes(area),
  );
  const spans = (own.length > 0 ? own : niches).flatMap((niche) => niche.evidence ?? []);
  const weighed = spans.length > 0 ? spans : evidence;
  const heaviest = Math.max(...weighed.map(({ weight }) => weight));
  const strong = correction ? [] : weighed.filter(({ weight }) => weight >= heaviest / 3);
  return [...(matches[0]?.words ?? []), ...strong].sort((a, b) => a.start - b.start);
}

export function Objeto({
  entry,
  length,
  skips,
}: {
  entry: Entry;
  length: number;
  skips?: boolean;
}) {
  const { state, value } = entry.row;
  const text = objetoOf(entry);
  const shown = useAnswer({ text, state, value }).value;
  const words = shown?.asked.text === text ? decidingWords(shown.answer) : [];
  const first = words[0]?.start ?? 0;
  let at = skips && first > LEAD ? text.lastIndexOf(" ", first - KEPT_BEFORE) + 1 : 0;
  const end = at + length;
  const pieces: ComponentChildren[] = [at > 0 && "… "];
  for (const word of words) {
    const [from, to] = [Math.max(word.start, at), Math.min(word.end, end)];
    if (from >= to) continue;
    pieces.push(text.slice(at, from), <mark>{text.slice(from, to)}</mark>);
    at = to;
  }
  return (
    <>
      {pieces}
      {text.slice(at, end) || (at === 0 && "(sem texto)")}
      {end < text.length && "…"}
    </>
  );
}
