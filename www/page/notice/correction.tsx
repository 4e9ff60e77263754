import { useSignal } from "@preact/signals";
import { Field } from "../controls/fields";
import { labels } from "../store/model";

interface Props {
  /** The area that it starts on. */
  area: string;
  /** Gets the id of a niche, or of the area if no niche was chosen. */
  onSave(label: string): void;
}

/** Lets the user give a notice another area or niche, or vouch for the one it has. */
export function CorrectionForm({ area: first, onSave }: Props) {
  const chosen = useSignal({ area: first, niche: "" });
  const { area, niche } = chosen.value;
  const niches = labels.value.nichesOf(area);
  return (
    <form
      class="row"
      onSubmit={(event) => {
        event.preventDefault();
        onSave(niche || area);
      }}
    >
      <Field label="Área certa">
        <select
          value={area}
          onChange={(event) => {
            chosen.value = { area: event.currentTarget.value, niche: "" };
          }}
        >
          {labels.value.sectors.map(([sector, areas]) => (
            <optgroup key={sector} label={sector}>
              {areas.map((one) => (
                <option key={one.area} value={one.area}>
                  {one.name}
                </option>
              ))}
            </optgroup>
          ))}
        </select>
      </Field>
      {niches.length > 0 && (
        <Field label="Ramo">
          <select
            value={niche}
            onChange={(event) => {
              chosen.value = { area, niche: event.currentTarget.value };
            }}
          >
            <option value="">A área em geral</option>
            {niches.map((one) => (
              <option key={one.niche} value={one.niche}>
                {one.name}
              </option>
            ))}
          </select>
        </Field>
      )}
      <button type="submit" class="button primary">
        Salvar correção
      </button>
    </form>
  );
}
