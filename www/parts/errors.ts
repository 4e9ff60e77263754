import type { CrivoErrorCode } from "../api/errors";
import type { Lang } from "./wording";

const REASONS: Record<Lang, Record<CrivoErrorCode | "unknown", string>> = {
  pt: {
    "not-found": "Um arquivo do classificador não foi encontrado no servidor.",
    "download-failed": "Não foi possível baixar o classificador. Verifique a conexão.",
    "wasm-html": "O servidor enviou uma página no lugar do classificador.",
    "wasm-invalid": "O arquivo do classificador está danificado ou é de outra versão.",
    "wasm-blocked":
      "O navegador ou a política de segurança deste site bloqueia o WebAssembly, de que o classificador precisa.",
    "bundle-html": "No lugar do modelo veio uma página da web.",
    "bundle-foreign": "Este arquivo não é um modelo do Crivo.",
    "bundle-truncated": "O arquivo do modelo está incompleto.",
    "bundle-corrupt": "O arquivo do modelo está danificado.",
    "bundle-newer": "Este modelo foi criado por uma versão mais nova do Crivo.",
    "bundle-unsupported":
      "Este tipo de modelo só funciona na linha de comando. No navegador, use um modelo svm ou mlp.",
    "out-of-memory": "Falta memória para o classificador. Feche outras abas e tente de novo.",
    "text-too-long": "O texto passa do limite de 10 milhões de caracteres. Cole apenas o objeto.",
    "invalid-argument": "O classificador recebeu uma configuração inválida.",
    disposed: "O classificador foi encerrado. Recarregue a página.",
    "worker-failed": "O classificador não iniciou ou parou de responder. Recarregue a página.",
    unknown: "Ocorreu um erro inesperado.",
  },
  en: {
    "not-found": "One of the classifier's files was not found on the server.",
    "download-failed": "The classifier could not be downloaded. Check your connection.",
    "wasm-html": "The server sent a web page in place of the classifier.",
    "wasm-invalid": "The classifier's file is damaged or belongs to another version.",
    "wasm-blocked":
      "The browser or this site's security policy blocks WebAssembly, which the classifier needs.",
    "bundle-html": "A web page came in place of the model.",
    "bundle-foreign": "This file is not a Crivo model.",
    "bundle-truncated": "The model's file is incomplete.",
    "bundle-corrupt": "The model's file is damaged.",
    "bundle-newer": "This model was made by a newer version of Crivo.",
    "bundle-unsupported":
      "This kind of model runs only on the command line. In a browser, use an svm or mlp model.",
    "out-of-memory": "The classifier ran out of memory. Close other tabs and try again.",
    "text-too-long": "The text is over the limit of 10 million characters. Paste only the objeto.",
    "invalid-argument": "The classifier was given an invalid setting.",
    disposed: "The classifier was shut down. Reload the page.",
    "worker-failed": "The classifier did not start, or has stopped. Reload the page.",
    unknown: "Something unexpected went wrong.",
  },
};

/** What went wrong, for the person using the page, with the address at fault if there is one. */
export function describeError(error: unknown, lang: Lang): string {
  const { code = "", url = "" } = (error ?? {}) as { code?: string; url?: string };
  const reasons = REASONS[lang];
  const reason = Object.hasOwn(reasons, code) ? reasons[code as CrivoErrorCode] : reasons.unknown;
  const address = lang === "pt" ? "Endereço" : "Address";
  return /^https?:/.test(url) ? `${reason} ${address}: ${url}` : reason;
}
