import type { Level } from "./use-answer";

const WORDS = { yes: "É para você", maybe: "Pode ser para você", none: "Fora das suas áreas" };

export function Verdict({ level }: { level: Level }) {
  return level ? (
    <p class="verdict" data-level={level}>
      {WORDS[level]}
    </p>
  ) : null;
}
