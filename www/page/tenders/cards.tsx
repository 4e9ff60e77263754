/** Tenders as cards, under the heading of their group. More are drawn as the user scrolls. */

import { useSignal } from "@preact/signals";
import { Fragment } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../controls/fields";
import { clip, formatInteger } from "../format";
import type { Entry } from "../list/entry";
import { type Group, marks } from "./marks";
import { Objeto } from "./objeto";
import { Actions, Change, Head } from "./parts";
import { wordDeadline, wordPlace, wordValue } from "./wording";

const CARDS_AT_ONCE = 12;
const OBJETO_LENGTH = 400;

const HEADINGS: Record<Group, [title: string, hint?: string]> = {
  yes: ["Do seu ramo"],
  maybe: [
    "Talvez sejam para você",
    "São compras gerais da sua área, ou duvidosas. Abra uma para ver os itens.",
  ],
  unlikely: ["Sem itens seus"],
  other: ["De outros ramos"],
  closed: ["Encerradas"],
};

interface Props {
  entries: Entry[];
  groupOf: ((entry: Entry) => Group) | undefined;
  /** Only the first cards are drawn again when this changes. */
  query: unknown;
  /** Whether dismissed cards are what the user came to see. */
  showsDismissed: boolean;
  onOpen(entry: Entry): void;
}

export function Cards({ entries, groupOf, query, showsDismissed, onOpen }: Props) {
  const drawn = useSignal({ query, count: CARDS_AT_ONCE });
  const count = drawn.value.query === query ? drawn.value.count : CARDS_AT_ONCE;
  const more = () => {
    drawn.value = { query, count: count + CARDS_AT_ONCE };
  };
  const end = useRef<HTMLDivElement>(null);
  const hasMore = count < entries.length;
  useLayoutEffect(() => {
    const observer = new IntersectionObserver(([seen]) => seen?.isIntersecting && more(), {
      rootMargin: "600px",
    });
    if (end.current) observer.observe(end.current);
    return () => observer.disconnect();
  }, [count, query, hasMore]);

  return (
    <div class="cards">
      {entries.slice(0, count).map((entry, place) => {
        const group = groupOf?.(entry);
        const begins =
          place === 0
            ? group !== "other" && group !== "yes"
            : group !== groupOf?.(entries[place - 1] as Entry);
        const [title, hint] = group && begins ? HEADINGS[group] : [];
        return (
          <Fragment key={entry.row.id}>
            {title && (
              <div class="group">
                <h2>{title}</h2>
                {hint && <p class="hint">{hint}</p>}
              </div>
            )}
            <Card
              entry={entry}
              isFolded={!showsDismissed && marks.value.get(entry.row.id)?.state === "dismissed"}
              onOpen={onOpen}
            />
          </Fragment>
        );
      })}
      {hasMore && (
        <div ref={end} class="more">
          <Button onClick={more}>
            Mostrar mais (faltam {formatInteger(entries.length - count)})
          </Button>
        </div>
      )}
    </div>
  );
}

function Card({
  entry,
  isFolded,
  onOpen,
}: { entry: Entry; isFolded: boolean } & Pick<Props, "onOpen">) {
  const { row } = entry;
  const buyer = [row.buyer && clip(row.buyer, 200), wordPlace(row), row.document?.name];
  return (
    <article class={isFolded ? "card tender folded" : "card tender"}>
      <Head entry={entry} />
      <button type="button" class="objeto" aria-haspopup="dialog" onClick={() => onOpen(entry)}>
        <span>
          <Objeto entry={entry} length={OBJETO_LENGTH} skips />
        </span>
      </button>
      <p class="buyer">{buyer.filter(Boolean).join(" · ")}</p>
      <p class="terms">
        {row.value !== undefined && <b>{wordValue(row.value)}</b>}
        {row.deadline && <span>até {wordDeadline(row.deadline)}</span>}
        {row.modality && <span>{clip(row.modality, 60)}</span>}
      </p>
      <Change entry={entry} />
      <Actions row={row} />
    </article>
  );
}
