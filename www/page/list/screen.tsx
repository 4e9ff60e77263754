/** Lists: opening one, which is shown, its text column and its progress. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { Button, Field, FileButton } from "../controls/fields";
import { focusScreen, Intro, Sieve } from "../controls/layout";
import { clip, counted, formatInteger } from "../format";
import { ProfileChooser } from "../profiles/chooser";
import { explain } from "../shell/explain";
import { NOTICE_FILES, openCells, openFiles } from "../shell/intake";
import { model } from "../store/model";
import type { List } from "./list";
import { closeList, lists, shownList } from "./open";
import { Results } from "./results";

/** A text box takes seconds to lay out a longer paste. */
const LONGEST_TYPED = 300_000;

export function ListScreen() {
  const list = shownList.value;
  return list ? <OpenList list={list} /> : <NoList />;
}

function NoList() {
  const box = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    // A paste opens at once, unless it adds to lines that the user is putting together.
    const paste = (event: ClipboardEvent) => {
      const typed = box.current?.value.trim();
      const text = event.clipboardData?.getData("text/plain");
      if (!text || (typed && event.target === box.current && text.length <= LONGEST_TYPED)) return;
      event.preventDefault();
      openCells(typed ? `${typed}\n${text}` : text);
    };
    document.addEventListener("paste", paste);
    return () => document.removeEventListener("paste", paste);
  }, []);
  return (
    <>
      <Intro title="Passe a lista inteira pelo crivo">
        Milhares de editais separados por área em segundos, prontos para filtrar e baixar.
      </Intro>
      <div class="notice">
        <div class="card empty dropzone">
          <Sieve />
          <p>Uma planilha (CSV ou XLSX), um JSON do PNCP ou vários editais em PDF, DOCX ou TXT.</p>
          <FileButton look="button primary" accept={NOTICE_FILES} multiple onFiles={openFiles}>
            Abrir arquivos
          </FileButton>
          <p class="hint wide-only">Ou arraste os arquivos, ou uma pasta, para esta página.</p>
        </div>
        <form
          class="card stack"
          onSubmit={(event) => {
            event.preventDefault();
            openCells(box.current?.value ?? "");
          }}
        >
          <Field label="Ou cole células de uma planilha" class="grow">
            <textarea
              ref={box}
              rows={6}
              required
              spellcheck={false}
              placeholder="Copie as linhas no Excel, com o cabeçalho, e cole aqui. Um objeto por linha também serve."
            />
          </Field>
          <div class="row">
            <button type="submit" class="button">
              Classificar as linhas
            </button>
          </div>
        </form>
      </div>
    </>
  );
}

function OpenList({ list }: { list: List }) {
  const { rows, columns } = list.file;
  const textColumn = list.textColumn.value;
  useLayoutEffect(focusScreen, []);
  return (
    <div id="list-open" class="stack">
      <div class="list-head">
        <div class="grow">
          <h1 id="list-name">{list.name}</h1>
          <p class="hint">
            {list.hasDocuments
              ? "Abra um edital para conferir ou editar o trecho."
              : `${counted(rows.length, "linha")} · ${counted(columns.length, "coluna")}`}
          </p>
        </div>
        {lists.value.length > 1 && (
          <Field label="Lista aberta">
            <select
              value={lists.value.indexOf(list)}
              onChange={(event) => {
                shownList.value = lists.value[event.currentTarget.selectedIndex];
              }}
            >
              {lists.value.map((one, place) => (
                <option key={one} value={place}>
                  {one.name}
                </option>
              ))}
            </select>
          </Field>
        )}
        {!list.hasDocuments && (
          <Field label="Coluna do objeto">
            <select
              value={textColumn}
              onChange={(event) => list.setTextColumn(event.currentTarget.selectedIndex)}
            >
              {columns.map((column, place) => (
                <option key={column} value={place}>
                  {clip(column.name, 300)}
                </option>
              ))}
            </select>
          </Field>
        )}
        <ProfileChooser />
        <Button
          id="list-close"
          onClick={() => {
            closeList(list);
            focusScreen();
          }}
        >
          Fechar a lista
        </Button>
      </div>
      {textColumn < 0 && (
        <p class="note">
          Nenhuma coluna parece trazer o objeto. Escolha uma em “Coluna do objeto”.
        </p>
      )}
      {!model.value && <p class="note">Aguardando o modelo…</p>}
      {textColumn >= 0 && model.value && (
        <>
          <Progress list={list} />
          <Results key={list} list={list} />
        </>
      )}
    </div>
  );
}

function Progress({ list }: { list: List }) {
  const { done, running, failure } = list.progress.value;
  const total = list.file.rows.length;
  if (done === total || (done === 0 && !failure)) return null;
  const count = `${formatInteger(done)} de ${formatInteger(total)}`;
  const stopped = `Interrompido em ${count}. ${failure ? explain(failure) : "A tabela e os arquivos trazem só esses."}`;
  return (
    <div id="list-progress" class="task">
      <p>{running ? `Classificando: ${count}` : stopped}</p>
      <progress aria-label="Editais classificados" value={done / total} />
      <Button onClick={() => (running ? list.stop() : list.resume())}>
        {running ? "Cancelar" : "Continuar"}
      </Button>
    </div>
  );
}
