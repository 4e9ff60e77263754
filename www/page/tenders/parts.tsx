/** What a tender's card and its dialog both show. */

import { daysBetween } from "../../parts/days";
import { Button } from "../controls/fields";
import { counted } from "../format";
import { type Entry, type Listing, levelOf, tradeNames } from "../list/entry";
import { usableProfile } from "../store/profiles";
import { now } from "./clock";
import { changeOf, isClosed, isNew, isSaved, itemsOf, mark, marks } from "./marks";
import { standing, wordDeadline } from "./wording";

/** With this many days left or fewer, a deadline stands out. */
const URGENT_DAYS = 2;

export function Head({ entry }: { entry: Entry }) {
  return (
    <p class="tender-head">
      <span class="trade">
        <Tags entry={entry} /> {tradeNames(entry)}
      </span>
      <Standing row={entry.row} />
    </p>
  );
}

function Standing({ row }: { row: Listing }) {
  const isUrgent = row.deadline && daysBetween(now.value, row.deadline) <= URGENT_DAYS;
  const look = isClosed(row) ? "closed" : isUrgent ? "urgent" : "";
  return <b class={`standing ${look}`}>{standing(row)}</b>;
}

function Tags({ entry }: { entry: Entry }) {
  const items = itemsOf(entry.row);
  const isMaybe = levelOf(entry, usableProfile.value?.name) === "maybe";
  return (
    <>
      {entry.list.kind === "example" && <span class="tag plain">Exemplo</span>}
      {isNew(entry) && <span class="tag new">Nova</span>}
      {items?.yes ? (
        <span class="tag">{counted(items.yes, "item seu", "itens seus")}</span>
      ) : (
        isMaybe &&
        (items?.maybe === 0 ? (
          <span class="tag plain">Nenhum item seu</span>
        ) : (
          <span class="tag warning">Talvez</span>
        ))
      )}
    </>
  );
}

/** Points out what has happened to a saved tender, until the user has taken note. */
export function Change({ entry }: { entry: Entry }) {
  const { row } = entry;
  const change = changeOf(entry);
  if (!change) return null;
  const before = marks.value.get(row.id)?.noted?.deadline;
  const texts = {
    deadline: before ? `O prazo mudou: era ${wordDeadline(before)}.` : "O prazo foi definido.",
    published: "Voltou a receber propostas.",
    gone: "Saiu da lista de abertas antes do prazo: pode ter sido revogada ou suspensa. Confira no PNCP.",
    revoked: "Esta licitação foi revogada.",
    annulled: "Esta licitação foi anulada.",
    suspended: "Esta licitação foi suspensa.",
  };
  return (
    <div class="note warning">
      <p>{texts[change === "deadline" ? change : (row.status ?? "published")]}</p>
      <Button look="link" onClick={() => mark(row, "saved")}>
        Entendi
      </Button>
    </div>
  );
}

export function Actions({ row }: { row: Listing }) {
  const isDismissed = marks.value.get(row.id)?.state === "dismissed";
  const saved = isSaved(row);
  return (
    <div class="actions">
      <button
        type="button"
        class="action"
        aria-pressed={saved}
        onClick={() => mark(row, saved ? undefined : "saved")}
      >
        <Icon path="M4 2h8v12l-4-3-4 3z" />
        {saved ? "Salva" : "Salvar"}
      </button>
      <button
        type="button"
        class={isDismissed ? "action dismiss" : "action dismiss cross"}
        onClick={() => mark(row, isDismissed ? undefined : "dismissed")}
      >
        <Icon path={isDismissed ? "M6 3 3 6l3 3M3 6h6a4 4 0 0 1 0 8H7" : "m4 4 8 8m0-8-8 8"} />
        {isDismissed ? "Recuperar" : "Descartar"}
      </button>
      <span class="links">
        <Link href={row.link}>
          {row.link?.startsWith("https://pncp.gov.br/") ? "PNCP" : "Edital"}
        </Link>
        <Link href={row.platform}>Plataforma</Link>
      </span>
    </div>
  );
}

export function Link({ href, children }: { href: string | undefined; children: string }) {
  if (!href) return null;
  return (
    <a class="action" href={href} target="_blank" rel="noreferrer">
      {children}
      <Icon path="M5 11 11 5M6 5h5v5" />
    </a>
  );
}

function Icon({ path }: { path: string }) {
  return (
    <svg viewBox="0 0 16 16" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}
