/** A list's answers: the charts, the filters, the table and the downloads. */

import { useComputed, useSignal, useSignalEffect } from "@preact/signals";
import { useRef } from "preact/hooks";
import { Button, Checkbox } from "../controls/fields";
import { counted, formatInteger } from "../format";
import { usableProfile, usableProfiles } from "../store/profiles";
import { Chart } from "./chart";
import { ColumnFilters } from "./filters";
import { headings } from "./headings";
import type { Entry, List } from "./list";
import {
  BLANK_QUERY,
  commonQuery,
  isFiltered,
  type ListQuery,
  type Query,
  type Selection,
  select,
  sorted,
} from "./query";
import { RowDialog } from "./row-dialog";
import { downloadList } from "./sheet";
import { inSlices, type Work } from "./slices";
import { VirtualTable } from "./table";

/** On a phone the table comes first; the chart and the filters open on request. */
const wide = matchMedia("(min-width: 60rem)");
wide.addEventListener(
  "change",
  () => wide.matches && document.querySelector(".side")?.setAttribute("open", ""),
);

function* selectSorted(list: List, entries: Entry[], query: Query): Work<Selection> {
  const selection = yield* select(entries, list.file.columns, query);
  const heading = headings(list).find(({ id }) => id === query.sort?.id);
  if (!heading || !query.sort) return selection;
  return {
    ...selection,
    entries: yield* sorted(selection.entries, heading.value, query.sort.descending),
  };
}

export function Results({ list }: { list: List }) {
  const query = useComputed((): Query => {
    const { onlyMine, ...common } = commonQuery.value;
    return {
      ...list.query.value,
      ...common,
      profile: onlyMine ? usableProfile.value?.name : undefined,
    };
  });
  const selection = useSignal<Selection>({ entries: [], areas: new Map(), niches: new Map() });
  useSignalEffect(() => {
    const run = new AbortController();
    inSlices(selectSorted(list, list.entries.value, query.value), run.signal).then(
      (done) => {
        if (!run.signal.aborted) selection.value = done;
      },
      (error) => run.signal.aborted || reportError(error),
    );
    return () => run.abort();
  });
  const opened = useSignal<{ entry: Entry }>();
  const startsOpen = useRef(wide.matches).current;

  const { entries, areas, niches } = selection.value;
  const { sort } = query.value;
  const change = (part: Partial<ListQuery>) => {
    list.query.value = { ...list.query.value, ...part };
  };
  function sortBy(id: string): void {
    const again = sort?.id === id;
    change({ sort: again && sort.descending ? undefined : { id, descending: again } });
  }

  return (
    <div class="results">
      <details class="card side" open={startsOpen}>
        <summary>Gráfico e filtros</summary>
        <h2 class="eyebrow">Editais por área</h2>
        <Chart
          counts={areas}
          picked={query.value.areas}
          showAll={(count) => `Mostrar as ${count} áreas`}
          onPick={(picked) => change({ areas: picked })}
        />
        {niches.size + query.value.niches.length > 0 && (
          <>
            <h2 class="eyebrow">Por ramo</h2>
            <Chart
              counts={niches}
              picked={query.value.niches}
              showAll={(count) => `Mostrar os ${count} ramos`}
              onPick={(picked) => change({ niches: picked })}
            />
          </>
        )}
        <h2 class="eyebrow">Colunas do arquivo</h2>
        <ColumnFilters list={list} />
      </details>
      <div class="card sheet">
        <Toolbar />
        <div id="table">
          <VirtualTable
            label="Editais classificados"
            headings={headings(list)}
            rows={entries}
            sort={sort}
            query={query.value}
            onSort={sortBy}
            onOpen={(entry) => {
              opened.value = { entry };
            }}
          />
          {entries.length === 0 && isFiltered(query.value) && (
            <p class="empty">Nenhum edital passou por esses filtros.</p>
          )}
        </div>
        <Footer list={list} query={query.value} entries={entries} />
      </div>
      {opened.value && (
        <RowDialog
          key={opened.value}
          list={list}
          entry={opened.value.entry}
          onClose={() => {
            opened.value = undefined;
          }}
        />
      )}
    </div>
  );
}

function Toolbar() {
  const { search, onlyMine, onlyReview } = commonQuery.value;
  const change = (part: Partial<typeof BLANK_QUERY>) => {
    commonQuery.value = { ...commonQuery.value, ...part };
  };
  return (
    <div class="row toolbar">
      <input
        id="search"
        class="grow"
        type="search"
        maxLength={200}
        aria-label="Buscar na lista"
        placeholder="Buscar em todas as colunas"
        value={search}
        onInput={(event) => change({ search: event.currentTarget.value })}
      />
      <Checkbox
        checked={onlyMine}
        disabled={!onlyMine && !usableProfile.value}
        onChange={(on) => change({ onlyMine: on })}
      >
        Só as minhas áreas
      </Checkbox>
      {!usableProfile.value && (
        <a class="hint" href="#areas">
          Escolher áreas
        </a>
      )}
      <Checkbox checked={onlyReview} onChange={(on) => change({ onlyReview: on })}>
        Só os que pedem revisão
      </Checkbox>
    </div>
  );
}

function Footer({ list, query, entries }: { list: List; query: Query; entries: Entry[] }) {
  const { running } = list.progress.value;
  const all = list.entries.value.length;
  const doubtful = entries.filter(({ review }) => review).length;
  const save = (format: "csv" | "xlsx", queries = [query]) =>
    downloadList(list, format, queries, (one) => selectSorted(list, list.entries.value, one));
  // A profile's sheet has its own areas in place of those picked.
  const perProfile = usableProfiles.value.map(({ name }) => ({
    ...query,
    profile: name,
    areas: [],
    niches: [],
  }));

  function clear(): void {
    commonQuery.value = BLANK_QUERY;
    list.query.value = {
      areas: [],
      niches: [],
      filters: query.filters.map(({ column }) => ({ column })),
    };
    document.getElementById("search")?.focus();
  }

  return (
    <div class="row toolbar">
      <p aria-live={running ? "off" : "polite"}>
        {`${isFiltered(query) ? `${formatInteger(entries.length)} de ` : ""}${counted(all, "edital", "editais")} · ${formatInteger(doubtful)} a revisar`}
      </p>
      <span class="grow">
        {isFiltered(query) && (
          <Button look="link" onClick={clear}>
            Limpar filtros
          </Button>
        )}
      </span>
      <fieldset
        id="downloads"
        class="row"
        aria-label="Baixar os editais mostrados"
        disabled={running || all === 0}
      >
        {perProfile.length > 1 && (
          <Button onClick={() => save("xlsx", perProfile)}>Uma aba por perfil</Button>
        )}
        <Button onClick={() => save("csv")}>Baixar CSV</Button>
        <Button look="button primary" onClick={() => save("xlsx")}>
          Baixar XLSX
        </Button>
      </fieldset>
    </div>
  );
}
