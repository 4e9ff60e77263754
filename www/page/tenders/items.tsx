/** A tender's items, with those of the user's niches first, and its files. */

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Button } from "../controls/fields";
import { useLatest } from "../controls/use-latest";
import { itemRules } from "../files/values";
import { clip, counted } from "../format";
import type { Entry } from "../list/entry";
import { answerMany } from "../store/answers";
import { model } from "../store/model";
import { usableProfile } from "../store/profiles";
import { fetchDetails, keptDetails } from "./details";
import { changeMark, trade } from "./marks";
import { Link } from "./parts";
import type { Details, Item } from "./types";
import { wordValue } from "./wording";

const ITEMS_AT_ONCE = 50;
/** An item's description names it first, and may then run on for pages. */
const ITEM_LENGTH = 600;
const quantities = new Intl.NumberFormat("pt-BR");

export function ItemsAndFiles({ entry }: { entry: Entry }) {
  const details = useSignal<Details>();
  // A row of the user's own file is not named to PNCP unless he asks.
  const tries = useSignal(entry.list.kind === "pncp" ? 1 : 0);
  const state = useSignal<"idle" | "asking" | "failed">("idle");
  useEffect(() => {
    const run = new AbortController();
    state.value = tries.value > 0 ? "asking" : "idle";
    (async () => {
      details.value ??= await keptDetails(entry);
      if (tries.value === 0) return;
      const fresh = await fetchDetails(entry, run.signal).catch(() => undefined);
      if (run.signal.aborted) return;
      const isBetter =
        fresh &&
        (!fresh.failure || (fresh.items.length + fresh.files.length > 0 && !details.value));
      if (isBetter) details.value = fresh;
      state.value = fresh && !fresh.failure ? "idle" : "failed";
    })();
    return () => run.abort();
  }, [tries.value]);

  const shown = details.value;
  const ask = () => tries.value++;
  return (
    <div class="stack">
      <div role="status">
        {state.value === "asking" && !shown && <p class="hint">Buscando os itens no PNCP…</p>}
        {state.value === "failed" && (
          <div class="note warning">
            <p>
              O PNCP não respondeu.
              {shown &&
                (shown.failure
                  ? " Pode haver mais itens e arquivos."
                  : " Estes são os itens guardados da última vez.")}
            </p>
            <Button look="link" onClick={ask}>
              Tentar de novo
            </Button>
          </div>
        )}
      </div>
      {state.value === "idle" && !shown && entry.list.kind === "file" && (
        <Button onClick={ask}>Buscar os itens no PNCP</Button>
      )}
      {shown && <Items id={entry.row.id} details={shown} />}
      {shown && shown.files.length > 0 && (
        <section>
          <h3 class="eyebrow">Arquivos</h3>
          <ul class="files">
            {shown.files.map(({ title, kind, url }) => (
              <li key={url}>
                <Link href={url}>{clip(title, 200)}</Link> <span class="hint">{kind}</span>
              </li>
            ))}
          </ul>
        </section>
      )}
    </div>
  );
}

function Items({ id, details }: { id: string; details: Details }) {
  const [classifier, profile] = [model.value?.classifier, usableProfile.value];
  const sells = trade.value;
  const judge =
    classifier &&
    profile &&
    (async () => {
      const texts = details.items.map(({ text }) => text.slice(0, ITEM_LENGTH));
      const asked = (await itemRules.asPurchases(texts)).map((text) => ({ text }));
      const answers = await answerMany(classifier, asked, { top: 1, profiles: [profile] });
      const levels = new Map(
        details.items.map((item, at) => [item, answers[at]?.matches?.[0]?.level]),
      );
      const count = (level: string) => [...levels.values()].filter((one) => one === level).length;
      const items = { trade: sells, yes: count("yes"), maybe: count("maybe") };
      // A list that is empty or cut short cannot show that nothing in it is his.
      if (items.yes > 0 || (levels.size > 0 && !details.failure)) changeMark(id, { items });
      return levels;
    });
  const levels = useLatest(judge, [details, classifier, sells]).value;
  const count = useSignal(ITEMS_AT_ONCE);

  const rank = (item: Item) => ["maybe", "yes"].indexOf(levels?.get(item) ?? "");
  const items = details.items.toSorted((a, b) => rank(b) - rank(a));
  const own = items.filter((item) => levels?.get(item) === "yes");
  const worth =
    own.every(({ value }) => typeof value === "number") &&
    own.reduce((sum, { value }) => sum + Number(value), 0);
  return (
    <section>
      <h3 class="eyebrow">
        {items.length > 0 ? counted(items.length, "item", "itens") : "O PNCP não lista itens"}
      </h3>
      {levels && items.length > 0 && (
        <p class="items-summary">
          {own.length > 0
            ? `${counted(own.length, "é do seu ramo", "são do seu ramo")}${worth ? `, somando ${wordValue(worth)}` : ""}.`
            : "Nenhum é claramente do seu ramo."}
        </p>
      )}
      <ul class="items">
        {items.slice(0, count.value).map((item) => (
          <ItemLine key={item} item={item} level={levels?.get(item)} />
        ))}
      </ul>
      {items.length > count.value && (
        <Button
          look="link"
          onClick={() => {
            count.value += 4 * ITEMS_AT_ONCE;
          }}
        >
          Mostrar mais itens
        </Button>
      )}
    </section>
  );
}

function ItemLine({ item, level }: { item: Item; level: string | undefined }) {
  const { number, text, quantity, unit, value, smallBusiness } = item;
  const facts = [
    number !== null && `Item ${number}`,
    quantity !== null && `${quantities.format(quantity)} ${clip(unit ?? "", 40).toLowerCase()}`,
    wordValue(value),
    smallBusiness && "Só ME e EPP",
  ];
  return (
    <li data-level={level}>
      {level === "yes" && <span class="tag">Seu ramo</span>}
      {level === "maybe" && <span class="tag warning">Talvez</span>} {clip(text, ITEM_LENGTH)}
      <p class="hint">{facts.filter(Boolean).join(" · ")}</p>
    </li>
  );
}
