/** Beside the rows: their order, the charts and the filters. */

import { Checkbox, Field } from "../controls/fields";
import { Chart } from "./chart";
import { ColumnFilters } from "./filters";
import { ListControls } from "./list-controls";
import { asked, selection, shownFile } from "./shown";
import { changeQuery, changeView, type Order } from "./view";

const ORDERS: Record<Order, string> = {
  deadline: "Prazo mais próximo",
  published: "Publicação mais recente",
  value: "Maior valor",
};

export function clearFilters(): void {
  changeView({ search: "", onlyReview: false });
  changeQuery({
    areas: [],
    niches: [],
    filters: asked.value.filters.map(({ column }) => ({ column })),
  });
  document.getElementById("search")?.focus();
}

export function Side({ isOpen }: { isOpen: boolean }) {
  const { areas, niches } = selection.value;
  const query = asked.value;
  const hasNiches = niches.size + query.niches.length > 0;
  return (
    <section
      id="side"
      class={isOpen ? "card side open" : "card side"}
      aria-label="Gráfico e filtros"
    >
      {query.layout === "cards" && (
        <Field label="Ordem">
          <select
            value={query.order}
            onChange={(event) => changeQuery({ order: event.currentTarget.value as Order })}
          >
            {Object.entries(ORDERS).map(([order, title]) => (
              <option key={order} value={order}>
                {title}
              </option>
            ))}
          </select>
        </Field>
      )}
      {areas.size + query.areas.length > 0 && <h2 class="eyebrow">Por área</h2>}
      <Chart
        counts={areas}
        picked={query.areas}
        showAll={(count) => `Mostrar as ${count} áreas`}
        onPick={(picked) => changeQuery({ areas: picked })}
      />
      {hasNiches && (
        <>
          <h2 class="eyebrow">Por ramo</h2>
          <Chart
            counts={niches}
            picked={query.niches}
            showAll={(count) => `Mostrar os ${count} ramos`}
            onPick={(picked) => changeQuery({ niches: picked })}
          />
        </>
      )}
      <h2 class="eyebrow">{shownFile.value ? "Colunas do arquivo" : "Filtros"}</h2>
      <Checkbox checked={query.onlyReview} onChange={(onlyReview) => changeView({ onlyReview })}>
        Só os que pedem revisão
      </Checkbox>
      <ColumnFilters />
      <ListControls />
    </section>
  );
}
