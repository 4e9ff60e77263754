import type { Classification, Evidence } from "../engine/types";
import { type Child, h } from "./dom";

/** How much of a passage is shown, in UTF-16 units. */
const LONGEST = 3000;

/** The classified stretch of `text`, with the words that decided its area and niches in `<mark>`. */
export function highlightPassage(result: Classification, text: string): Child[] {
  const { objeto } = result;
  const end = Math.min(objeto.end, objeto.start + LONGEST);
  const evidence = [result, ...result.niches]
    .flatMap(({ evidence = [] }) => withStrength(evidence))
    .sort((a, b) => a.start - b.start || Number(b.strong) - Number(a.strong));
  const pieces: Child[] = [];
  let at = objeto.start;
  for (const span of evidence) {
    const [from, to] = [Math.max(span.start, at), Math.min(span.end, end)];
    if (from >= to) continue;
    const mark = h("mark", { part: "evidence", "data-strong": span.strong }, text.slice(from, to));
    pieces.push(text.slice(at, from), mark);
    at = to;
  }
  return [...pieces, text.slice(at, end), end < objeto.end && "…"];
}

function withStrength(evidence: Evidence[]) {
  const heaviest = evidence.reduce((most, span) => Math.max(most, span.weight), 0);
  return evidence.map((span) => ({ ...span, strong: span.weight >= heaviest / 2 }));
}
