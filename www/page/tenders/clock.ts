/** The time in Brasília, which is the one that deadlines are stated in. */

import { signal } from "@preact/signals";
import type { LocalTime } from "../../files/types";

const DAY_MS = 86_400_000;

// Sweden writes dates as ISO does.
const brasilia = new Intl.DateTimeFormat("sv-SE", {
  timeZone: "America/Sao_Paulo",
  dateStyle: "short",
  timeStyle: "short",
});

export function inBrasilia(moment: number): LocalTime {
  return brasilia.format(moment).replace(" ", "T");
}

/** To the minute, and kept up to date. */
export const now = signal(inBrasilia(Date.now()));

function tick(): void {
  now.value = inBrasilia(Date.now());
}
setInterval(tick, 20_000);
document.addEventListener("visibilitychange", tick);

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
