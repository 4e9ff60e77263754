/** The lists that are open, and which is shown. */

import { computed, signal } from "@preact/signals";
import type { List as ListFile } from "../../files/types";
import { counted } from "../format";
import { onWrittenElsewhere, read } from "../store/database";
import { hash } from "./hash";
import { List, type ListInfo } from "./list";
import { changeView, forgetQuery, loadView, view } from "./view";

/** In place of a list's id: all the lists as one. */
export const TOGETHER = "together";

export const lists = signal<List[]>([]);

/** None while the user is choosing a new one. An example is never mixed with the real ones. */
export const shownLists = computed(() => {
  const id = shownId.value;
  return lists.value.filter((list) => (id === TOGETHER ? list.kind !== "example" : list.id === id));
});
export const shownId = computed(() => view.value.shown);

/** The texts of the list in sight, for labelling. */
export const shownTexts = computed(() =>
  shownLists.value.flatMap((list) => list.rows.map((row) => list.textOf(row))),
);

/** Shows a new list, in place of any that has its id. */
export async function createList(info: Omit<ListInfo, "changedAt">): Promise<List> {
  const list = new List({ ...info, changedAt: Date.now() });
  await list.erase();
  await list.load();
  lists.value = [...lists.value.filter(({ id }) => id !== info.id), list];
  showList(info.id);
  await list.change({});
  return list;
}

export function showList(id: string): void {
  const { tab } = view.value;
  changeView({ shown: id, tab: tab === "mine" || tab === "all" ? tab : undefined });
}

/** Adds these to the open lists, and shows the first. The same rows opened again are one list. */
export async function openLists(files: ListFile[]): Promise<void> {
  for (const file of files.toReversed()) {
    const { columns, rows } = file;
    const id = hash([...columns.map(({ name }) => name), ...rows.map((row) => row.id)]);
    const textColumn = columns.findIndex(({ role }) => role === "text");
    const list = await createList({ id, kind: "file", name: nameOf(file), columns, textColumn });
    list.change({ size: rows.length });
    await list.add(rows);
    await list.change({ changedAt: Date.now() });
  }
}

export async function closeList(closed: List): Promise<void> {
  lists.value = lists.value.filter((list) => list !== closed);
  if (shownLists.value.length === 0) showList(lists.value[0]?.id ?? "");
  forgetQuery(closed.id);
  await closed.erase();
}

function nameOf({ files, rows }: ListFile): string {
  if (rows[0]?.document) return counted(rows.length, "edital", "editais");
  return files.length > 1 ? counted(files.length, "lista") : (files[0] ?? "Lista");
}

async function readLists(): Promise<void> {
  const infos = (await read((opened) => opened.getAll("lists"))) ?? [];
  lists.value = infos.map((info) => {
    const same = lists.value.find(({ id }) => id === info.id);
    if (same?.info.value.changedAt !== info.changedAt) return new List(info);
    same.info.value = info;
    return same;
  });
}

export async function loadLists(): Promise<void> {
  await Promise.all([loadView(), readLists()]);
}

onWrittenElsewhere("lists", readLists);
