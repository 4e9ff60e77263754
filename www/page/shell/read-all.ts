/** Reads the user's files, saying what was refused, left out or mended. */

import type { Contents, Note } from "../../files/types";
import { Reader } from "../files/read";
import { counted, formatInteger, listed } from "../format";
import { showBanner, showProblem, type Task } from "../store/messages";
import { explain } from "./explain";
import { describeNote } from "./notes";

/** The name under which pasted cells go to the reader. */
export const PASTED_CELLS = "Células coladas.tsv";

/** Reads the files that can be read, until the task is cancelled, and says why the others cannot. */
export async function readAll(files: File[], task: Task, column?: string): Promise<Contents[]> {
  const reader = new Reader(task.signal);
  const contents: Contents[] = [];
  const failures: [name: string, error: unknown][] = [];
  for (const [index, file] of files.entries()) {
    task.describe(`Lendo ${file.name}…`, index, files.length);
    try {
      contents.push(await reader.read(file, { column }));
    } catch (error) {
      // A reader that ran out of memory must not take the next file down with it.
      reader.close();
      if (task.signal.aborted) break;
      // A file on its own may be worth opening another way.
      if (files.length === 1) throw error;
      failures.push([file.name, error]);
    }
  }
  reader.close();
  mentionFailures(failures);
  if (task.signal.aborted && contents.length > 0) {
    const read = `${formatInteger(contents.length)} de ${counted(files.length, "arquivo")}`;
    showBanner({ lead: "Leitura cancelada.", text: `Abaixo, o que já tinha sido lido: ${read}.` });
  }
  return contents;
}

/** One banner, however many files failed, with a line for each cause. */
function mentionFailures(failures: [name: string, error: unknown][]): void {
  const [first, second] = failures;
  if (second) {
    showBanner({
      lead: `Não foi possível ler ${counted(failures.length, "arquivo")}.`,
      lines: byMessage(failures.map(([name, error]) => [name, explain(error)])),
      problem: true,
    });
  } else if (first) {
    showProblem(`Não foi possível ler “${first[0]}”.`, first[1]);
  }
}

/** Says what the readers left out or mended, so that nothing is changed in silence. */
export function mentionNotes(notes: Note[]): void {
  const lines = byMessage(notes.map((note) => [note.file, describeNote(note)]));
  if (lines.length > 0) showBanner({ lead: "Avisos da leitura", lines });
}

function byMessage(entries: [file: string, message: string][]): string[] {
  const files = new Map<string, string[]>();
  for (const [file, message] of entries) files.set(message, [...(files.get(message) ?? []), file]);
  return [...files].map(([message, names]) => `${listed(names).replace(/\.$/, "")}: ${message}`);
}
