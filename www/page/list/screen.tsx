/** Lists: which is shown, where it came from and how far its answers have got. */

import { useLayoutEffect } from "preact/hooks";
import { Button, Field } from "../controls/fields";
import { focusScreen } from "../controls/layout";
import { clip, counted, formatInteger } from "../format";
import { ProfileChooser } from "../profiles/chooser";
import { explain } from "../shell/explain";
import { model } from "../store/model";
import { fetching } from "../tenders/refresh";
import { ExampleNote, Freshness, PncpStatus, RefreshButton } from "../tenders/status";
import { columnTitle } from "./columns";
import { judged, stopped } from "./judge";
import type { List } from "./list";
import { NewList } from "./new-list";
import { closeList, lists, showList, shownId, shownLists, TOGETHER } from "./open";
import { Results } from "./results";

/** Fewer rows are answered before a progress bar could be read. */
const FEW_ROWS = 1_000;

export function ListScreen() {
  return shownLists.value.length > 0 ? (
    <OpenList />
  ) : (
    <NewList>
      <ListChooser />
    </NewList>
  );
}

function OpenList() {
  const list = shownId.value === TOGETHER ? undefined : shownLists.value[0];
  const { name = "Todas as listas", kind, textColumn } = list?.info.value ?? {};
  useLayoutEffect(focusScreen, []);
  return (
    <div id="list-open" class="stack">
      <div class="list-head">
        <div class="title">
          <div class="grow">
            <h1 id="list-name">{name}</h1>
            {list && (
              <p class="hint">{kind === "pncp" ? <Freshness list={list} /> : describe(list)}</p>
            )}
          </div>
          {kind === "pncp" && <RefreshButton />}
        </div>
        <ListChooser />
        {list && <TextColumn list={list} />}
        <ProfileChooser />
        {list && kind !== "pncp" && (
          <div class="row">
            {kind === "file" && <Button onClick={() => showList("")}>Outra lista</Button>}
            <Button id="list-close" onClick={() => closeList(list).then(focusScreen)}>
              {kind === "file" ? "Fechar a lista" : "Fechar o exemplo"}
            </Button>
          </div>
        )}
      </div>
      {list?.isCut.value && (
        <p class="note warning">Só uma parte desta lista ficou guardada. Abra o arquivo de novo.</p>
      )}
      {kind === "example" && <ExampleNote />}
      {kind === "pncp" && list && <PncpStatus list={list} />}
      {textColumn === -1 && (
        <p class="note">
          Nenhuma coluna parece trazer o objeto. Escolha uma em “Coluna do objeto”.
        </p>
      )}
      {!model.value && <p class="note">Aguardando o modelo…</p>}
      {textColumn !== -1 && model.value && (
        <>
          {!(kind === "pncp" && fetching.value) && <Progress />}
          <Results key={shownId.value} />
        </>
      )}
    </div>
  );
}

function hasDocuments(list: List): boolean {
  return !!list.batches.value[0]?.rows[0]?.document;
}

function describe(list: List): string {
  const { columns } = list.info.value;
  if (!columns) return "";
  if (hasDocuments(list)) return "Abra um edital para conferir ou editar o trecho.";
  const rows = list.batches.value.reduce((sum, { rows }) => sum + rows.length, 0);
  return `${counted(rows, "linha")} · ${counted(columns.length, "coluna")}`;
}

function ListChooser() {
  const others = lists.value.filter(({ id }) => id !== shownId.value);
  if (others.length === 0) return null;
  return (
    <Field label="Lista aberta">
      <select
        value={shownLists.value.length > 0 ? shownId.value : ""}
        onChange={(event) => showList(event.currentTarget.value)}
      >
        {lists.value.map(({ id, info }) => (
          <option key={id} value={id}>
            {clip(info.value.name, 300)}
          </option>
        ))}
        {lists.value.filter(({ kind }) => kind !== "example").length > 1 && (
          <option value={TOGETHER}>Todas juntas</option>
        )}
        <option value="">Outra lista…</option>
      </select>
    </Field>
  );
}

function TextColumn({ list }: { list: List }) {
  const { columns, textColumn } = list.info.value;
  if (!columns || hasDocuments(list)) return null;
  return (
    <Field label="Coluna do objeto">
      <select
        value={textColumn}
        onChange={(event) => list.change({ textColumn: event.currentTarget.selectedIndex })}
      >
        {columns.map((column, place) => (
          <option key={column} value={place}>
            {columnTitle(column)}
          </option>
        ))}
      </select>
    </Field>
  );
}

function Progress() {
  const { done, total } = judged.value;
  const stop = stopped.value;
  const isBrief = total < FEW_ROWS && !shownLists.value.some(hasDocuments);
  if (done === total || (isBrief && !stop)) return null;
  const count = `${formatInteger(done)} de ${formatInteger(total)}`;
  const cause = stop?.failure ? explain(stop.failure) : "A tabela e os arquivos trazem só esses.";
  return (
    <div id="list-progress" class="task">
      <p>{stop ? `Interrompido em ${count}. ${cause}` : `Classificando: ${count}`}</p>
      <progress aria-label="Editais classificados" value={done / total} />
      <Button
        onClick={() => {
          stopped.value = stop ? undefined : {};
        }}
      >
        {stop ? "Continuar" : "Cancelar"}
      </Button>
    </div>
  );
}
