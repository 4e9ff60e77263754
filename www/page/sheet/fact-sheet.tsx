/** What a supplier needs to decide on an edital: what is bought, by when, for how much, by whom. */

import { useSignal } from "@preact/signals";
import type { Item } from "../../files/types";
import { describeFacts, type FactLine, timeLeft } from "../../parts/facts";
import { Button } from "../controls/fields";
import { Definitions } from "../controls/layout";
import { save } from "../files/download";
import { clip, oneLine } from "../format";
import { Verdict } from "../notice/verdict";
import { showBanner, toast } from "../store/messages";
import { now } from "../tenders/clock";
import { correctionKey } from "../text";
import { calendarFile } from "./calendar";
import { Items, itemsHeadline } from "./items";
import { type Quote, QuoteDialog } from "./quote";
import type { Tender } from "./use-tender";

const OBJETO_LENGTH = 600;
const TITLE_LENGTH = 90;

export function FactSheet({ tender }: { tender: Tender }) {
  const { edital, facts, items, objeto, level, ruledOut, labels } = tender;
  const quote = useSignal<Quote>();
  const lines = describeFacts(facts, "pt");
  // Many editais state only the session, and proposals then close when it opens.
  const due = facts.deadline ?? facts.session;
  const leading = [facts.deadline ? "deadline" : "session", "value", "buyer"];

  const show = ({ label, start, end }: FactLine) => {
    quote.value = { title: label, text: edital.text, start, end };
  };
  function showItem({ number, part, start, end }: Item): void {
    const text = edital.attachments?.find(({ name }) => name === part)?.text ?? edital.text;
    quote.value = { title: `Item ${number ?? ""}`, text, start, end, part };
  }

  return (
    <section class="fact-sheet" aria-label="Ficha do edital">
      <div>
        <h2 class="eyebrow">O que se compra</h2>
        <p class="objeto">
          {objeto
            ? clip(oneLine(objeto), OBJETO_LENGTH)
            : "O objeto não foi encontrado neste texto."}
        </p>
      </div>
      <div class="row">
        <Verdict level={level} />
        {labels.map((name) => (
          <span key={name} class="label">
            {name}
          </span>
        ))}
      </div>
      {ruledOut && (
        <p class="hint">É do seu ramo, mas o estado ou o valor não são os do seu perfil.</p>
      )}
      <div class="leading">
        {lines
          .filter(({ fact }) => leading.includes(fact))
          .map((line) => (
            <button key={line.fact} type="button" class={line.fact} onClick={() => show(line)}>
              <span>{line.label}</span> <b>{line.text}</b>{" "}
              {line.fact === leading[0] && due && <TimeLeft deadline={due.value} />}
            </button>
          ))}
      </div>
      <Definitions
        entries={lines
          .filter(({ fact }) => !leading.includes(fact))
          .map((line) => [line.label, <Fact key={line.fact} line={line} onShow={show} />])}
      />
      <p class="hint on-screen">
        {lines.length > 0 && "Clique num dado para ver o trecho de onde ele saiu. "}
        {!due && "O prazo não foi encontrado: confira-o no edital."}
      </p>
      {items.length > 0 && <Items items={items} onShow={showItem} />}
      <div class="row on-screen">
        <Button onClick={() => copySummary(tender)}>Copiar o resumo</Button>
        {due && (
          <Button onClick={() => saveDeadline(tender, due.value)}>Pôr o prazo na agenda</Button>
        )}
        <Button onClick={() => print()}>Imprimir</Button>
      </div>
      <p class="hint on-paper">
        {edital.name} · Ficha feita pelo Crivo. Confira os dados no edital.
      </p>
      {quote.value && (
        <QuoteDialog
          key={quote.value}
          quote={quote.value}
          onClose={() => {
            quote.value = undefined;
          }}
        />
      )}
    </section>
  );
}

function TimeLeft({ deadline }: { deadline: string }) {
  return <em>{timeLeft(deadline, "pt", now.value)}</em>;
}

function Fact({ line, onShow }: { line: FactLine; onShow(line: FactLine): void }) {
  return (
    <>
      <button type="button" class="fact" onClick={() => onShow(line)}>
        {line.text}
      </button>
      {line.link && (
        <a class="on-screen" href={line.link} target="_blank" rel="noreferrer">
          Abrir o site
        </a>
      )}
    </>
  );
}

/** The sheet as plain text, for a message. */
function summaryOf({ facts, items, objeto, labels }: Tender): string {
  return [
    objeto && `Objeto: ${clip(oneLine(objeto), OBJETO_LENGTH)}`,
    labels.length > 0 && `Ramo: ${labels.join("; ")}`,
    ...describeFacts(facts, "pt").map(({ label, text, link }) => `${label}: ${link ?? text}`),
    items.length > 0 && `${itemsHeadline(items)}.`,
  ]
    .filter(Boolean)
    .join("\n");
}

async function copySummary(tender: Tender): Promise<void> {
  const summary = summaryOf(tender);
  try {
    await navigator.clipboard.writeText(summary);
    toast("Resumo copiado.");
  } catch {
    // Over plain HTTP there is no clipboard.
    showBanner({
      lead: "O navegador não deixou copiar. O resumo é este:",
      lines: summary.split("\n"),
    });
  }
}

function saveDeadline(tender: Tender, time: string): void {
  const { edital, facts, objeto } = tender;
  const what = facts.deadline ? "Fim das propostas" : "Sessão pública";
  const file = calendarFile({
    id: correctionKey(edital.text),
    time,
    title: `${what}: ${clip(oneLine(objeto ?? edital.name), TITLE_LENGTH)}`,
    description: summaryOf(tender),
    link: describeFacts(facts, "pt").find(({ link }) => link)?.link,
  });
  save(`prazo-${time.slice(0, 10)}.ics`, new Blob([file], { type: "text/calendar" }));
}
