import { signal } from "@preact/signals";
import { inBrasilia } from "../../parts/days";

/** The time in Brasília, to the minute, and kept up to date. */
export const now = signal(inBrasilia(Date.now()));

function tick(): void {
  now.value = inBrasilia(Date.now());
}
setInterval(tick, 20_000);
document.addEventListener("visibilitychange", tick);
