import { describeError } from "../parts/errors";
import type { Lang } from "../parts/wording";

const pt = {
  openFile: "Abrir arquivo",
  drop: "ou solte o edital aqui (PDF, Word, ZIP). Ele não sai do seu navegador.",
  reading: "Lendo",
  removeFile: "Remover o arquivo",
  noFacts: "Nenhum dado do edital foi encontrado neste arquivo.",
  refusals: {
    several: "Abra um edital de cada vez.",
    list: "É uma lista de avisos, e não um edital.",
    "no-objeto": "Não foi encontrado o objeto de uma licitação nele.",
    "no-readers": "Não foi possível baixar o leitor de arquivos. Verifique a conexão.",
    "file-empty": "Está vazio.",
    "file-unsupported": "Esse formato não é lido. Use PDF, Word, texto ou ZIP.",
    "file-locked": "Tem senha. Use uma cópia sem senha.",
    "file-scanned": "É só imagem, sem texto. Digite o objeto.",
    "too-large": "É grande demais. Cole só o objeto.",
    other: "Não foi possível lê-lo: pode estar danificado ou incompleto.",
  },
};

const en: typeof pt = {
  openFile: "Open a file",
  drop: "or drop the edital here (PDF, Word, ZIP). It stays in your browser.",
  reading: "Reading",
  removeFile: "Remove the file",
  noFacts: "None of an edital's facts were found in this file.",
  refusals: {
    several: "Open one edital at a time.",
    list: "It is a list of notices, not one edital.",
    "no-objeto": "No tender's objeto was found in it.",
    "no-readers": "The file reader could not be downloaded. Check your connection.",
    "file-empty": "It is empty.",
    "file-unsupported": "This format is not read. Use PDF, Word, text or ZIP.",
    "file-locked": "It has a password. Use a copy without one.",
    "file-scanned": "It is all pictures, with no text. Type the objeto.",
    "too-large": "It is too large. Paste only the objeto.",
    other: "It could not be read, and may be damaged or incomplete.",
  },
};

export const FILE_WORDS = { pt, en };

/** Why a file was refused. */
export function explain(error: unknown, lang: Lang): string {
  const { refusals } = FILE_WORDS[lang];
  const { name, code = "" } = error as { name?: string; code?: string };
  if (name === "CrivoError" && !code.startsWith("file-")) return describeError(error, lang);
  if (/column|rows?$/.test(code)) return refusals.list;
  if (/^too-|-too-/.test(code)) return refusals["too-large"];
  return refusals[code as keyof typeof refusals] ?? refusals.other;
}
