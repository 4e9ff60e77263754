/** The lists that are open, kept in step with the model, the profiles and the corrections. */

import { computed, effect, signal, untracked } from "@preact/signals";
import type { List as ListFile } from "../../files/types";
import { counted } from "../format";
import { corrections } from "../store/corrections";
import { model } from "../store/model";
import { usableProfiles } from "../store/profiles";
import { screen } from "../store/route";
import { List } from "./list";

export const lists = signal<List[]>([]);
export const shownList = signal<List>();

/** The texts of the list in sight, for labelling. */
export const shownTexts = computed(() => {
  const list = shownList.value;
  return list?.file.rows.map((row) => list.textOf(row)) ?? [];
});

/** Shows these lists in place of those that were open. */
export function openLists(files: ListFile[]): void {
  for (const list of lists.value) list.stop();
  lists.value = files.map((file) => new List(nameOf(file), file));
  shownList.value = lists.value[0];
}

export function closeList(closed: List): void {
  closed.stop();
  lists.value = lists.value.filter((list) => list !== closed);
  shownList.value = lists.value[0];
}

function nameOf({ files, rows }: ListFile): string {
  if (rows[0]?.document) return counted(rows.length, "edital", "editais");
  return files.length > 1 ? counted(files.length, "lista") : (files[0] ?? "Lista");
}

effect(() => {
  const list = screen.value === "lista" ? shownList.value : undefined;
  const inputs = [model.value, usableProfiles.value, corrections.value];
  if (inputs[0]) untracked(() => list?.update());
});
