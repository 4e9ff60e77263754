import { Button } from "../controls/fields";
import { Sieve } from "../controls/layout";
import { fetching } from "../tenders/refresh";
import { judged } from "./judge";
import { shownId, shownLists } from "./open";
import { isFiltered } from "./query";
import { allEntries, query, selection } from "./shown";
import { changeView, type Tab } from "./view";

const REASONS: Record<Tab, string> = {
  mine: "Nada do seu ramo por aqui agora.",
  new: "Nada de novo desde a última visita.",
  saved: "Nenhuma licitação salva. As que você salvar ficam aqui, mesmo depois de encerradas.",
  all: "Nenhuma licitação aberta nesta lista.",
  dismissed: "Nenhuma licitação descartada.",
};

/** Says why nothing is shown, and what to try. */
export function NoRows() {
  const { tab } = query.value;
  const { tabs, unfiltered, of, source } = selection.value;
  const isFetching = !!fetching.value && shownId.value === "pncp";
  const isLoading = shownLists.value.some(({ isLoaded }) => !isLoaded.value);
  const isBehind = of !== shownId.value || source !== allEntries.value;
  const isBusy = isFetching || isLoading || isBehind || judged.value.done < judged.value.total;
  if (isBusy && unfiltered === 0) {
    return (
      <div class="empty sifting">
        <Sieve />
        <p>Passando as licitações pelo crivo…</p>
      </div>
    );
  }
  return (
    <div class="empty">
      <p>
        {isFiltered(query.value) && unfiltered > 0
          ? "Nenhum edital passou por esses filtros."
          : REASONS[tab]}
      </p>
      {tab !== "all" && tabs.all > 0 && (
        <Button onClick={() => changeView({ tab: "all" })}>Ver em todas</Button>
      )}
      {tab === "mine" && unfiltered === 0 && (
        <a class="link" href="#areas">
          Incluir mais ramos ou estados
        </a>
      )}
    </div>
  );
}
