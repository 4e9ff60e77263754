import { useLayoutEffect, useRef } from "preact/hooks";
import { TextBox } from "../../parts/text-box";
import { Button, Field } from "../controls/fields";
import { Disclosure } from "../controls/layout";
import { formatInteger, oneLine } from "../format";

/** How much of a document is shown. A text box takes seconds to lay out much more. */
const SHOWN_LENGTH = 300_000;

interface Props {
  document: string;
  /** The objeto that was found in it, once that is known. */
  found: string | undefined;
  edited: string | undefined;
  /** Gets the edited passage, or nothing when the user goes back to the one found. */
  onEdit(passage: string | undefined): void;
}

/** The objeto found in a whole edital, for the user to check and edit. */
export function Passage({ document, found, edited, onEdit }: Props) {
  const textarea = useRef<HTMLTextAreaElement>(null);
  const box = useRef<TextBox>(undefined);
  const notify = useRef(onEdit);
  notify.current = onEdit;

  useLayoutEffect(() => {
    if (!textarea.current) return;
    box.current ??= new TextBox(textarea.current, () => notify.current(box.current?.text));
    const text = edited ?? oneLine(found ?? "");
    if (box.current.text !== text) box.current.text = text;
  }, [found, edited]);

  function restore(): void {
    textarea.current?.focus();
    onEdit(undefined);
  }

  const cut = `\n\n[Mostrados os primeiros ${formatInteger(SHOWN_LENGTH)} caracteres.]`;
  const whole = document.length > SHOWN_LENGTH ? document.slice(0, SHOWN_LENGTH) + cut : document;
  return (
    <div class="stack passage">
      <Field label="Objeto encontrado (edite se precisar)">
        <textarea ref={textarea} rows={4} spellcheck={false} />
      </Field>
      {edited !== undefined && (
        <Button look="link" onClick={restore}>
          Voltar ao trecho encontrado
        </Button>
      )}
      <Disclosure summary="Ver o texto completo">
        <textarea rows={12} readOnly aria-label="Texto completo" value={whole} />
      </Disclosure>
    </div>
  );
}
