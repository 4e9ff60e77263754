import type { Edital } from "../files/types";
import { inBrasilia } from "../parts/days";
import { h } from "../parts/dom";
import { describeFacts, type FactLine, timeLeft } from "../parts/facts";
import type { Lang } from "../parts/wording";
import { FILE_WORDS } from "./file-words";

/** A document's name and facts, with a button to remove it. */
export function drawSheet({ name, facts }: Edital, lang: Lang, onRemove: () => void): Node[] {
  const words = FILE_WORDS[lang];
  const remove = h("button", { type: "button", part: "remove-file" }, words.removeFile);
  remove.addEventListener("click", onRemove);
  const due = (facts.deadline ?? facts.session)?.value;
  const lines = describeFacts(facts, lang);
  return [
    h(
      "p",
      {},
      h("strong", {}, name),
      due && h("span", {}, timeLeft(due, lang, inBrasilia(Date.now()))),
      remove,
    ),
    lines.length > 0 ? h("dl", {}, lines.map(factLine)) : h("p", {}, words.noFacts),
  ];
}

function factLine({ fact, label, text, link }: FactLine): HTMLElement {
  const value = link ? h("a", { href: link, target: "_blank", rel: "noreferrer" }, text) : text;
  return h("div", { part: "fact", "data-fact": fact }, h("dt", {}, label), h("dd", {}, value));
}
