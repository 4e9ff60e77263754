/** What the table shows, as a file. */

import type { Cell, Format, Sheet } from "../../files/types";
import { download } from "../files/download";
import { toast, withWriting } from "../store/messages";
import { labels } from "../store/model";
import type { Entry, List } from "./list";
import type { Query, Selection } from "./query";
import { inSlices, type Work } from "./slices";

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

/** Saves one sheet for each query. */
export function downloadList(
  list: List,
  format: Format,
  queries: Query[],
  select: (query: Query) => Work<Selection>,
): Promise<void> {
  const perProfile = queries.length > 1;
  return withWriting(async (signal) => {
    const filled: Sheet[] = [];
    const empty: Sheet[] = [];
    for (const query of queries) {
      const { entries } = await inSlices(select(query), signal);
      const sheet = sheetOf(list, entries, query.profile);
      const name = perProfile ? (query.profile ?? "") : "Editais";
      (entries.length > 0 ? filled : empty).push({ name, ...sheet });
    }
    if (filled.length === 0) return toast("Não há editais para baixar.");
    const name = `${list.name.replace(/\.\w+$/, "")} - ${perProfile ? "por perfil" : "Crivo"}`;
    await download(name, format, [...filled, ...empty], signal);
  });
}

/** The file's own columns, then the answer. */
function sheetOf({ file }: List, entries: Entry[], profile: string | undefined) {
  const known = labels.value;
  const yes = (is: unknown) => (is ? "sim" : "não");
  const names = (ids: string[]) => ids.map((id) => known.nameOf(id)).join("; ");
  function* rows(): Generator<(Cell | number)[]> {
    for (const { cells, area, confidence, review, also, niches, correction, matches } of entries) {
      const level = matches.find((match) => match.profile === profile)?.level;
      yield [
        ...cells,
        known.nameOf(area),
        area,
        known.get(area)?.area.group ?? "",
        correction ? "" : Math.round(confidence * 1000) / 1000,
        yes(review),
        names(also),
        yes(correction),
        names(niches),
        niches.join("; "),
        ...(profile ? [profile, level === "yes" ? "sim" : "talvez"] : []),
      ];
    }
  }
  const columns = [...file.columns, ...ANSWER_COLUMNS, ...(profile ? PROFILE_COLUMNS : [])];
  return { columns, rows: rows() };
}
