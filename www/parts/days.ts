// Days and times in Brasília, where deadlines are stated, whatever the reader's clock says.

import type { LocalTime } from "../files/types";

const DAY_MS = 86_400_000;

let brasilia: Intl.DateTimeFormat | undefined;

/** To the minute. */
export function inBrasilia(moment: number): LocalTime {
  // Sweden writes dates as ISO does.
  brasilia ??= new Intl.DateTimeFormat("sv-SE", {
    timeZone: "America/Sao_Paulo",
    dateStyle: "short",
    timeStyle: "short",
  });
  return brasilia.format(moment).replace(" ", "T");
}

/** A deadline with no time lasts through its day. */
export function isPast(deadline: LocalTime, time: LocalTime): boolean {
  return deadline < (deadline.length > 10 ? time : time.slice(0, 10));
}

export function daysBetween(from: LocalTime, to: LocalTime): number {
  return (Date.parse(to.slice(0, 10)) - Date.parse(from.slice(0, 10))) / DAY_MS;
}

export function addDays(time: LocalTime, days: number): LocalTime {
  return new Date(Date.parse(time.slice(0, 10)) + days * DAY_MS).toISOString().slice(0, 10);
}
