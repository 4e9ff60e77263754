import { send } from "../../files/exchange";
import type { Format, Sheet } from "../../files/types";
import { FilesJob } from "./job";

/** How long the browser is given to take the file before its memory is freed. */
const SAVE_TIME_MS = 60_000;

/** Writes sheets off the main thread and saves them as `name.format`. */
export async function download(
  name: string,
  format: Format,
  sheets: Sheet[],
  signal: AbortSignal,
): Promise<void> {
  const job = new FilesJob(signal);
  try {
    const bytes = await job.run(async (files) => {
      const writer = await files.writer(format === "xlsx");
      await send(writer, sheets);
      return writer.finish();
    });
    save(`${name}.${format}`, new Blob([bytes as Uint8Array<ArrayBuffer>]));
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
