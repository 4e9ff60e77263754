/** What is shown, as a file: a file's own columns with the answers, or else a bulletin. */

import { useRef } from "preact/hooks";
import { Button } from "../controls/fields";
import { download } from "../files/download";
import { toast, withWriting } from "../store/messages";
import { usableProfiles } from "../store/profiles";
import { downloadBulletins, type Part } from "../tenders/bulletin";
import { now } from "../tenders/clock";
import type { BulletinFormat } from "../tenders/types";
import { wordStates } from "../tenders/wording";
import { judged, stopped } from "./judge";
import { shownLists } from "./open";
import { type Query, select } from "./query";
import { sheetOf } from "./sheet";
import { ordered, query, shownFile } from "./shown";
import { inSlices } from "./slices";

export function Downloads() {
  const menu = useRef<HTMLDetailsElement>(null);
  const { done, total } = judged.value;
  const choice = (title: string, format: BulletinFormat, perProfile = false) => (
    <Button
      disabled={done < total && !stopped.value}
      onClick={() => {
        menu.current?.removeAttribute("open");
        menu.current?.querySelector("summary")?.focus();
        withWriting((signal) => write(format, perProfile, signal));
      }}
    >
      {title}
    </Button>
  );
  return (
    <details id="downloads" class="menu" ref={menu}>
      <summary>Baixar</summary>
      <div class="card stack">
        {choice("Baixar XLSX", "xlsx")}
        {choice("Baixar CSV", "csv")}
        {choice("Baixar boletim (HTML)", "html")}
        {usableProfiles.value.length > 1 && (
          <>
            {choice("Uma aba por perfil", "xlsx", true)}
            {choice("Boletim por perfil", "html", true)}
          </>
        )}
      </div>
    </details>
  );
}

async function write(
  format: BulletinFormat,
  perProfile: boolean,
  signal: AbortSignal,
): Promise<void> {
  const shown: Query = { ...query.value, lingering: new Set() };
  // A profile has its own areas in place of those picked, and what was dismissed for one client is not for all.
  const own = {
    tab: shown.tab === "new" ? "new" : "mine",
    areas: [],
    niches: [],
    marks: new Map(),
  } satisfies Partial<Query>;
  const queries = perProfile
    ? usableProfiles.value.map(({ name }) => ({ ...shown, ...own, profile: name }))
    : [shown];
  const parts: Part[] = [];
  for (const one of queries) {
    const { entries } = await inSlices(select(ordered.value, one), signal);
    parts.push({
      client: one.tab === "mine" || one.tab === "new" ? one.profile : undefined,
      entries,
    });
  }
  if (parts.every(({ entries }) => entries.length === 0))
    return toast("Não há editais para baixar.");
  parts.sort((a, b) => Number(a.entries.length === 0) - Number(b.entries.length === 0));

  const file = shownFile.value?.info.value;
  const isExample = shownLists.value[0]?.kind === "example";
  const source =
    file?.name.replace(/\.\w+$/, "") ??
    (isExample ? "Exemplo" : `Licitações ${now.value.slice(0, 10)}`);
  const name = `${source} - ${perProfile ? "por perfil" : (!file && parts[0]?.client) || "Crivo"}`;
  if (file && format !== "html") {
    const sheets = parts.map(({ client, entries }) => ({
      name: (perProfile && client) || "Editais",
      ...sheetOf(shown.columns, entries, client),
    }));
    return download(name, format, sheets, signal);
  }
  const lacking = shownLists.value
    .flatMap(({ info }) => info.value.gaps ?? [])
    .map(({ state }) => state);
  const warning = isExample
    ? "Exemplo: estas licitações são inventadas."
    : lacking.length > 0
      ? `Lista incompleta: faltam licitações de ${wordStates(lacking)}.`
      : undefined;
  await downloadBulletins(name, format, parts, warning, signal);
}
