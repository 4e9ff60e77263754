import { h } from "../../parts/dom";
import { button, byId } from "./controls";
import { announce, showProblem } from "./messages";

/** A long task under way, with a button that cancels it. */
export interface Task {
  signal: AbortSignal;
  describe(text: string, done?: number, total?: number): void;
}

/** Runs `work` under a progress bar. A failure is shown as `what`. */
export async function withProgress(
  what: string,
  work: (task: Task) => Promise<void>,
): Promise<void> {
  const controller = new AbortController();
  const label = h("p", {});
  const progress = h("progress", { "aria-label": "Andamento" });
  const cancel = button("Cancelar", () => controller.abort());
  const bar = h("div", { class: "task" }, label, progress, cancel);
  byId("tasks").append(bar);
  try {
    await work({
      signal: controller.signal,
      describe(text, done, total) {
        label.textContent = text;
        if (done && total) progress.value = done / total;
        else announce(text);
      },
    });
  } catch (error) {
    showProblem(what, error);
  } finally {
    bar.remove();
  }
}

/** Runs `work`, which writes a file for the user, under a progress bar. */
export function withWriting(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
  return withProgress("Não foi possível gerar o arquivo.", (task) => {
    task.describe("Gerando o arquivo…");
    return work(task.signal);
  });
}
