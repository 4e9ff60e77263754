/** The search box: whole words whatever their accents and plurals, phrases, OR and exclusion. */

import { labels } from "../store/model";
import { fold, searchKey } from "../text";
import { displayCell, TENDER_COLUMNS, tenderCell } from "./columns";
import { type Entry, objetoOf } from "./entry";

interface Term {
  /** With a space after it, unless it is the start of a word. */
  key: string;
  /** The same with a space before it. */
  spacedKey: string;
  isExcluded: boolean;
  /** The areas and niches whose names hold it. */
  labels: Set<string>;
}

/** A row must meet one term of each group. */
export type Search = Term[][];

const TOKEN = /([-–−]?)(?:["“”]([^"“”]*)["“”]?|([^\s"“”|]+))|\|/g;

/** Reads `pneu "câmara de ar" OU bateria -bicicleta recap*`. */
export function parseSearch(text: string): Search {
  const groups: Search = [];
  let isAlternative = false;
  for (const [token, minus, phrase, word] of text.matchAll(TOKEN)) {
    if (/^(ou|or|\|)$/i.test(token)) {
      isAlternative = true;
      continue;
    }
    const key = word?.endsWith("*") ? opening(word) : `${searchKey(phrase ?? word ?? "")} `;
    if (!key.trim()) continue;
    // A name that merely mentions a word is no reason to hide a row.
    const named = minus
      ? []
      : labels.value.all.filter(({ name }) => spaced(name).includes(` ${key}`));
    const term = {
      key,
      spacedKey: ` ${key}`,
      isExcluded: !!minus,
      labels: new Set(named.map(({ id }) => id)),
    };
    if (isAlternative && groups.length > 0) groups.at(-1)?.push(term);
    else groups.push([term]);
    isAlternative = false;
  }
  return groups;
}

/** The start of a word has no plural to undo. */
function opening(word: string): string {
  return fold(word)
    .replace(/[^\p{L}\d]+/gu, " ")
    .trim();
}

/** Joined and not concatenated, which would leave the copying to the first search. */
function spaced(text: string): string {
  return ["", searchKey(text), ""].join(" ");
}

/** The row's cells, both as the file wrote them and as they are shown. */
export function haystackOf(entry: Entry): string {
  if (entry.haystack) return entry.haystack;
  const { row, list } = entry;
  const columns = list.info.peek().columns ?? TENDER_COLUMNS;
  const texts = columns.flatMap((column, place) => {
    const cell = row.cells?.[place] ?? tenderCell(entry, place);
    return typeof cell === "string" ? cell : [cell.text, displayCell(column, cell)];
  });
  entry.haystack = spaced([...texts, row.document ? objetoOf(entry) : (row.unit ?? "")].join(" "));
  return entry.haystack;
}

/** `shown` are the ids of the areas and niches that the row is shown with. */
export function meets(
  search: Search,
  entry: Entry,
  shown: (entry: Entry) => readonly string[],
): boolean {
  if (search.length === 0) return true;
  const haystack = haystackOf(entry);
  // Looking for a space first is slow, as there are so many.
  const holds = ({ key, spacedKey, labels }: Term) =>
    (haystack.includes(key) && haystack.includes(spacedKey)) ||
    (labels.size > 0 && shown(entry).some((id) => labels.has(id)));
  return search.every((group) => group.some((term) => holds(term) !== term.isExcluded));
}
