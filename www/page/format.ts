const integers = new Intl.NumberFormat("pt-BR");

/** `12345` as "12.345". */
export function formatInteger(value: number): string {
  return integers.format(value);
}

/** A number with its noun: "1 linha", "2.000 linhas". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${formatInteger(count)} ${count === 1 ? one : many}`;
}

/** Lower case, without accents, single-spaced: the form in which texts are compared. */
export function fold(text: string): string {
  return text
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase()
    .replace(/\s{2,}|[^\S ]/g, " ")
    .trim();
}

/** Alphabetical order in Portuguese. */
export const compareNames = new Intl.Collator("pt-BR").compare;
