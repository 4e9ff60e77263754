import { CELLS_PER_MESSAGE, type Cell, type Format, type Sheet } from "./content";
import { startFilesJob } from "./jobs";

/** How long the browser is given to take the file before its memory is freed. */
const SAVE_TIME_MS = 60_000;

/** Writes sheets off the main thread and saves them as `name.format`. */
export async function download(
  name: string,
  format: Format,
  sheets: Sheet[],
  signal: AbortSignal,
): Promise<void> {
  const job = await startFilesJob(signal);
  try {
    for (const sheet of sheets) {
      await job.call("addSheet", sheet.name, sheet.columns);
      let batch: Cell[][] = [];
      for (const row of sheet.rows) {
        if (batch.push(row) * row.length < CELLS_PER_MESSAGE) continue;
        await job.call("addRows", batch);
        batch = [];
      }
      await job.call("addRows", batch);
    }
    save(`${name}.${format}`, await job.call("write", format));
  } finally {
    job.end();
  }
}

/** Hands a file to the browser's downloads. */
export function save(name: string, content: Blob): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), SAVE_TIME_MS);
}
