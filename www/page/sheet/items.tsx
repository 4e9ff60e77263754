import { useSignal } from "@preact/signals";
import type { Item } from "../../files/types";
import { Button } from "../controls/fields";
import { clip, counted, formatInteger, oneLine } from "../format";
import type { Level } from "../notice/use-answer";

/** An item with the name of its niche, or else of its area. */
export interface JudgedItem extends Item {
  label: string;
  level: Level;
}

/** Items shown until the user asks for all. They are also what fits a printed page. */
const FIRST_ITEMS = 8;
const SHOWN_LENGTH = 160;
const ORDER = ["yes", "maybe", "none", undefined];

/** "4 destes 31 itens são seus". Only the count, where the profile asks for nothing. */
export function itemsHeadline(items: JudgedItem[]): string {
  const count = (level: Level) => items.filter((item) => item.level === level).length;
  const [sure, maybe] = [count("yes"), count("maybe")];
  if (!items[0]?.level) return counted(items.length, "item", "itens");
  if (items.length === 1) return `O único item ${sure ? "é" : maybe ? "pode ser" : "não é"} seu`;
  const these = `destes ${formatInteger(items.length)} itens`;
  if (sure + maybe === 0) return `Nenhum ${these} é seu`;
  if (sure === 0)
    return `${formatInteger(maybe)} ${these} ${maybe > 1 ? "podem ser seus" : "pode ser seu"}`;
  const others = maybe > 0 ? `, e talvez mais ${formatInteger(maybe)}` : "";
  return `${formatInteger(sure)} ${these} ${sure > 1 ? "são seus" : "é seu"}${others}`;
}

/** An edital's items, the user's own first. */
export function Items({ items, onShow }: { items: JudgedItem[]; onShow(item: Item): void }) {
  const expanded = useSignal(false);
  const sorted = items.toSorted((a, b) => ORDER.indexOf(a.level) - ORDER.indexOf(b.level));
  return (
    <div class="edital-items">
      <h3>{itemsHeadline(items)}</h3>
      <ul>
        {sorted.slice(0, expanded.value ? undefined : FIRST_ITEMS).map((item) => (
          <li key={`${item.part} ${item.start}`}>
            <button type="button" class="item" onClick={() => onShow(item)}>
              <span>{clip(oneLine(item.text), SHOWN_LENGTH)}</span>
              <small>
                {item.level === "yes" && <span class="tag">Seu</span>}
                {item.level === "maybe" && <span class="tag warning">Talvez</span>}{" "}
                {detailsOf(item)}
              </small>
            </button>
          </li>
        ))}
      </ul>
      {items.length > FIRST_ITEMS && (
        <Button
          look="link"
          onClick={() => {
            expanded.value = !expanded.value;
          }}
        >
          {expanded.value ? "Mostrar menos" : `Mostrar os ${formatInteger(items.length)} itens`}
        </Button>
      )}
    </div>
  );
}

function detailsOf({ lot, number, quantity, unit, label }: JudgedItem): string {
  const amount = quantity && `${quantity.toLocaleString("pt-BR")} ${unit ?? ""}`.trim();
  return [lot && `Lote ${lot}`, number && `Item ${number}`, amount, label]
    .filter(Boolean)
    .join(" · ");
}
