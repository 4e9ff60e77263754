/** Finding one's niches by saying what one sells, and seeing those that are chosen. */

import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { Niche, WorkerClassifier } from "../../api/index";
import { Button, Checkbox, Field, toggled } from "../controls/fields";
import { Tags } from "../controls/tags";
import { useLatest } from "../controls/use-latest";
import { counted } from "../format";
import { explain } from "../shell/explain";
import { labels, model } from "../store/model";
import { activeProfile, updateProfile, usableProfile } from "../store/profiles";

const USUAL_LABEL = "Escreva o que você vende, ou cole objetos de licitações que já ganhou";
const MAX_SUGGESTIONS = 12;
/** Some hundreds of pasted objetos. */
const MAX_TYPED = 100_000;

/** The active profile with or without some areas or niches. */
export function choose(field: "areas" | "niches", ids: string[], chosen: boolean): void {
  const held = activeProfile.value[field];
  updateProfile({ [field]: ids.reduce((all, id) => toggled(all, id, chosen), held) });
}

/** A paste of many notices may well show more niches than a few words do. */
async function suggest(classifier: WorkerClassifier, text: string): Promise<Niche[]> {
  const found = await classifier.findNiches(text);
  return found.slice(0, text.includes("\n") ? 2 * MAX_SUGGESTIONS : MAX_SUGGESTIONS);
}

interface SuggestionsProps {
  /** What is typed before it has loaded is looked up then. */
  classifier: WorkerClassifier | undefined;
  label: string;
  rows: number;
  chosen: string[];
  /** Areas that are taken whole, so that their niches cannot be unticked. */
  wholeAreas?: string[];
  onChoose(niche: string, chosen: boolean): void;
  /** What else to offer for a text that suggests no niche. */
  otherwise?(text: string): ComponentChildren;
}

/** Suggests niches for everyday words, a description or notices won. */
export function NicheSuggestions(props: SuggestionsProps) {
  const { classifier, label, rows, chosen, wholeAreas = [], onChoose, otherwise } = props;
  const typed = useSignal("");
  const text = typed.value.trim();
  const search = classifier && text.length > 1 ? () => suggest(classifier, text) : undefined;
  const { value: found, failure } = useLatest(search, [text, classifier]);
  const outcome = found?.length
    ? counted(found.length, "ramo sugerido", "ramos sugeridos")
    : found && "Nenhum ramo parece ser esse. Tente outras palavras.";
  return (
    <div class="stack finder">
      <Field label={label}>
        <textarea
          rows={rows}
          maxLength={MAX_TYPED}
          placeholder="dedetização, merenda, remédio, pneus…"
          value={typed.value}
          onInput={(event) => {
            typed.value = event.currentTarget.value;
          }}
        />
      </Field>
      <p class={found?.length === 0 || failure ? "hint" : "unseen"} role="status">
        {failure ? explain(failure) : outcome}
      </p>
      {found?.length === 0 && otherwise?.(text)}
      {found && found.length > 0 && (
        <fieldset class="suggestions">
          <legend class="eyebrow">Marque os que servem</legend>
          {found.map(({ niche, name, area }) => (
            <Checkbox
              key={niche}
              checked={chosen.includes(niche) || wholeAreas.includes(area)}
              disabled={wholeAreas.includes(area)}
              onChange={(on) => onChoose(niche, on)}
            >
              {name} <small>{classifier?.areas.find((one) => one.area === area)?.name}</small>
            </Checkbox>
          ))}
        </fieldset>
      )}
    </div>
  );
}

/** Suggests niches to tick into the active profile. */
export function NicheFinder({ label = USUAL_LABEL, rows = 3 }) {
  const classifier = model.value?.classifier;
  const { niches, areas, words } = activeProfile.value;
  const asWord = (text: string) =>
    /^.{0,40}$/.test(text) &&
    /\p{L}/u.test(text) &&
    !words.includes(text) && (
      <Button look="link" onClick={() => updateProfile({ words: [...words, text] })}>
        Incluir os editais que citam “{text}”
      </Button>
    );
  return (
    <NicheSuggestions
      classifier={classifier}
      label={label}
      rows={rows}
      chosen={niches}
      wholeAreas={areas}
      onChoose={(niche, on) => choose("niches", [niche], on)}
      otherwise={asWord}
    />
  );
}

/** The active profile's areas and niches, each of which can be taken out. */
export function ChosenLabels() {
  const { areas = [], niches = [] } = usableProfile.value ?? {};
  const counts = [
    areas.length > 0 && counted(areas.length, "área escolhida", "áreas escolhidas"),
    niches.length > 0 && counted(niches.length, "ramo escolhido", "ramos escolhidos"),
  ];
  const none = labels.value.niches.length > 0 ? "Nenhum ramo escolhido" : "Nenhuma área escolhida";
  return (
    <div class="chosen">
      <p class="eyebrow" role="status">
        {counts.filter(Boolean).join(" e ") || none}
      </p>
      <Tags
        items={[...areas, ...niches]}
        nameOf={(id) => labels.value.nameOf(id)}
        onRemove={(id) => choose(areas.includes(id) ? "areas" : "niches", [id], false)}
      />
    </div>
  );
}
