/** Amounts, dates and states, read from cells as Brazilians write them. */

import { fold } from "./fold";

const AMOUNT =
  /^(-?) ?(?:r\$)? ?(-?)(\d[\d., ]*?)(?:e([+-]?\d+))? ?(mil|mi|milhao|milhoes|bi|bilhao|bilhoes)?(?: reais)?$/;
const GROUPED_BY_POINTS = /^[1-9]\d{0,2}(\.\d{3})+$/;

/**
 * Reads "R$ 1.234,56", "1234.56", "1,234.56" or "1,5 milhão"; NaN for anything else.
 * "1.234" is over a thousand unless `decimalPoint` says that its column marks decimals so.
 */
export function parseAmount(cell: string, decimalPoint = false): number {
  const [, before, after, written, exponent = "0", scale] = AMOUNT.exec(fold(cell)) ?? [];
  if (!written) return Number.NaN;
  let digits = written.replaceAll(" ", "");
  if (/^\d{1,3}(,\d{3})+\.\d+$|^\d{1,3}(,\d{3}){2,}$/.test(digits)) {
    digits = digits.replaceAll(",", "");
  } else if (digits.includes(",")) {
    digits = digits.replaceAll(".", "").replace(",", ".");
  } else if (GROUPED_BY_POINTS.test(digits) && !(decimalPoint && digits.split(".").length === 2)) {
    digits = digits.replaceAll(".", "");
  }
  // As an exponent the scale is exact: 1.1 * 1000 is not 1100.
  const zeros = !scale ? 0 : scale === "mil" ? 3 : scale.startsWith("mi") ? 6 : 9;
  const amount = Number(`${before || after}${digits}e${Number(exponent) + zeros}`);
  return Number.isFinite(amount) ? amount : Number.NaN;
}

/** Whether a column of amounts writes its decimals after a point, as programs do. */
export function usesDecimalPoint(cells: string[]): boolean {
  return (
    cells.some((cell) => /^-?\d+\.(\d{1,2}|\d{4,})$/.test(cell)) &&
    !cells.some((cell) => /,\d+\s*$/.test(cell))
  );
}

const MONTHS = "jan fev mar abr mai jun jul ago set out nov dez".split(" ");
const YEAR_FIRST = /^(\d{4})([-/]?)(\d\d)\2(\d\d)(?![\d.,])/;
const YEAR_LAST =
  /^(?:\D{3,20} )?(\d\d?)[º°o]?(?:[-/. ]| de )(\d\d?|[a-z]{3,9})\.?(?:[-/. ]| de )(\d{4}|\d\d)(?![\d/.-]?\d)/;

/**
 * Reads "04/07/2025 09h30", "4.7.25", "4 de julho de 2025" or "2025-07-04T09:30" as the number
 * 20250704; NaN for anything else. The time of day is dropped.
 */
export function parseDate(cell: string, monthFirst = false): number {
  const text = fold(cell);
  const iso = YEAR_FIRST.exec(text);
  const [first, second = "", last = ""] = iso
    ? [iso[4], iso[3], iso[1]]
    : (YEAR_LAST.exec(text)?.slice(1) ?? []);
  const named = MONTHS.indexOf(second.slice(0, 3)) + 1;
  const swapped = monthFirst && !iso && !named;
  const day = Number(swapped ? second : first);
  const month = named || Number(swapped ? first : second);
  const year = Number(last) + (last.length === 2 ? 2000 : 0);
  const lastDay = new Date(Date.UTC(year, month, 0)).getUTCDate();
  const valid =
    day >= 1 && day <= lastDay && month >= 1 && month <= 12 && year >= 1900 && year < 2200;
  return valid ? year * 10_000 + month * 100 + day : Number.NaN;
}

/** Whether a column of dates only makes sense with the month first, as Excel in English saves it. */
export function putsMonthFirst(cells: string[]): boolean {
  const readable = (monthFirst: boolean) =>
    cells.filter((cell) => parseDate(cell, monthFirst)).length;
  return readable(true) > readable(false);
}

/** A date from `parseDate` as "04/07/2025". */
export function formatDate(date: number): string {
  return String(date).replace(/(\d{4})(\d\d)(\d\d)/, "$3/$2/$1");
}

const STATE_NAMES = {
  AC: "Acre",
  AL: "Alagoas",
  AM: "Amazonas",
  AP: "Amapá",
  BA: "Bahia",
  CE: "Ceará",
  DF: "Distrito Federal",
  ES: "Espírito Santo",
  GO: "Goiás",
  MA: "Maranhão",
  MG: "Minas Gerais",
  MS: "Mato Grosso do Sul",
  MT: "Mato Grosso",
  PA: "Pará",
  PB: "Paraíba",
  PE: "Pernambuco",
  PI: "Piauí",
  PR: "Paraná",
  RJ: "Rio de Janeiro",
  RN: "Rio Grande do Norte",
  RO: "Rondônia",
  RR: "Roraima",
  RS: "Rio Grande do Sul",
  SC: "Santa Catarina",
  SE: "Sergipe",
  SP: "São Paulo",
  TO: "Tocantins",
};

const STATES = new Map(
  Object.entries(STATE_NAMES).flatMap(([code, name]) => [
    [fold(code), code],
    [fold(name), code],
  ]),
);

/** Reads "sp", "São Paulo" or "Campinas/SP" as "SP". */
export function parseState(cell: string): string | undefined {
  const text = fold(cell);
  return STATES.get(text) ?? STATES.get(/[-–/(,] ?([a-z]{2})\)?$/.exec(text)?.[1] ?? "");
}
