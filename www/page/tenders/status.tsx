/** Above PNCP's tenders: how fresh and how whole they are, and what needs the user's eye. */

import { useComputed } from "@preact/signals";
import { Button } from "../controls/fields";
import { counted, formatInteger } from "../format";
import type { List } from "../list/list";
import { changeView, view } from "../list/view";
import { changeOf } from "./marks";
import { fetching, refresh, showExample, wantedStates } from "./refresh";
import { wordMoment, wordStates } from "./wording";

export function Freshness({ list }: { list: List }) {
  const { fetchedAt } = list.info.value;
  const states = wordStates(wantedStates.value).replace(/^t/, "T");
  return (
    <>
      {states}
      {fetchedAt && ` · atualizadas ${wordMoment(fetchedAt)}`}
    </>
  );
}

export function RefreshButton() {
  const run = fetching.value;
  return (
    <Button look={run ? "button" : "button primary"} onClick={() => (run ? run.stop() : refresh())}>
      {run ? "Parar" : "Atualizar"}
    </Button>
  );
}

export function PncpStatus({ list }: { list: List }) {
  const changed = useComputed(() => list.entries.value.filter(changeOf).length).value;
  return (
    <>
      {fetching.value ? <Fetching list={list} /> : <Missing list={list} />}
      {changed > 0 && view.value.tab !== "saved" && (
        <div class="note warning">
          <p>
            <strong>
              {counted(changed, "licitação salva mudou", "licitações salvas mudaram")}.
            </strong>
          </p>
          <Button look="link" onClick={() => changeView({ tab: "saved", search: "" })}>
            Ver as salvas
          </Button>
        </div>
      )}
    </>
  );
}

function Fetching({ list }: { list: List }) {
  const { read = 0, total = 0, failure, isSlow } = fetching.value?.progress ?? {};
  const trouble = !navigator.onLine
    ? "Sem internet. Tentando de novo…"
    : failure
      ? "O PNCP não está respondendo. Tentando de novo…"
      : isSlow &&
        "A busca do PNCP está fora do ar. O serviço de reserva é lento, e pode levar minutos.";
  return (
    <div class="task" id="fetching">
      <p>
        {read > 0
          ? `Recebidas ${formatInteger(read)} de ${formatInteger(total)}`
          : "Buscando no PNCP…"}
      </p>
      <progress aria-label="Licitações recebidas" value={read > 0 ? read / total : undefined} />
      <p class="hint" role="status">
        {trouble}
      </p>
      {trouble && list.batches.value.length === 0 && (
        <Button look="link" onClick={showExample}>
          Ver um exemplo
        </Button>
      )}
    </div>
  );
}

function Missing({ list }: { list: List }) {
  const { gaps = [], known = [] } = list.info.value;
  const isEmpty = list.isLoaded.value && list.batches.value.length === 0;
  const states = gaps.map(({ state }) => state);
  if (gaps.length > 0) {
    const count = gaps.reduce((sum, { read, total }) => sum + (total ?? Number.NaN) - read, 0);
    const what = count > 0 ? counted(count, "licitação", "licitações") : "as licitações de hoje";
    return (
      <div class="note warning" role="status">
        <p>
          <strong>{isEmpty ? "Nada veio do PNCP." : "A lista está incompleta."}</strong>{" "}
          {count === 1 ? "Falta" : "Faltam"} {what} de {wordStates(states)}.
          {!isEmpty && " O que já estava guardado continua aqui."}
        </p>
        <Button look="link" onClick={() => refresh(states)}>
          Buscar o que falta
        </Button>
        {isEmpty && (
          <Button look="link" onClick={showExample}>
            Ver um exemplo
          </Button>
        )}
      </div>
    );
  }
  const wanted = wantedStates.value;
  const unasked = wanted.filter((state) => !known.includes(state));
  if (wanted.length > 0 ? unasked.length === 0 : known.length === 27) return null;
  return (
    <div class="note">
      <p>Ainda não foram buscadas as licitações de {wordStates(unasked)}.</p>
      <Button look="link" onClick={() => refresh(wanted.length > 0 ? unasked : undefined)}>
        Buscar agora
      </Button>
    </div>
  );
}

export function ExampleNote() {
  return (
    <div class="note warning">
      <p>
        <strong>Isto é um exemplo.</strong> Estas licitações são inventadas, só para você conhecer a
        página.
      </p>
      <Button look="link" onClick={() => refresh()}>
        Buscar as de verdade
      </Button>
    </div>
  );
}
