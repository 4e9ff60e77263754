/** A list's answers: the tabs, the search, the filters, and the cards or the table. */

import { useSignal } from "@preact/signals";
import { Button } from "../controls/fields";
import { counted, formatInteger } from "../format";
import { Cards } from "../tenders/cards";
import { Downloads } from "./downloads";
import type { Entry } from "./entry";
import { headings } from "./headings";
import { judged, urgent } from "./judge";
import { NoRows } from "./no-rows";
import { countFilters, isFiltered } from "./query";
import { RowDialog } from "./row-dialog";
import { asked, query, selection } from "./shown";
import { clearFilters, Side } from "./side";
import { VirtualTable } from "./table";
import { Tabs } from "./tabs";
import { changeQuery, changeView } from "./view";

export function Results() {
  const opened = useSignal<{ entry: Entry }>();
  /** On a phone the filters open on request. */
  const showsFilters = useSignal(false);
  const { entries, groupOf } = selection.value;
  const { layout, sort, tab, search } = asked.value;
  const filters = countFilters(query.value);

  function open(entry: Entry): void {
    opened.value = { entry };
    urgent.value = entry.row;
  }
  function sortBy(id: string): void {
    const again = sort?.id === id;
    changeQuery({ sort: again && sort.descending ? undefined : { id, descending: again } });
  }

  return (
    <div class={`results ${layout}-layout`}>
      <div class="finding">
        <Tabs />
        <div class="row">
          <input
            id="search"
            class="grow"
            type="search"
            maxLength={200}
            aria-label="Buscar na lista"
            placeholder={'Buscar: pneu OU "câmara de ar" -moto'}
            value={search}
            onInput={(event) => changeView({ search: event.currentTarget.value })}
          />
          <Button
            id="show-filters"
            aria-expanded={showsFilters.value}
            aria-controls="side"
            onClick={() => {
              showsFilters.value = !showsFilters.value;
            }}
          >
            Filtros{filters > 0 && ` (${filters})`}
          </Button>
        </div>
      </div>
      <Side isOpen={showsFilters.value} />
      <div class="found">
        <div class="row toolbar">
          <Count />
          <span class="grow">
            {isFiltered(query.value) && (
              <Button look="link" onClick={clearFilters}>
                Limpar filtros
              </Button>
            )}
          </span>
          <Button
            look="link"
            onClick={() => changeQuery({ layout: layout === "cards" ? "table" : "cards" })}
          >
            {layout === "cards" ? "Ver tabela" : "Ver cartões"}
          </Button>
          <Downloads />
        </div>
        {layout === "cards" ? (
          <>
            <Cards
              entries={entries}
              groupOf={groupOf}
              query={asked.value}
              showsDismissed={tab === "dismissed"}
              onOpen={open}
            />
            {entries.length === 0 && <NoRows />}
          </>
        ) : (
          <div id="table" class="card">
            <VirtualTable
              label="Editais classificados"
              headings={headings(asked.value)}
              rows={entries}
              sort={sort}
              query={asked.value}
              onSort={sortBy}
              onOpen={open}
            />
            {entries.length === 0 && <NoRows />}
          </div>
        )}
      </div>
      {opened.value && (
        <RowDialog
          key={opened.value}
          entry={opened.value.entry}
          onClose={() => {
            opened.value = undefined;
          }}
        />
      )}
    </div>
  );
}

function Count() {
  const { tabs, unfiltered, doubtful } = selection.value;
  const { done, total } = judged.value;
  const { layout, tab } = asked.value;
  const shown = isFiltered(query.value) ? `${formatInteger(tabs[tab])} de ` : "";
  return (
    <p id="count" aria-live={done < total ? "off" : "polite"}>
      {shown}
      {layout === "table"
        ? `${counted(unfiltered, "edital", "editais")} · ${formatInteger(doubtful)} a revisar`
        : counted(unfiltered, "licitação", "licitações")}
    </p>
  );
}
