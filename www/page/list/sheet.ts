/** A file's rows as a sheet: its own columns, then the answer. */

import type { Cell, Column, Sheet } from "../../files/types";
import { labels } from "../store/model";
import { ownCellOf } from "./columns";
import { type Entry, levelOf } from "./entry";

const ANSWER_COLUMNS = [
  "Área",
  "Código da área",
  "Grupo",
  "Confiança",
  "Revisar",
  "Segunda área",
  "Corrigida",
  "Ramos",
  "Códigos dos ramos",
];
const PROFILE_COLUMNS = ["Perfil", "É para o perfil"];

export function sheetOf(
  columns: Column[],
  entries: Entry[],
  profile: string | undefined,
): Omit<Sheet, "name"> {
  const known = labels.value;
  const yes = (is: boolean) => (is ? "sim" : "não");
  const names = (ids: readonly string[]) => ids.map((id) => known.nameOf(id)).join("; ");
  function* rows(): Generator<(Cell | number)[]> {
    for (const entry of entries) {
      const { area, confidence, review, also, niches, corrected } = entry.verdict;
      yield [
        ...columns.map((_, place) => ownCellOf(entry, columns, place)),
        known.nameOf(area),
        area,
        known.get(area)?.area.group ?? "",
        corrected ? "" : Math.round(confidence * 1000) / 1000,
        yes(review),
        names(also),
        yes(corrected),
        names(niches),
        niches.join("; "),
        ...(profile ? [profile, levelOf(entry, profile) === "yes" ? "sim" : "talvez"] : []),
      ];
    }
  }
  return {
    columns: [...columns, ...ANSWER_COLUMNS, ...(profile ? PROFILE_COLUMNS : [])],
    rows: rows(),
  };
}
