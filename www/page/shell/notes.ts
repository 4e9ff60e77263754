import type { Note } from "../../files/types";
import { counted, formatInteger, listed } from "../format";
import { explain } from "./explain";

/** What a reader left out, mended or guessed, in Portuguese, to follow the file's name. */
export function describeNote(note: Note): string {
  switch (note.code) {
    case "column-guessed":
      return `nenhuma coluna se chama “objeto”, e foi usada “${note.column}”. Troque em “Coluna do objeto”, se for outra.`;
    case "amounts-guessed":
      return `na coluna “${note.column}”, a vírgula de “${note.example}” foi lida como decimal.`;
    case "sheets-skipped":
      return `abas sem a coluna do objeto ficaram de fora: ${listed(note.sheets)}`;
    case "lines-mended":
      return `o objeto estava partido e foi emendado nas linhas: ${listed(note.lines)}`;
    case "rows-skipped":
      return `títulos, totais e rodapés ficaram de fora: ${listed(note.rows)}`;
    case "hidden-cells":
      return [
        note.rows > 0 &&
          `${counted(note.rows, "linha oculta entrou", "linhas ocultas entraram")} na lista.`,
        note.columns.length > 0 &&
          `colunas ocultas continuam ocultas no XLSX e ficam fora do CSV: ${listed(note.columns)}`,
      ]
        .filter(Boolean)
        .join(" ");
    case "bad-bytes":
      return `${counted(note.count, "letra ilegível aparece", "letras ilegíveis aparecem")} como “�”.`;
    case "pages-scanned":
      return `páginas digitalizadas (só imagem) não foram lidas: ${listed(note.pages)}`;
    case "pages-unreadable":
      return `páginas danificadas não foram lidas: ${listed(note.pages)}`;
    case "pages-unread":
      return `foram lidas só as primeiras ${formatInteger(note.read)} das ${formatInteger(note.total)} páginas.`;
    case "part-skipped":
      return `esta parte não foi lida. ${explain({ code: note.cause })}`;
    case "duplicates":
      return `${counted(note.count, "edital já estava", "editais já estavam")} em outro arquivo, e a lista traz cada um só uma vez.`;
  }
}
