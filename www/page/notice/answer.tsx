import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { renderAnswer } from "../../parts/answer";
import { groupName, summarize } from "../../parts/wording";
import { Button } from "../controls/fields";
import { Disclosure, Part, Sieve } from "../controls/layout";
import type { Outcome } from "../controls/use-latest";
import { explain } from "../shell/explain";
import { type Correction, correct, removeCorrection } from "../store/corrections";
import { announcement } from "../store/messages";
import { labels } from "../store/model";
import { CorrectionForm } from "./correction";
import type { Answered, Level } from "./use-answer";
import { Verdict } from "./verdict";

/** A screen reader hears the answer once typing has paused this long. */
const ANNOUNCE_AFTER_MS = 900;

interface Props {
  outcome: Outcome<Answered>;
  /** False where a fact sheet beside it says whether the notice is for the user. */
  verdict?: boolean;
}

/** The model's answer with a way to correct it, or the user's own answer. */
export function AnswerView({ outcome: { value, failure }, verdict = true }: Props) {
  if (failure)
    return (
      <p class="note problem" role="alert">
        {explain(failure)}
      </p>
    );
  return value ? <Shown {...value} level={verdict ? value.level : undefined} /> : null;
}

function Shown({ asked, answer, level }: Answered) {
  const { correction } = answer;
  const known = labels.value;
  const node = useMemo(() => {
    const context = { text: asked.text, areas: known.areas, level: correction ? undefined : level };
    return renderAnswer(answer, { ...context, lang: "pt" });
  }, [answer, level]);

  useEffect(() => {
    const timer = setTimeout(() => {
      announcement.value = correction
        ? `${known.nameOf(correction.label)}. Corrigido por você.`
        : summarize(answer, "pt");
    }, ANNOUNCE_AFTER_MS);
    return () => {
      clearTimeout(timer);
      announcement.value = "";
    };
  }, [answer]);

  // Not to the button that undoes what was just done, which a second Enter would press.
  const holder = useRef<HTMLDivElement>(null);
  const changedHere = useRef(false);
  useLayoutEffect(() => {
    if (changedHere.current)
      holder.current?.querySelector<HTMLElement>(".corrected, summary")?.focus();
    changedHere.current = false;
  }, [correction]);

  function save(label: string): void {
    changedHere.current = true;
    correct(asked.source ?? asked.text, answer, label);
  }
  function undo(undone: Correction): void {
    changedHere.current = true;
    removeCorrection(undone);
  }

  return (
    <div class="live-answer" ref={holder}>
      {correction ? (
        <>
          <Corrected correction={correction} level={level} onUndo={undo} />
          <Disclosure key="model" class="correction" summary="O que o modelo respondeu">
            <Part node={node} />
          </Disclosure>
        </>
      ) : (
        <>
          <Part node={node} />
          <Disclosure key="form" class="correction" summary="Corrigir a resposta">
            <CorrectionForm key={answer.area} area={answer.area} onSave={save} />
          </Disclosure>
        </>
      )}
    </div>
  );
}

interface CorrectedProps {
  correction: Correction;
  level: Level;
  onUndo(correction: Correction): void;
}

function Corrected({ correction, level, onUndo }: CorrectedProps) {
  const area = labels.value.get(correction.label)?.area;
  const isNiche = area?.area !== correction.label;
  return (
    <div class="corrected" tabIndex={-1}>
      <p class="tag">Corrigido por você</p>
      <p class="corrected-area">{labels.value.nameOf(correction.label)}</p>
      <p class="hint">{isNiche ? area?.name : groupName(area?.group ?? "")}</p>
      <Verdict level={level} />
      <Button onClick={() => onUndo(correction)}>Desfazer a correção</Button>
    </div>
  );
}

export function NoAnswer() {
  return (
    <div class="empty">
      <Sieve />
      <p class="when-loading" role="status">
        Preparando o classificador…
      </p>
      <p class="when-failed">O classificador não está disponível.</p>
      <p class="when-ready">O ramo, a confiança e as palavras que decidiram aparecem aqui.</p>
    </div>
  );
}
