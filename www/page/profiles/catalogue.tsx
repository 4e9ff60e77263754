/** Every area of the model by sector, each with its niches, for those who would rather browse. */

import { useSignal } from "@preact/signals";
import type { Area, Niche } from "../../api/index";
import { Button, Checkbox, Field } from "../controls/fields";
import { Disclosure } from "../controls/layout";
import { counted } from "../format";
import { labels } from "../store/model";
import { activeProfile } from "../store/profiles";
import { fold, searchWords } from "../text";
import { choose } from "./niches";

/** An area that the search found. `niches` are those that it found in it, if not the whole area. */
interface Found {
  area: Area;
  niches?: Niche[];
}

export function Catalogue() {
  const search = useSignal("");
  const words = searchWords(search.value);
  const matches = (text: string) => words.every((word) => fold(text).includes(word));
  const find = (sector: string, area: Area): Found[] => {
    if (matches(`${sector} ${area.name}`)) return [{ area }];
    const niches = labels.value.nichesOf(area.area).filter(({ name }) => matches(name));
    return niches.length > 0 ? [{ area, niches }] : [];
  };
  const sectors = labels.value.sectors
    .map(([name, areas]) => ({ name, found: areas.flatMap((area) => find(name, area)) }))
    .filter(({ found }) => found.length > 0);
  return (
    <>
      <div class="row catalogue-head">
        <h2 class="grow">Todas as áreas</h2>
        <Field label="Procurar área ou ramo">
          <input
            type="search"
            maxLength={200}
            onInput={(event) => {
              search.value = event.currentTarget.value;
            }}
          />
        </Field>
      </div>
      <div class="sectors">
        {sectors.map((sector) => (
          <Sector key={sector.name} {...sector} />
        ))}
      </div>
      {sectors.length === 0 && <p class="empty">Nenhuma área ou ramo tem esse nome.</p>}
    </>
  );
}

function Sector({ name, found }: { name: string; found: Found[] }) {
  const ids = found.map(({ area }) => area.area);
  const hasAll = ids.every((id) => activeProfile.value.areas.includes(id));
  return (
    <fieldset class="card sector">
      <legend>{name}</legend>
      {found.map((one) => (
        <AreaBoxes key={one.area.area} {...one} />
      ))}
      <Button look="link" onClick={() => choose("areas", ids, !hasAll)}>
        {hasAll ? "Desmarcar todas" : "Marcar todas"}
      </Button>
    </fieldset>
  );
}

function AreaBoxes({ area: { area, name }, niches: found }: Found) {
  const profile = activeProfile.value;
  const isWhole = profile.areas.includes(area);
  const niches = found ?? labels.value.nichesOf(area);
  const chosen = niches.filter(({ niche }) => profile.niches.includes(niche)).length;
  const boxes = niches.map(({ niche, name }) => (
    <Checkbox
      key={niche}
      checked={isWhole || profile.niches.includes(niche)}
      disabled={isWhole}
      onChange={(on) => choose("niches", [niche], on)}
    >
      {name}
    </Checkbox>
  ));
  const summary = (
    <>
      {chosen > 0 && !isWhole && `${chosen} de `}
      {counted(niches.length, "ramo")}
      <span class="unseen"> de {name}</span>
    </>
  );
  return (
    <div class="area-boxes">
      <Checkbox checked={isWhole} onChange={(on) => choose("areas", [area], on)}>
        {name}
      </Checkbox>
      {found ? (
        <div class="niches">{boxes}</div>
      ) : (
        niches.length > 0 && (
          <Disclosure class="niches" summary={summary}>
            {boxes}
          </Disclosure>
        )
      )}
    </div>
  );
}
