import type { Classification } from "../engine/types";

/** The languages that the parts speak: Brazilian Portuguese and English. */
export type Lang = "pt" | "en";

type ConfidenceLevel = "very-high" | "high" | "moderate" | "unsure" | "low";

type Judged = Pick<Classification, "confidence" | "review">;

const LEVELS: Record<Lang, Record<ConfidenceLevel, string>> = {
  pt: {
    "very-high": "Confiança muito alta",
    high: "Confiança alta",
    moderate: "Confiança moderada",
    unsure: "Confiança insuficiente",
    low: "Confiança baixa",
  },
  en: {
    "very-high": "Very high confidence",
    high: "High confidence",
    moderate: "Moderate confidence",
    unsure: "Not confident enough",
    low: "Low confidence",
  },
};

/** An answer marked for review never reads as confident, whatever its probability. */
function confidenceLevel({ confidence, review }: Judged): ConfidenceLevel {
  if (confidence < 0.5) return "low";
  if (review) return "unsure";
  if (confidence < 0.8) return "moderate";
  return confidence < 0.95 ? "high" : "very-high";
}

/**
 * Whether the figure is worth giving. A near-certain answer is marked only when something else is
 * in doubt, such as which passage is the objeto, and the figure does not count that.
 */
export function confidenceHolds({ confidence, review }: Judged): boolean {
  return !review || confidence < 0.95;
}

export function confidenceInWords(result: Judged, lang: Lang): string {
  return LEVELS[lang][confidenceLevel(result)];
}

/** A probability as a whole percentage that never claims to be certain or impossible. */
export function percent(probability: number): string {
  const whole = Math.round(probability * 100);
  if (whole > 99) return ">99%";
  return whole < 1 ? "<1%" : `${whole}%`;
}

export const NO_NOTICE: Record<Lang, string> = {
  pt: "Este texto não parece um aviso de licitação.",
  en: "This text does not look like a procurement notice.",
};

/** One line for a screen reader to announce when the answer changes. */
export function summarize(result: Classification, lang: Lang): string {
  if (!result.notice) return NO_NOTICE[lang];
  const niches = result.niches.map(({ name }) => ` ${name}.`).join("");
  const figure = confidenceHolds(result) ? `, ${percent(result.confidence)}` : "";
  return `${result.name}. ${confidenceInWords(result, lang)}${figure}.${niches}`;
}

/** The shipped model's groups, whose ids are spelt as the study that named them did. */
const GROUPS = new Map([
  ["COMBUSTIVEL", "Combustíveis"],
  ["CONSTRUCAO CIVIL", "Construção civil"],
  ["ELETRICO / ELETRIFICACAO", "Elétrica e eletrificação"],
  ["ENGENHARIA / ARQUITETURA", "Engenharia e arquitetura"],
  ["ESCRITORIO / EXPEDIENTE", "Escritório e expediente"],
  ["GENEROS ALIMENTICIO / ALIMENTO", "Alimentos"],
  ["INFORMATICA", "Informática"],
  ["LIMPEZA / HIGIENE", "Limpeza e higiene"],
  ["MAQUINA / EQUIPAMENTO PESADO", "Máquinas e equipamentos pesados"],
  ["MEDICAMENTO / FARMACIA", "Medicamentos e farmácia"],
  ["MEDICO / HOSPITALAR", "Médico-hospitalar"],
  ["VEICULO", "Veículos"],
]);

/** A group's name for people. Another model's groups are shown as they are. */
export function groupName(group: string): string {
  return GROUPS.get(group) ?? group;
}
