/** What narrows or widens the active profile besides its niches: words, states and value. */

import { AmountField } from "../controls/amount";
import { Checkbox, Field, toggled } from "../controls/fields";
import { Tags } from "../controls/tags";
import { oneLine } from "../format";
import { activeProfile, hasEmptyRange, updateProfile } from "../store/profiles";
import { fold } from "../text";

const REGIONS = {
  Norte: ["AC", "AM", "AP", "PA", "RO", "RR", "TO"],
  Nordeste: ["AL", "BA", "CE", "MA", "PB", "PE", "PI", "RN", "SE"],
  "Centro-Oeste": ["DF", "GO", "MS", "MT"],
  Sudeste: ["ES", "MG", "RJ", "SP"],
  Sul: ["PR", "RS", "SC"],
};

interface WordListProps {
  field: "words" | "without";
  label: string;
  example: string;
}

/** Words and phrases, added on Enter or on leaving the box. Commas part them. */
export function WordList({ field, label, example }: WordListProps) {
  const words = activeProfile.value[field];
  function add(box: HTMLInputElement): void {
    const typed = box.value.split(/[,;](?!\d)/).map(oneLine);
    const all = [...words, ...typed.filter((word) => /[\p{L}\d]/u.test(word))];
    box.value = "";
    updateProfile({ [field]: [...new Map(all.map((word) => [fold(word), word])).values()] });
  }
  return (
    <div>
      <Field label={label}>
        <input
          type="text"
          maxLength={2000}
          enterkeyhint="done"
          placeholder={`Por exemplo: ${example}`}
          onChange={(event) => add(event.currentTarget)}
        />
      </Field>
      <Tags items={words} onRemove={(word) => updateProfile({ [field]: toggled(words, word) })} />
    </div>
  );
}

/** The states by region. A region's name ticks or unticks all of its states. */
export function StatePicker({ legend = "Estados" }) {
  const { states } = activeProfile.value;
  const choose = (codes: string[], on: boolean) =>
    updateProfile({
      states: codes.reduce((all, code) => toggled(all, code, on), states).toSorted(),
    });
  return (
    <fieldset class="states">
      <legend>
        {legend}{" "}
        {states.length === 0 && <span class="hint">(sem nenhum marcado, valem todos)</span>}
      </legend>
      {Object.entries(REGIONS).map(([region, codes]) => (
        <div key={region}>
          <Checkbox
            checked={codes.every((code) => states.includes(code))}
            onChange={(on) => choose(codes, on)}
          >
            {region}
          </Checkbox>
          <div>
            {codes.map((code) => (
              <Checkbox
                key={code}
                checked={states.includes(code)}
                onChange={(on) => choose([code], on)}
              >
                {code}
              </Checkbox>
            ))}
          </div>
        </div>
      ))}
    </fieldset>
  );
}

export function ValueRange() {
  const profile = activeProfile.value;
  return (
    <div class="range">
      <AmountField
        label="Valor mínimo (R$)"
        value={profile.min_value}
        onChange={(min_value) => updateProfile({ min_value })}
      />
      <AmountField
        label="Valor máximo (R$)"
        value={profile.max_value}
        onChange={(max_value) => updateProfile({ max_value })}
      />
      <p class="hint" role="status">
        {hasEmptyRange(profile)
          ? "O mínimo passa do máximo, e por isso nenhum dos dois está valendo."
          : "Um edital que não informa o estado ou o valor não fica de fora."}
      </p>
    </div>
  );
}
