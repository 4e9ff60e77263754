/** All that is known of one tender, with its items. */

import type { ComponentChildren } from "preact";
import { Definitions, Disclosure } from "../controls/layout";
import { clip } from "../format";
import { hasPncpId } from "../list/columns";
import type { Entry } from "../list/entry";
import { ItemsAndFiles } from "./items";
import { Objeto } from "./objeto";
import { Actions, Change, Head } from "./parts";
import { wordDeadline, wordPlace, wordValue } from "./wording";

const OBJETO_LENGTH = 6_000;

/** `children` is the model's answer, with the way to correct it. */
export function TenderView({ entry, children }: { entry: Entry; children: ComponentChildren }) {
  const { row } = entry;
  const facts = {
    "Propostas até": row.deadline && `${wordDeadline(row.deadline)} (Brasília)`,
    "Valor estimado": wordValue(row.value),
    Órgão: [row.buyer, row.unit].filter(Boolean).join(" · "),
    Local: wordPlace(row),
    Modalidade: [row.modality, row.priceRegistration && "registro de preços"]
      .filter(Boolean)
      .join(", "),
    Publicação: row.published && wordDeadline(row.published),
    "Número no PNCP": hasPncpId(row) && row.id,
  };
  return (
    <div class="tender-view">
      <div class="tender">
        <Head entry={entry} />
        <p class="objeto">
          <Objeto entry={entry} length={OBJETO_LENGTH} />
        </p>
        <Change entry={entry} />
        <Actions row={row} />
      </div>
      <ItemsAndFiles entry={entry} />
      <div class="stack">
        <Definitions
          entries={Object.entries(facts).flatMap(([term, text]) =>
            text ? [[term, clip(text, 300)]] : [],
          )}
        />
        <Disclosure summary="Ramo errado? Corrigir">{children}</Disclosure>
      </div>
    </div>
  );
}
