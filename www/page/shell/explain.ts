import type { FileError } from "../../files/types";
import { describeError } from "../../parts/errors";
import { formatInteger, listed } from "../format";
import { LIMITS } from "../limits";

/** The causes that only the page meets: its own and the file readers'. */
const CAUSES: Record<string, string> = {
  "file-empty": "Não há texto nele.",
  "no-rows": "A lista tem só o cabeçalho.",
  "file-unsupported":
    "O Crivo não lê esse formato ou essa codificação. Salve como PDF, DOCX ou XLSX, ou como TXT ou CSV em UTF-8.",
  "file-damaged": "O arquivo está danificado ou incompleto. Baixe ou salve de novo.",
  "file-locked": "O arquivo está protegido por senha. Salve uma cópia sem senha.",
  "file-scanned":
    "Este PDF não tem texto: deve ser digitalizado (só imagens). Passe-o por um OCR ou digite o objeto.",
  "file-too-large": `O arquivo passa do limite de ${LIMITS.fileBytes / 1e6} MB (400 MB, se descompactado). Divida-o.`,
  "pdf-too-heavy": "O PDF é pesado demais depois de descompactado. Copie o objeto e cole-o aqui.",
  "archive-too-large":
    "O ZIP tem arquivos demais, ou passa de 400 MB descompactado. Descompacte-o.",
  "error-reply": "O arquivo traz uma mensagem de erro do portal, e não editais. Baixe de novo.",
  "no-text-column": "Nenhuma coluna parece trazer o objeto.",
  "no-such-column": "O arquivo não tem essa coluna.",
  "paste-too-large": `O limite é de ${LIMITS.pastedCells / 1e6} milhões de caracteres. Salve como CSV ou XLSX e abra o arquivo.`,
  "unclosed-quote": "A linha {line} abre aspas que nunca se fecham. Feche-as ou apague-as.",
  "ragged-row":
    "A linha {line} tem mais células que o cabeçalho. Ponha entre aspas a célula que contém o separador.",
  "cell-too-long":
    "O {line}º edital tem uma célula com mais de 10 milhões de caracteres. Encurte-a.",
  "too-many-files": `O limite é de ${LIMITS.files} arquivos de uma vez.`,
  "too-many-rows": `A lista passa do limite de ${formatInteger(LIMITS.rows)} linhas. Divida-a.`,
  "too-many-columns": "A lista passa do limite de 1.000 colunas. Apague algumas.",
  "too-many-cells": "A lista passa do limite de 10 milhões de células. Divida-a ou apague colunas.",
  "too-deep": "O JSON tem mais de 16 níveis, e não parece uma lista de editais.",
  "write-failed": "Os dados não cabem numa planilha XLSX. Baixe em CSV.",
  "not-corrections":
    "O arquivo precisa ter uma coluna com o objeto e outra com a área ou a categoria, como “text” e “area”.",
  "rival-label-columns":
    "A planilha tem a “Área” dada pelo Crivo e também uma coluna de categorias sua. Apague a que não vale.",
  "too-many-categories": `A planilha tem mais de ${LIMITS.categories} categorias. Confira a coluna da categoria.`,
  NoTermsError: "Os exemplos não têm palavras em comum de que aprender. Junte mais alguns.",
  ClassCountError: "O treino precisa de 2 a 2.000 categorias com exemplos.",
  NotCorrectableError: "Este tipo de modelo não aprende com correções. Treine-o de novo.",
  "not-backup": "Este arquivo não é uma cópia de segurança do Crivo.",
  "backup-damaged": "A cópia está danificada ou incompleta. Nada foi alterado.",
  "backup-newer": "A cópia foi feita por uma versão mais nova do Crivo. Nada foi alterado.",
  "no-model": "O classificador ainda não carregou. Tente de novo quando ele estiver pronto.",
  NotAllowedError: "O navegador não deu permissão.",
  "not-saved":
    "O navegador está sem espaço ou não deixa guardar dados. Ela vale só até a página ser fechada.",
  "page-incomplete": "Uma parte da página não carregou. Verifique a conexão e tente de novo.",
  // The readers' wasm stops with this when it runs out of memory.
  RuntimeError: "O arquivo é pesado demais para o navegador, ou está danificado.",
  NotFoundError: "O arquivo mudou de lugar ou foi apagado.",
  NotReadableError:
    "O navegador não conseguiu abri-lo. Feche-o em outros programas e tente de novo.",
};

const UNPACK = "Descompacte-o e abra os arquivos de dentro.";

/** What an unsupported file really is. */
const FORMATS: Record<string, string> = {
  rar: `É um arquivo RAR. ${UNPACK}`,
  "7z": `É um arquivo 7z. ${UNPACK}`,
  image: "É uma imagem. Passe-a por um OCR ou digite o objeto.",
  presentation: "É uma apresentação. Salve como PDF.",
  xml: "É um arquivo XML. Salve como XLSX, CSV, DOCX ou TXT.",
};

/** Why something failed, in Portuguese. */
export function explain(error: unknown): string {
  const { code, name, line, format, pages } = (error ?? {}) as Partial<FileError>;
  if (code === "file-scanned" && pages) {
    return `O texto deste PDF não traz o objeto, que deve estar nas páginas digitalizadas (só imagens): ${listed(pages)} Passe-o por um OCR ou digite o objeto.`;
  }
  const cause = FORMATS[format ?? ""] ?? CAUSES[code ?? ""] ?? CAUSES[name ?? ""];
  return cause?.replace("{line}", formatInteger(line ?? 0)) ?? describeError(error, "pt");
}
