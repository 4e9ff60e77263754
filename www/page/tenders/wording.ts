/** A tender's fields in words. */

import { daysBetween, inBrasilia } from "../../parts/days";
import { timeLeft, wordFact } from "../../parts/facts";
import { formatMoney } from "../format";
import type { Listing } from "../list/entry";
import { now } from "./clock";

const STATUSES = {
  revoked: "Revogada",
  annulled: "Anulada",
  suspended: "Suspensa",
  gone: "Saiu da lista do PNCP",
};
const states = new Intl.ListFormat("pt-BR");

/** "Faltam 3 dias", or why there is no time left. */
export function standing({ status = "published", deadline }: Listing): string {
  if (status !== "published") return STATUSES[status];
  return deadline ? timeLeft(deadline, "pt", now.value) : "";
}

export function wordValue(value: Listing["value"] | null): string {
  return typeof value === "number" ? formatMoney(value) : value ? "Valor sigiloso" : "";
}

export function wordDeadline(deadline: string): string {
  return wordFact("deadline", deadline, "pt");
}

export function wordPlace({ city, state }: Listing): string {
  return [city, state].filter(Boolean).join("/");
}

/** "RS, SC e PR". */
export function wordStates(codes: string[]): string {
  if (codes.length === 0 || codes.length === 27) return "todo o Brasil";
  return codes.length > 8 ? `${codes.length} estados` : states.format(codes);
}

/** "hoje às 08:12", in Brasília time. */
export function wordMoment(moment: number): string {
  const time = inBrasilia(moment);
  const day = ["hoje", "ontem"][daysBetween(time, now.value)];
  return day ? `${day} às ${time.slice(11)}` : `em ${wordDeadline(time)}`;
}
