/** Takes in files, however they come, and sends each to the screen that shows it. */

import type { Contents, FileError } from "../../files/types";
import { importBackup } from "../about/backup";
import { importExamples } from "../categories/sheet";
import { importCorrections } from "../corrections/corpus";
import { codedError } from "../errors";
import { Reader } from "../files/read";
import { clip } from "../format";
import { LIMITS } from "../limits";
import { openLists } from "../list/open";
import { openEdital } from "../notice/state";
import { importProfiles, isProfilesFile } from "../profiles/file";
import { isBackup } from "../store/backup";
import { clearBanners, showBanner, showProblem, toast, withProgress } from "../store/messages";
import { chooseOwnModel } from "../store/model";
import { screen, showScreen } from "../store/route";
import { explain } from "./explain";
import { mentionNotes, PASTED_CELLS, readAll } from "./read-all";

/** For a file input that takes whatever `openFiles` does. */
export const NOTICE_FILES =
  ".pdf,.docx,.doc,.rtf,.odt,.txt,.zip,.csv,.tsv,.xlsx,.xls,.xlsb,.ods,.html,.htm,.json,.jsonl,.crivo";

export async function openFiles(files: File[]): Promise<void> {
  clearBanners();
  if (files.length === 0)
    return showBanner({ lead: "Nada foi aberto.", text: "A pasta está vazia." });
  if (files.length > LIMITS.files) {
    return showProblem("Não foi possível abrir os arquivos.", codedError("too-many-files"));
  }
  const notices: File[] = [];
  // The model comes first, since the other files are read by its labels.
  const isModel = (file: File) => /\.crivo$/i.test(file.name);
  const bundle = files.findLast(isModel);
  if (bundle) await openModel(bundle);
  for (const file of files.filter((other) => !isModel(other))) {
    const isJson = /\.json$/i.test(file.name);
    const isSheet = /\.(csv|tsv|xlsx?|ods)$/i.test(file.name);
    if (isJson && (await isBackup(file))) await importBackup(file);
    else if (isJson && (await isProfilesFile(file))) await importProfiles(file);
    else if (isSheet && screen.value === "correcoes") await importCorrections(file);
    else if (isSheet && screen.value === "categorias") await importExamples(file);
    else notices.push(file);
  }
  if (notices.length > 0) await openNotices(notices);
}

/** Opens cells copied from a spreadsheet. */
export async function openCells(text: string): Promise<void> {
  clearBanners();
  if (text.length <= LIMITS.pastedCells) return openNotices([new File([text], PASTED_CELLS)]);
  showProblem("Não foi possível usar as células coladas.", codedError("paste-too-large"));
}

export async function openModel(file: File): Promise<void> {
  try {
    if (file.size > LIMITS.fileBytes) throw codedError("file-too-large");
    await chooseOwnModel({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) });
    toast(`Modelo “${file.name}” em uso.`);
  } catch (error) {
    showProblem(`Modelo “${file.name}”:`, error);
  }
}

function openNotices(files: File[], column?: string): Promise<void> {
  const [only] = files.length === 1 ? files : [];
  const failure = only
    ? `Não foi possível ler “${only.name}”.`
    : "Não foi possível abrir os arquivos.";
  return withProgress(failure, async (task) => {
    try {
      await show(await readAll(files, task, column));
    } catch (error) {
      const { code, columns } = error as FileError;
      if (code !== "no-text-column" || !columns) throw error;
      const choose = (place: number) => openNotices(files, String(place + 1));
      const choice = {
        label: "Coluna do objeto",
        options: columns.map((name) => clip(name, 80)),
        choose,
      };
      showBanner({ lead: failure, text: explain(error), problem: true, choice });
    }
  });
}

async function show(contents: Contents[]): Promise<void> {
  const [first] = contents;
  if (!first) return;
  if (contents.length === 1 && first.kind === "document") {
    mentionNotes(first.notes);
    showScreen("edital");
    return openEdital(first);
  }
  // Not under the task's signal: what was read before a cancel is still opened.
  const reader = new Reader(new AbortController().signal);
  const lists = await reader.gather(contents).finally(() => reader.close());
  mentionNotes(lists.flatMap(({ notes }) => notes));
  showScreen("lista");
  openLists(lists);
}
