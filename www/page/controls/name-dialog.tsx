import { useLayoutEffect, useRef } from "preact/hooks";
import { oneLine } from "../format";
import { Dialog } from "./dialog";
import { Button, Field } from "./fields";

interface Props {
  title: string;
  label: string;
  current?: string | undefined;
  /** Why a name will not do, or the empty string. */
  refusal(name: string): string;
  onSave(name: string): void;
  onClose(): void;
}

export function NameDialog({ title, label, current, refusal, onSave, onClose }: Props) {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => input.current?.select(), []);
  const typed = () => oneLine(input.current?.value ?? "");
  const check = () =>
    input.current?.setCustomValidity(typed() ? refusal(typed()) : "Escreva um nome.");
  return (
    <Dialog title={title} onClose={onClose}>
      <form method="dialog" class="stack" onSubmit={() => onSave(typed())}>
        <Field label={label}>
          <input
            ref={input}
            type="text"
            required
            maxLength={60}
            autocomplete="off"
            defaultValue={current}
            onInput={check}
          />
        </Field>
        <div class="row end">
          <Button onClick={(event) => event.currentTarget.closest("dialog")?.close()}>
            Cancelar
          </Button>
          <button type="submit" class="button primary">
            Salvar
          </button>
        </div>
      </form>
    </Dialog>
  );
}
