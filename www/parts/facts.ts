// An edital's facts in words.

import type { LocalTime } from "../files/types";
import { daysBetween, isPast } from "./days";
import type { Lang } from "./wording";

/** One line of a fact sheet. */
export interface FactLine {
  fact: FactName;
  label: string;
  text: string;
  /** Where `text` leads. */
  link?: string;
  /** The stretch of the document that states it. */
  start: number;
  end: number;
}

/** In reading order: first what decides whether a supplier can still bid, and wants to. */
const LABELS = {
  deadline: { pt: "Propostas até", en: "Proposals close" },
  session: { pt: "Sessão pública", en: "Bidding opens" },
  value: { pt: "Valor estimado", en: "Estimated value" },
  buyer: { pt: "Órgão", en: "Buyer" },
  state: { pt: "Estado", en: "State" },
  modality: { pt: "Modalidade", en: "Modality" },
  number: { pt: "Número", en: "Number" },
  criterion: { pt: "Critério de julgamento", en: "Award criterion" },
  price_registration: { pt: "Registro de preços", en: "Price registration" },
  small_business: { pt: "ME e EPP", en: "Small businesses" },
  platform: { pt: "Onde participar", en: "Where to bid" },
};

export type FactName = keyof typeof LABELS;
type Value = string | number | boolean;
type Facts = Partial<Record<FactName, { value: Value; start: number; end: number }>>;

/** Modalities are terms of Brazilian law, and keep their names in any language. */
const MODALITIES: Record<string, string> = {
  pregao: "Pregão",
  dispensa: "Dispensa",
  concorrencia: "Concorrência",
  "tomada-de-precos": "Tomada de preços",
  convite: "Convite",
  credenciamento: "Credenciamento",
  "chamada-publica": "Chamada pública",
  inexigibilidade: "Inexigibilidade",
  leilao: "Leilão",
  concurso: "Concurso",
  "dialogo-competitivo": "Diálogo competitivo",
  rdc: "RDC",
};

const CODES: Record<string, Record<Lang, string>> = {
  "lowest-price": { pt: "Menor preço", en: "Lowest price" },
  "highest-discount": { pt: "Maior desconto", en: "Highest discount" },
  "technique-and-price": { pt: "Técnica e preço", en: "Technique and price" },
  "best-technique": { pt: "Melhor técnica", en: "Best technique" },
  "highest-bid": { pt: "Maior lance", en: "Highest bid" },
  "highest-return": { pt: "Maior retorno econômico", en: "Highest return" },
  exclusive: { pt: "Participação exclusiva", en: "Only they may bid" },
  partial: { pt: "Itens ou cotas reservados", en: "Some items are set aside" },
  open: { pt: "Ampla participação", en: "Open to all" },
  confidential: { pt: "Sigiloso", en: "Confidential" },
  true: { pt: "Sim", en: "Yes" },
  false: { pt: "Não", en: "No" },
};

/** A line for each fact that is stated. */
export function describeFacts(facts: Facts, lang: Lang): FactLine[] {
  return (Object.keys(LABELS) as FactName[]).flatMap((fact) => {
    const found = facts[fact];
    if (!found) return [];
    const { value, start, end } = found;
    const line = { fact, label: LABELS[fact][lang], text: wordFact(fact, value, lang), start, end };
    return fact === "platform" ? { ...line, link: `https://${value}` } : line;
  });
}

/** A fact's value as a person would write it. */
export function wordFact(fact: FactName, value: Value, lang: Lang): string {
  if (typeof value === "number") {
    return value.toLocaleString(lang === "pt" ? "pt-BR" : "en", {
      style: "currency",
      currency: "BRL",
    });
  }
  const text = String(value);
  if (fact === "deadline" || fact === "session") return wordTime(text, lang);
  if (fact === "modality") return MODALITIES[text] ?? text;
  return fact === "buyer" || fact === "number" ? text : (CODES[text]?.[lang] ?? text);
}

function wordTime(time: LocalTime, lang: Lang): string {
  const [day = "", clock] = time.split("T");
  const date = lang === "pt" ? day.split("-").reverse().join("/") : day;
  return clock ? `${date} ${lang === "pt" ? "às" : "at"} ${clock.slice(0, 5)}` : date;
}

/** How far off a deadline is, in calendar days. */
export function timeLeft(deadline: LocalTime, lang: Lang, now: LocalTime): string {
  if (isPast(deadline, now)) return lang === "pt" ? "Prazo encerrado" : "Closed";
  const days = daysBetween(now, deadline);
  const words =
    lang === "pt"
      ? ["Encerra hoje", "Encerra amanhã", `Faltam ${days} dias`]
      : ["Closes today", "Closes tomorrow", `${days} days left`];
  return words[Math.min(days, 2)] as string;
}
