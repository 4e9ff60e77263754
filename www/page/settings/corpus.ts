/** Corrections as the corpus that `crivo train` reads, and back. */

import type { Area } from "../../api/index";
import { codedError } from "../errors";
import type { Content, Sheet } from "../files/content";
import { fold } from "../format";
import type { Correction } from "../state/corrections";

/** The names by which `crivo train` finds the label column, surest first. */
const LABEL_NAMES = ["label", "area", "class", "classe", "categoria", "category", "rotulo"];

export function corpusOf(corrections: Correction[]): Sheet {
  const rows = corrections.map(({ text, area }) => [text, area]);
  return { name: "Correções", columns: ["text", "area"], rows };
}

/** As in training, labels are the same whatever their case, accents, spacing and final full stop. */
function labelKey(label: string): string {
  return fold(label).replace(/ ?\.$/, "");
}

/** A file's corrections, and the label of each row that names none of `areas` by id or by name. */
export function readCorpus(
  content: Content,
  areas: readonly Area[],
): { corrections: Correction[]; unknown: string[] } {
  if (content.kind !== "table") throw codedError("not-corrections");
  const names = content.columns.map(fold);
  const labelColumn = LABEL_NAMES.map((name) => names.indexOf(name)).find((index) => index >= 0);
  const textColumn = names.includes("text") ? names.indexOf("text") : content.textColumn;
  if (labelColumn === undefined || textColumn === null || textColumn === labelColumn) {
    throw codedError("not-corrections");
  }
  const ids = new Map([
    ...areas.map(({ area, name }) => [labelKey(name), area] as const),
    ...areas.map(({ area }) => [labelKey(area), area] as const),
  ]);
  const corrections: Correction[] = [];
  const unknown: string[] = [];
  for (const cells of content.rows) {
    const [text, label] = [cells[textColumn]?.trim(), cells[labelColumn]?.trim() ?? ""];
    if (!text) continue;
    const area = ids.get(labelKey(label));
    if (area) corrections.push({ text, area });
    else unknown.push(label);
  }
  return { corrections, unknown };
}
