import { describeError } from "../parts/errors";
import { type Lang, summarize } from "../parts/wording";
import type { State } from "./answerer";

const pt = {
  label: "Objeto ou texto do edital",
  placeholder: "Ex.: Aquisição de pneus para a frota municipal",
  hint: "A análise é feita no seu navegador.",
  cut: "O texto é longo, e o campo mostra só o começo e o fim.",
  loading: "Carregando o classificador…",
  working: "Analisando o texto…",
  retry: "Tentar de novo",

  area: "Área",
  search: "Buscar área ou ramo",
  noNotice: "Não parece um aviso. Busque a área",
  failed: "O classificador falhou",
  suggested: "Sugestão",
  unsure: "Confira",
  chosen: "Escolhida",
  confirm: "Confirmar",
  undo: "Desfazer",
  or: "ou",
  likely: "Mais prováveis",
  nothingFound: "Nada encontrado. Tente outra palavra.",
  extras: "Ramos e outras áreas",
  add: "Adicionar ramo ou área",
  remove: "Remover",

  missing: "Informe o objeto do edital.",
  rewrite: "Descreva o objeto ou escolha a área.",
  unconfirmed: "Confirme a área sugerida ou escolha outra.",
  early: "A análise ainda não terminou. Aguarde um instante e envie de novo.",
};

const en: typeof pt = {
  label: "The notice or its objeto, in Portuguese",
  placeholder: "E.g. Aquisição de pneus para a frota municipal",
  hint: "The analysis runs in your browser.",
  cut: "The text is long, so the field shows only its opening and its end.",
  loading: "Loading the classifier…",
  working: "Reading the text…",
  retry: "Try again",

  area: "Area",
  search: "Search areas and lines of trade",
  noNotice: "Not a notice. Search for the area",
  failed: "The classifier failed",
  suggested: "Suggested",
  unsure: "Check",
  chosen: "Chosen",
  confirm: "Confirm",
  undo: "Undo",
  or: "or",
  likely: "Likeliest",
  nothingFound: "Nothing found. Try another word, in Portuguese.",
  extras: "Lines of trade and further areas",
  add: "Add a line of trade or an area",
  remove: "Remove",

  missing: "Enter the notice's objeto.",
  rewrite: "Describe what is bought, or choose the area.",
  unconfirmed: "Confirm the suggested area, or choose another.",
  early: "The analysis has not finished. Wait a moment and send again.",
};

export const WORDS = { pt, en };

/** A state in one line. */
export function messageFor(state: State, lang: Lang): string {
  if (state.kind === "answer") return summarize(state.result, lang);
  if (state.kind === "error") return describeError(state.error, lang);
  return state.kind === "empty" ? "" : WORDS[lang][state.kind];
}
