/** What the page tells or asks the user outside any one screen. `shell/messages.tsx` draws it. */

import { signal } from "@preact/signals";
import { explain } from "../shell/explain";

/** A banner, shown until it is dismissed, other files are opened or the user leaves the screen. */
export interface Banner {
  lead: string;
  text?: string;
  /** One line each, under the lead. */
  lines?: string[];
  problem?: boolean;
  undo?: () => void;
  /** What the user may pick to get past a problem. */
  choice?: { label: string; options: string[]; choose(place: number): void };
}

/** A long task under way, with a button that cancels it. */
export interface Task {
  signal: AbortSignal;
  describe(text: string, done?: number, total?: number): void;
}

interface Progress {
  text: string;
  share?: number;
  cancel(): void;
}

interface Question {
  text: string;
  action: string;
  answer(yes: boolean): void;
}

const TOAST_MS = 5_000;
let toastTimer: number | undefined;

export const banners = signal<Banner[]>([]);
export const toasted = signal("");
/** Said to screen readers alone. */
export const announcement = signal("");
export const tasks = signal(new Map<AbortController, Progress>());
export const question = signal<Question>();

/** Confirms an action for a few seconds. */
export function toast(text: string): void {
  clearTimeout(toastTimer);
  toasted.value = text;
  toastTimer = setTimeout(() => {
    toasted.value = "";
  }, TOAST_MS);
}

export function showBanner(banner: Banner): void {
  const repeats = (other: Banner) => other.lead === banner.lead && other.text === banner.text;
  banners.value = [...banners.peek().filter((other) => !repeats(other)), banner];
}

/** Shows a failure with its cause. Cancelling is not a failure. */
export function showProblem(lead: string, error: unknown): void {
  if ((error as Error | undefined)?.name === "AbortError") return;
  showBanner({ lead, text: explain(error), problem: true });
}

export function clearBanners(): void {
  banners.value = [];
}

/** The user goes to another screen. A banner follows only if it still offers something. */
export function leaveBanners(): void {
  banners.value = banners.value.filter(({ undo, choice }) => undo || choice);
}

/** Asks before something that cannot be undone. */
export function confirmed(text: string, action: string): Promise<boolean> {
  return new Promise<boolean>((answer) => {
    question.value = { text, action, answer };
  }).finally(() => {
    question.value = undefined;
  });
}

/** Runs `work` under a progress bar. A failure is shown after `failure`. */
export async function withProgress(
  failure: string,
  work: (task: Task) => Promise<void>,
): Promise<void> {
  const controller = new AbortController();
  const cancel = () => controller.abort();
  let announced = "";
  try {
    await work({
      signal: controller.signal,
      describe(text, done, total) {
        const share = done && total ? done / total : undefined;
        tasks.value = new Map(tasks.peek()).set(controller, { text, share, cancel });
        if (share) return;
        announced = text;
        announcement.value = text;
      },
    });
  } catch (error) {
    showProblem(failure, error);
  } finally {
    if (announcement.peek() === announced) announcement.value = "";
    tasks.value = new Map([...tasks.peek()].filter(([other]) => other !== controller));
  }
}

/** Runs `work`, which writes a file for the user, under a progress bar. */
export function withWriting(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
  return withProgress("Não foi possível gerar o arquivo.", (task) => {
    task.describe("Gerando o arquivo…");
    return work(task.signal);
  });
}
