/** The way in to today's tenders: three steps on a first visit, and one button afterwards. */

import { useSignal } from "@preact/signals";
import { Button, toggled } from "../controls/fields";
import { Tags } from "../controls/tags";
import { ChosenLabels, NicheFinder } from "../profiles/niches";
import { StatePicker } from "../profiles/rules";
import { activeProfile, updateProfile, usableProfile } from "../store/profiles";
import { pncpList, refresh, showExample, showTenders, wantedStates } from "./refresh";
import { wordMoment, wordStates } from "./wording";

export function Welcome() {
  const fetchedAt = pncpList.value?.info.value.fetchedAt;
  return (
    <section class="card welcome" aria-label="Licitações abertas">
      {fetchedAt ? <Return fetchedAt={fetchedAt} /> : <FirstVisit />}
    </section>
  );
}

function Return({ fetchedAt }: { fetchedAt: number }) {
  return (
    <>
      <div class="pitch">
        <h1>As licitações de hoje</h1>
        <p>
          Em {wordStates(wantedStates.value)}. A última busca foi {wordMoment(fetchedAt)}.
        </p>
      </div>
      <div class="row">
        <Button look="button primary" onClick={() => refresh()}>
          Buscar as de hoje
        </Button>
        <Button look="link" onClick={showTenders}>
          Ver as guardadas
        </Button>
      </div>
    </>
  );
}

function FirstVisit() {
  const { words, areas, niches } = activeProfile.value;
  const hasTrade = !!usableProfile.value;
  // Once shown, the states stay while the user unticks one niche to tick another.
  const hasBegun = useSignal(false);
  if (hasTrade && !hasBegun.peek()) hasBegun.value = true;
  return (
    <>
      <div class="pitch">
        <h1>As licitações abertas, só as do seu ramo</h1>
        <p>Direto do portal nacional (PNCP), de graça e sem cadastro.</p>
      </div>
      <div class="stack">
        <NicheFinder label="O que você vende?" rows={1} />
        {hasBegun.value ? (
          <>
            {words.length > 0 && (
              <Tags
                items={words}
                nameOf={(word) => `Cita “${word}”`}
                onRemove={(word) => updateProfile({ words: toggled(words, word) })}
              />
            )}
            {areas.length + niches.length > 0 && <ChosenLabels />}
            <StatePicker legend="Onde você vende?" />
            <div class="row">
              <Button look="button primary" onClick={() => refresh()}>
                Ver as minhas licitações
              </Button>
              <Button look="link" onClick={showExample}>
                Ver um exemplo
              </Button>
            </div>
            <p class="hint">
              O PNCP fica sabendo só os estados e as licitações que você abrir. O que você vende não
              sai deste aparelho.
            </p>
          </>
        ) : (
          <Button look="link" onClick={showExample}>
            Ver um exemplo
          </Button>
        )}
      </div>
    </>
  );
}
