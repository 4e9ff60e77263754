import { FactSheet } from "../sheet/fact-sheet";
import { useTender } from "../sheet/use-tender";
import { AnswerView, NoAnswer } from "./answer";
import { Passage } from "./passage";
import type { Opened } from "./state";

interface Props {
  edital: Opened;
  edited: string | undefined;
  onEdit(passage: string | undefined): void;
}

/** A whole edital: first the tender, then the model's answer and the passage that it rests on. */
export function EditalView({ edital, edited, onEdit }: Props) {
  const { text } = edital;
  const outcome = useTender(edital, edited);
  const shown = outcome.value;
  const found = shown?.asked.text === text ? shown.answer.objeto.text : undefined;
  return (
    <div class="notice edital">
      <div class="card">{shown ? <FactSheet tender={shown.tender} /> : <NoAnswer />}</div>
      <div class="card stack">
        <section aria-label="Resposta">
          <AnswerView outcome={outcome} verdict={false} />
        </section>
        <Passage document={text} found={found} edited={edited} onEdit={onEdit} />
      </div>
    </div>
  );
}
