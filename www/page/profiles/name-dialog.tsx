import { useLayoutEffect, useRef } from "preact/hooks";
import { Dialog } from "../controls/dialog";
import { Field } from "../controls/fields";
import { profileNamed } from "../store/profiles";

interface Props {
  /** The name of the profile being renamed. Absent for a new one. */
  current: string | undefined;
  onSave(name: string): void;
  onClose(): void;
}

export function NameDialog({ current, onSave, onClose }: Props) {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => input.current?.select(), []);

  function check(box: HTMLInputElement): void {
    const namesake = profileNamed(box.value);
    const isTaken = namesake && namesake.name !== current;
    const blank = box.value.trim() ? "" : "Escreva um nome.";
    box.setCustomValidity(isTaken ? "Já existe um perfil com esse nome." : blank);
  }

  return (
    <Dialog title={current ? "Renomear o perfil" : "Novo perfil"} onClose={onClose}>
      <form
        method="dialog"
        class="stack"
        onSubmit={() => input.current && onSave(input.current.value.trim())}
      >
        <Field label="Nome da empresa ou do cliente">
          <input
            ref={input}
            type="text"
            required
            maxLength={60}
            autocomplete="off"
            defaultValue={current}
            onInput={(event) => check(event.currentTarget)}
          />
        </Field>
        <div class="row end">
          <button
            type="button"
            class="button"
            onClick={(event) => event.currentTarget.closest("dialog")?.close()}
          >
            Cancelar
          </button>
          <button type="submit" class="button primary">
            Salvar
          </button>
        </div>
      </form>
    </Dialog>
  );
}
