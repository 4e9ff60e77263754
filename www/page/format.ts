const integers = new Intl.NumberFormat("pt-BR");
const reais = new Intl.NumberFormat("pt-BR", { style: "currency", currency: "BRL" });

/** `12345` as "12.345". */
export function formatInteger(value: number): string {
  return integers.format(value);
}

/** `1234.5` as "R$ 1.234,50". */
export function formatMoney(value: number): string {
  return reais.format(value);
}

/** A number with its noun: "1 linha", "2.000 linhas". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${formatInteger(count)} ${count === 1 ? one : many}`;
}

/** Alphabetical order in Portuguese. */
export const compareNames = new Intl.Collator("pt-BR").compare;

/** Single-spaced, with no line breaks. */
export function oneLine(text: string): string {
  return text.replace(/\s{2,}|[^\S ]/g, " ").trim();
}

/** At most `length` units of a text, for showing: a browser takes seconds to lay out millions. */
export function clip(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length)}…` : text;
}

/** The first few items, as the end of a sentence. */
export function listed(items: readonly (string | number)[]): string {
  const first = items.slice(0, 10).map((item) => clip(String(item), 60));
  return first.join(", ") + (items.length > first.length ? "…" : ".");
}
