/** One notice: typed, pasted or read from a file. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { Button, Field, FileButton } from "../controls/fields";
import { Intro } from "../controls/layout";
import { codedError } from "../errors";
import { isCells } from "../files/values";
import { counted } from "../format";
import { LIMITS } from "../limits";
import { ProfileChooser } from "../profiles/chooser";
import { FactSheet } from "../sheet/fact-sheet";
import { useTender } from "../sheet/use-tender";
import { NOTICE_FILES, openCells, openFiles } from "../shell/intake";
import { clearBanners, showProblem } from "../store/messages";
import { labels, model } from "../store/model";
import { usableProfile } from "../store/profiles";
import { Welcome } from "../tenders/welcome";
import { AnswerView, NoAnswer } from "./answer";
import { EditalView } from "./edital";
import { editedPassage, type Opened, openEdital, opened, typed } from "./state";

/** A longer paste is held as a document: in the text box it would slow each keystroke. */
const DOCUMENT_LENGTH = 20_000;

const EXAMPLES = {
  "Relógio de ponto": "AQUISICAO DE RELOGIO PONTO",
  "Merenda escolar":
    "Registro de preços para aquisição de arroz, feijão, carnes e hortifrúti para a merenda das escolas municipais.",
  Asfalto:
    "Contratação de empresa para recapeamento asfáltico e drenagem pluvial em ruas do bairro Boa Vista.",
  "Duas áreas": "Aquisição de mobiliário e equipamentos de informática para a nova sede da Câmara.",
  Software:
    "Locação de sistema de gestão pública em nuvem, com implantação, treinamento e suporte técnico.",
};
/** The examples say nothing of a model with other categories than these. */
const EXAMPLE_AREAS = ["alimentos", "mobiliario", "pavimentacao", "software"];

/** What should get the focus once it is drawn, in place of a control that is going away. */
let focusNext: "box" | "passage" | undefined;

export function NoticeScreen() {
  const edital = opened.value;
  return (
    <>
      {!edital && <Welcome />}
      {edital ? <OpenEdital key={edital} edital={edital} /> : <TypedNotice />}
      {model.value && !usableProfile.value && (
        <p class="hint aside">
          Diga o que a sua empresa vende em <a href="#areas">Minhas áreas</a> e cada resposta dirá
          se o edital é para você.
        </p>
      )}
      <ProfileChooser class="inline aside" />
    </>
  );
}

function OpenEdital({ edital }: { edital: Opened }) {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const selector = focusNext === "passage" ? ".passage textarea" : "h1";
    holder.current?.querySelector<HTMLElement>(selector)?.focus();
    focusNext = undefined;
  }, []);
  function close(): void {
    focusNext = "box";
    openEdital(undefined);
  }
  return (
    <div class="stack" ref={holder}>
      <div class="document">
        <svg viewBox="0 0 16 16" aria-hidden="true">
          <path d="M3.5 1.5h6l3 3v10h-9zM9.5 1.5v3h3M6 8h4M6 11h4" />
        </svg>
        <div class="grow">
          <h1 id="document-name" tabIndex={-1}>
            {edital.name}
          </h1>
          <p class="hint">{edital.part ?? counted(edital.text.length, "caractere")}</p>
        </div>
        <Button look="link" onClick={close}>
          Fechar
        </Button>
      </div>
      <EditalView
        edital={edital}
        edited={editedPassage.value}
        onEdit={(passage) => {
          editedPassage.value = passage;
        }}
      />
    </div>
  );
}

function TypedNotice() {
  const text = typed.value;
  const outcome = useTender({ name: "Texto colado", text });
  const box = useRef<HTMLTextAreaElement>(null);
  const card = useRef<HTMLElement>(null);
  /** On a phone the answer is below the fold. Typing must not scroll, but a paste may. */
  const reveal = useRef(false);

  useLayoutEffect(() => {
    if (focusNext === "box") box.current?.focus();
    focusNext = undefined;
  }, []);
  useLayoutEffect(() => {
    if (!reveal.current || !outcome.value || !card.current) return;
    reveal.current = false;
    if (card.current.getBoundingClientRect().top > innerHeight / 2) card.current.scrollIntoView();
  }, [outcome]);

  function put(given: string): void {
    reveal.current = given !== "";
    typed.value = given;
  }

  async function paste(event: ClipboardEvent): Promise<void> {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    const isLong = pasted.length > DOCUMENT_LENGTH;
    reveal.current = !isLong;
    if (isLong) event.preventDefault();
    if (!isLong && !pasted.includes("\t")) return;
    clearBanners();
    if (pasted.includes("\t") && (await isCells(pasted).catch(() => false))) {
      typed.value = text;
      openCells(pasted);
    } else if (pasted.length > LIMITS.text) {
      showProblem("Não foi possível usar o texto colado.", codedError("text-too-long"));
    } else if (isLong) {
      openEdital({ name: "Texto colado", text: pasted });
    }
  }

  function editPassage(): void {
    focusNext = "passage";
    openEdital({ name: "Texto colado", text });
  }

  const shown = outcome.value;
  const isEdital = shown && shown.answer.objeto.text.length < shown.asked.text.trim().length;
  const hasFacts =
    shown && (shown.tender.items.length > 0 || Object.keys(shown.tender.facts).length > 2);
  const tender = hasFacts ? shown.tender : undefined;
  // On a phone they would stand between what is typed and its answer.
  const isOwnText = text !== "" && !Object.values(EXAMPLES).includes(text);
  const hasExamples = !model.value || EXAMPLE_AREAS.every((area) => labels.value.has(area));
  return (
    <>
      <Intro title="Este edital é para você?">
        Cole o objeto ou o edital inteiro. O Crivo encontra o que está sendo comprado e diz de que
        ramo é.
      </Intro>
      <div class="notice typed">
        <div class="card stack">
          <Field label="Objeto ou edital inteiro">
            <textarea
              ref={box}
              rows={7}
              spellcheck={false}
              placeholder="Digite ou cole aqui. A resposta aparece enquanto você escreve."
              value={text}
              onInput={(event) => {
                typed.value = event.currentTarget.value;
              }}
              onPaste={paste}
            />
          </Field>
          {text && (
            <Button
              id="notice-clear"
              look="link"
              onClick={() => {
                put("");
                box.current?.focus();
              }}
            >
              Limpar
            </Button>
          )}
          <div class="row">
            <FileButton look="button primary" accept={NOTICE_FILES} multiple onFiles={openFiles}>
              Abrir arquivos
            </FileButton>
            <span class="hint grow">
              PDF, DOCX, ZIP ou planilha<span class="wide-only">. Pode arrastar para cá.</span>
            </span>
            {isEdital && (
              <Button look="link" onClick={editPassage}>
                Editar o trecho
              </Button>
            )}
            {text.trim().includes("\n") && (
              <Button look="link" onClick={() => openCells(text)}>
                Um edital por linha
              </Button>
            )}
          </div>
          {hasExamples && (
            <div class={isOwnText ? "examples wide-only" : "examples"}>
              <p class="eyebrow">Experimente</p>
              <div>
                {Object.entries(EXAMPLES).map(([name, example]) => (
                  <Button key={name} look="chip" onClick={() => put(example)}>
                    {name}
                  </Button>
                ))}
              </div>
            </div>
          )}
        </div>
        <section ref={card} class="card answer" aria-label="Resposta">
          {tender && <FactSheet tender={tender} />}
          <AnswerView outcome={outcome} verdict={!tender} />
          {!shown && !outcome.failure && <NoAnswer />}
        </section>
      </div>
    </>
  );
}
