import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { readAmount } from "../files/values";
import { showProblem } from "../store/messages";
import { Field } from "./fields";

interface Props {
  label: string;
  value: number | null;
  onChange(value: number | null): void;
}

const plain = new Intl.NumberFormat("pt-BR", { maximumFractionDigits: 2 });

/** A box for an amount, however it is typed: "1.500,00", "80 mil". */
export function AmountField({ label, value, onChange }: Props) {
  const written = value === null ? "" : plain.format(value);
  const typed = useSignal(written);
  const invalid = useSignal(false);
  const given = useRef(value);

  useEffect(() => {
    if (value === given.current) return;
    given.current = value;
    typed.value = written;
    invalid.value = false;
  }, [value]);

  async function type(text: string): Promise<void> {
    typed.value = text;
    const amount = text.trim() ? await readAmount(text) : null;
    if (typed.value !== text) return;
    invalid.value = amount === undefined;
    given.current = amount ?? null;
    onChange(given.current);
  }

  return (
    <div>
      <Field label={label}>
        <input
          type="text"
          inputMode="decimal"
          maxLength={200}
          value={typed.value}
          aria-invalid={invalid.value}
          onInput={(event) =>
            type(event.currentTarget.value).catch((error) =>
              showProblem("Não foi possível ler o valor.", error),
            )
          }
        />
      </Field>
      <p class="hint" role="status">
        {invalid.value && "Escreva como 1.500,00 ou 80 mil."}
      </p>
    </div>
  );
}
