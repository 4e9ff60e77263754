/** Reads the user's files, saying what was refused, left out or mended. */

import { codedError } from "../errors";
import type { Content, Edital, Table } from "../files/content";
import { Reader } from "../files/read";
import { formatInteger, listed } from "../format";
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
      else mentionUnreadPages(content);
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
  if (skippedSheets.length > 0) {
    showNote(`“${name}”:`, `abas sem a coluna do objeto ficaram de fora: ${listed(skippedSheets)}`);
  }
  if (mendedLines.length > 0) {
    showNote(
      `“${name}”:`,
      `o objeto estava partido em várias células e foi emendado nas linhas: ${listed(mendedLines)}`,
    );
  }
}

function mentionUnreadPages({ name, unreadPages }: Edital): void {
  if (!unreadPages) return;
  const [read, all] = [LIMITS.pdfPages, LIMITS.pdfPages + unreadPages].map(formatInteger);
  showNote(`“${name}”:`, `foram lidas só as primeiras ${read} das ${all} páginas.`);
}
