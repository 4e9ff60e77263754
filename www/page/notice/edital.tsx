import { AnswerView } from "./answer";
import { Passage } from "./passage";
import type { Opened } from "./state";
import { useAnswer } from "./use-answer";

interface Props {
  edital: Opened;
  edited: string | undefined;
  onEdit(passage: string | undefined): void;
}

/** A whole edital: its answer, and the passage that the answer rests on. */
export function EditalView({ edital, edited, onEdit }: Props) {
  const { text } = edital;
  const outcome = useAnswer({ text: edited ?? text, source: text });
  const found = outcome.value?.asked.text === text ? outcome.value.answer.objeto.text : undefined;
  return (
    <div class="notice">
      <section class="card" aria-label="Resposta">
        <AnswerView outcome={outcome} />
      </section>
      <div class="card">
        <Passage document={text} found={found} edited={edited} onEdit={onEdit} />
      </div>
    </div>
  );
}
