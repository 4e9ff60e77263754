/** Reads the user's files, saying what was refused, left out or mended. */

import { codedError } from "../errors";
import type { Content, Table } from "../files/content";
import { Reader } from "../files/read";
import { LIMITS } from "../limits";
import { showNote, showProblem } from "./messages";
import type { Task } from "./progress";

/** The name under which pasted cells go to the reader. */
export const PASTED_CELLS = "pasted.tsv";

/** Reads the files that can be read, and says why the others cannot. */
export async function readAll(files: File[], task: Task): Promise<Content[]> {
  if (files.length > LIMITS.files) throw codedError("too-many-files");
  const reader = new Reader(task.signal);
  const contents: Content[] = [];
  for (const [index, file] of files.entries()) {
    const name = file.name === PASTED_CELLS ? "Células coladas" : file.name;
    task.describe(`Lendo ${name}…`, index, files.length);
    try {
      const content = { ...(await reader.read(file)), name };
      contents.push(content);
      if (content.kind === "table") mentionRepairs(content);
    } catch (error) {
      // A reader that ran out of memory must not take the next file down with it.
      reader.close();
      task.signal.throwIfAborted();
      showProblem(`Não foi possível ler “${name}”.`, error);
    }
  }
  reader.close();
  return contents;
}

/** Says what the reader left out or mended, so that nothing is changed in silence. */
function mentionRepairs({ name, skippedSheets, mendedLines }: Table): void {
  const some = (items: unknown[]) =>
    items.slice(0, 10).join(", ") + (items.length > 10 ? "…" : ".");
  if (skippedSheets.length > 0) {
    showNote(`“${name}”:`, `abas sem a coluna do objeto ficaram de fora: ${some(skippedSheets)}`);
  }
  if (mendedLines.length > 0) {
    showNote(
      `“${name}”:`,
      `o objeto estava partido em várias células e foi emendado nas linhas: ${some(mendedLines)}`,
    );
  }
}
