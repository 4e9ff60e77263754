/** A list's rows, as they are stored and once they are answered. */

import type { LocalTime, Row } from "../../files/types";
import { labels } from "../store/model";
import { activeProfile } from "../store/profiles";
import type { Status } from "../tenders/types";
import type { List } from "./list";

/** A row of a file, which has its `cells`, or a tender from PNCP, which has the fields here. */
export interface Listing extends Omit<Row, "cells"> {
  cells?: Row["cells"];
  /** The passage that the user made of a whole edital. */
  edited?: string;
  unit?: string;
  modality?: string;
  published?: LocalTime;
  platform?: string;
  priceRegistration?: boolean;
  /** `gone` is a saved tender that left PNCP's list before its deadline. */
  status?: Status | "gone";
  /** When a fetch first brought it. Absent for those of a state's first fetch. */
  firstSeen?: number;
}

/** What is kept of the model's answer, or of the user's correction. */
export interface Verdict {
  /** Empty for a row with no text. */
  area: string;
  also: readonly string[];
  niches: readonly string[];
  confidence: number;
  review: boolean;
  corrected: boolean;
  /** The names of the profiles that it is for, and of those that it may be for. */
  yes: readonly string[];
  maybe: readonly string[];
  /** What was found in a whole edital. */
  objeto?: string;
}

export interface Entry {
  list: List;
  row: Listing;
  verdict: Verdict;
  /** What a search looks in. Empty until `haystackOf` is first asked for it. */
  haystack: string;
}

export function objetoOf({ list, row, verdict }: Entry): string {
  return verdict.objeto ?? list.textOf(row);
}

export function levelOf({ verdict }: Entry, profile: string | undefined) {
  if (profile === undefined) return undefined;
  if (verdict.yes.includes(profile)) return "yes";
  return verdict.maybe.includes(profile) ? "maybe" : undefined;
}

/** Its niches, or else its area. */
export function tradesOf({ verdict }: Entry): readonly string[] {
  return verdict.niches.length > 0 ? verdict.niches : [verdict.area];
}

/** The active profile's own come first. */
export function tradeNames(entry: Entry): string {
  const isOwn = (id: string) => Number(activeProfile.value.niches.includes(id));
  return tradesOf(entry)
    .toSorted((a, b) => isOwn(b) - isOwn(a))
    .map((id) => labels.value.nameOf(id))
    .join("; ");
}
