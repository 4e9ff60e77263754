/** What src/pncp hands out. */

import type { LocalTime } from "../../files/types";

export type Status = "published" | "revoked" | "annulled" | "suspended";

export interface Tender {
  /** PNCP's control number. */
  id: string;
  /** Its page on PNCP. */
  url: string | null;
  text?: string;
  buyer: string | null;
  unit: string | null;
  state: string | null;
  city: string | null;
  modality: string | null;
  published: LocalTime | null;
  deadline: LocalTime | null;
  value: number | "confidential" | null;
  price_registration: boolean | null;
  /** Where to bid. */
  platform: string | null;
  status: Status;
}

export interface Failure {
  code: "unreachable" | "timed-out" | "status" | "unreadable";
}

export interface Progress {
  read: number;
  /** Of the states that have stated theirs. */
  total: number;
  /** The states that are read whole. */
  whole: string[];
  /** The search is down, and the consultation in use. */
  isSlow: boolean;
  /** Why a request is being tried again. */
  failure: Failure | null;
}

/** A state whose tenders were not all read. */
export interface Gap {
  state: string;
  read: number;
  total: number | null;
}

export interface Item {
  number: number | null;
  text: string;
  quantity: number | null;
  unit: string | null;
  value: number | "confidential" | null;
  smallBusiness: boolean;
}

export interface Details {
  items: Item[];
  files: { title: string; kind: string | null; url: string; isEdital: boolean }[];
  /** Why the lists are not whole. */
  failure: Failure | null;
}

/** A tender in a bulletin. */
export interface Line {
  tender: Partial<Tender>;
  trade: string;
  maybe?: boolean;
  news?: "new" | "deadline" | "gone";
}

export type BulletinFormat = "html" | "xlsx" | "csv";
