/** The ways to a list: from PNCP, from files or from pasted cells. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Field, FileButton } from "../controls/fields";
import { Intro, Sieve } from "../controls/layout";
import { NOTICE_FILES, openCells, openFiles } from "../shell/intake";
import { Welcome } from "../tenders/welcome";

/** A text box takes seconds to lay out a longer paste. */
const LONGEST_TYPED = 300_000;

/** `children` is the way back to the lists that are open. */
export function NewList({ children }: { children: ComponentChildren }) {
  const box = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    // A paste opens at once, unless it adds to lines that the user is putting together.
    const paste = (event: ClipboardEvent) => {
      if ((event.target as Element).closest?.(".welcome")) return;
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
      <div class="list-head">{children}</div>
      <Welcome />
      <Intro title="Ou passe a sua lista pelo crivo">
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
