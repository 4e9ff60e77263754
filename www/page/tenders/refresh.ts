/** Fetches the open tenders into their list. What a fetch does not bring, it does not take away. */

import { computed, signal } from "@preact/signals";
import { proxy } from "../../api/rpc";
import type { Listing } from "../list/entry";
import type { List } from "../list/list";
import { closeList, createList, lists, shownId } from "../list/open";
import { changeView } from "../list/view";
import { showProblem } from "../store/messages";
import { labels } from "../store/model";
import { activeProfile, usableProfile, usableProfiles } from "../store/profiles";
import { screen, showScreen } from "../store/route";
import { now } from "./clock";
import { forgetDetails } from "./details";
import { exampleRows } from "./example";
import { isClosed, isSaved } from "./marks";
import { inWorker, PNCP_ADDRESS } from "./pncp";
import type { Gap, Progress, Tender } from "./types";

/** A fetch this long after the last begins another visit, and what was new is so no longer. */
const VISIT_GAP_MS = 4 * 3_600_000;

/** If a state that has this many tenders still open comes back empty, PNCP is at fault. */
const BUSY_STATE = 10;

/** The fetch under way. */
export const fetching = signal<{ progress?: Progress; stop(): void }>();
export const pncpList = computed(() => lists.value.find(({ kind }) => kind === "pncp"));

/** Those of all the profiles. None means all. */
export const wantedStates = computed(() => {
  const wanted = [activeProfile.value, ...usableProfiles.value].map(({ states }) => states);
  return wanted.some(({ length }) => length === 0) ? [] : [...new Set(wanted.flat())].sort();
});

/** Goes to the user's own tenders. */
export function showTenders(): void {
  changeView({ shown: "pncp", tab: undefined });
  showScreen("lista");
}

/** Fetches the wanted states, or `only` some that an earlier fetch left short. */
export async function refresh(only?: string[]): Promise<void> {
  if (screen.value !== "lista" || shownId.value !== "pncp") showTenders();
  if (fetching.value) return;
  const run = new AbortController();
  const stop = () => run.abort();
  fetching.value = { stop };
  try {
    const list =
      pncpList.value ??
      (await createList({ id: "pncp", kind: "pncp", name: "Licitações abertas" }));
    await fetchInto(list, only, run.signal, (progress) => {
      fetching.value = { progress, stop };
    });
  } catch (error) {
    showProblem("Não foi possível buscar as licitações.", error);
  } finally {
    fetching.value = undefined;
  }
}

async function fetchInto(
  list: List,
  only: string[] | undefined,
  signal: AbortSignal,
  onProgress: (progress: Progress) => void,
) {
  await list.load();
  const older = list.batches.value;
  const before = new Map(list.rows.map((row) => [row.id, row]));
  const { known = [], fetchedAt = 0, gaps: earlierGaps = [] } = list.info.value;
  const began = Date.now();
  const arrived = new Set<string>();
  const answered = new Set<string | null>();
  const held = new Map<string | undefined, number>();
  for (const row of before.values()) {
    if (!isClosed(row)) held.set(row.state, (held.get(row.state) ?? 0) + 1);
  }
  const isBusy = (state: string) => (held.get(state) ?? 0) >= BUSY_STATE;
  let whole: string[] = [];
  let asked: Gap[] | undefined;

  async function take(tenders: Tender[], progress: Progress, gaps: Gap[]): Promise<void> {
    if (signal.aborted) return;
    asked ??= gaps;
    onProgress(progress);
    const isFirst = arrived.size === 0 && tenders.length > 0;
    if (isFirst && began - fetchedAt > VISIT_GAP_MS) list.change({ newSince: began - 1 });
    const rows = tenders.map((tender) => {
      const isNew = !before.has(tender.id) && known.includes(tender.state ?? "");
      arrived.add(tender.id);
      answered.add(tender.state);
      return listingOf(tender, isNew ? began : before.get(tender.id)?.firstSeen);
    });
    await list.add(rows);
    const doubtful = progress.whole.filter((state) => !answered.has(state) && isBusy(state));
    whole = progress.whole.filter((state) => !doubtful.includes(state));
    // Stored as it goes, so that a page closed halfway knows what it lacks.
    const untouched = earlierGaps.filter(({ state }) => only && !only.includes(state));
    list.change({
      gaps: [...untouched, ...gaps, ...doubtful.map((state) => ({ state, read: 0, total: null }))],
      known: [...new Set([...known, ...whole])],
      ...(arrived.size + whole.length > 0 && { fetchedAt: began }),
    });
  }

  try {
    const states = only ?? wantedStates.value;
    await inWorker(signal, (remote) => remote.walk(PNCP_ADDRESS, states, now.value, proxy(take)));
  } finally {
    const isAll = !only && whole.length === asked?.length;
    await list.revise(older, (row) => {
      if (arrived.has(row.id)) return undefined;
      const hasLeft = whole.includes(row.state ?? "");
      if (!isSaved(row)) return hasLeft || isAll || isClosed(row) ? undefined : row;
      return hasLeft && !isClosed(row) ? { ...row, status: "gone" } : row;
    });
    await list.change({ changedAt: Date.now() });
    const kept = new Set(list.rows.map(({ id }) => id));
    await forgetDetails((id) => !kept.has(id));
    const example = lists.value.find(({ kind }) => kind === "example");
    if (example && arrived.size > 0 && !signal.aborted) await closeList(example);
  }
}

function listingOf(tender: Tender, firstSeen: number | undefined): Listing {
  return {
    id: tender.id,
    text: tender.text ?? "",
    buyer: tender.buyer ?? undefined,
    unit: tender.unit ?? undefined,
    state: tender.state ?? undefined,
    city: tender.city ?? undefined,
    modality: tender.modality ?? undefined,
    published: tender.published ?? undefined,
    deadline: tender.deadline ?? undefined,
    value: tender.value ?? undefined,
    priceRegistration: tender.price_registration ?? undefined,
    link: tender.url ?? undefined,
    platform: tender.platform ?? undefined,
    status: tender.status,
    firstSeen,
  };
}

export async function showExample(): Promise<void> {
  fetching.value?.stop();
  const { niches = [], areas = [] } = usableProfile.value ?? {};
  const trades = [...niches, ...areas].slice(0, 5).map((id) => labels.value.nameOf(id));
  changeView({ tab: undefined });
  const list = await createList({ id: "example", kind: "example", name: "Licitações de exemplo" });
  showScreen("lista");
  await list.add(exampleRows(now.value, activeProfile.value.states, trades));
}

/** Frees the space that the tenders take, but for those that are saved. */
export async function forgetTenders(list: List): Promise<void> {
  await list.revise(list.batches.value, (row) => (isSaved(row) ? row : undefined));
  await forgetDetails(() => true);
  if (list.rows.length === 0) return closeList(list);
  await list.change({ changedAt: Date.now(), known: [], gaps: [], fetchedAt: undefined });
}
