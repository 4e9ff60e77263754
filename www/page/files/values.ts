/** The readers' rules for what is typed or pasted. They share a worker that stays, and stays small. */

import type { ItemRules } from "../../files/classify-edital";
import type { FactSheet } from "../../files/types";
import { FilesJob } from "./job";

/** As much of a paste as is needed to tell what it is. */
const OPENING_LENGTH = 200_000;

const typingJob = new FilesJob();

/** Reads "R$ 1.234,56" or "80 mil". */
export function readAmount(typed: string): Promise<number | undefined> {
  return typingJob.run((files) => files.parseAmount(typed));
}

/** Whether a paste is rows copied from a spreadsheet, and not an edital or its cover. */
export async function isCells(pasted: string): Promise<boolean> {
  const opening = pasted.slice(0, OPENING_LENGTH);
  return opening.includes("\t") && typingJob.run((files) => files.isCells(opening));
}

/** The facts and items of a pasted edital. */
export async function findFacts(text: string): Promise<FactSheet> {
  return JSON.parse(await typingJob.run((files) => files.findFacts(text)));
}

/** For `classifyWithItems`. */
export const itemRules: ItemRules = {
  asPurchases: (items) => typingJob.run((files) => files.asPurchases(items)),
  settle: (json) => typingJob.run((files) => files.settle(json)),
};
