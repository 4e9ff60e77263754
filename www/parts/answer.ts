import type { Area, Classification, Ranked } from "../engine/types";
import { type Attributes, type Child, h } from "./dom";
import { matchInterests } from "./interests";
import { highlightPassage } from "./passage";
import { confidenceInWords, type Lang, percent } from "./wording";

interface AnswerContext {
  /** The string that was classified, which the result's offsets index. */
  text: string;
  areas: readonly Area[];
  lang: Lang;
  /** Ids of the areas that the reader serves. With none, no verdict is shown. */
  interests?: readonly string[] | undefined;
}

const pt = {
  area: "Área",
  likeliestArea: "Área mais provável",
  sector: "Setor",
  group: "Grupo",
  track: (times: number) => `Respostas como esta acertam cerca de ${times} vezes em 100.`,
  reviewTitle: "Vale conferir.",
  review: "Não há segurança suficiente nesta resposta. Leia o objeto antes de decidir.",
  also: "Também inclui",
  runnersUp: "Outras possibilidades",
  passage: "Trecho classificado",
  passageFound: "Objeto encontrado no documento",
  evidence: "Em destaque, as palavras que mais pesaram na resposta.",
  verdict: {
    main: "É para você",
    also: "Tem itens para você",
    maybe: "Pode ser para você",
    none: "Fora das suas áreas",
  },
};

const en: typeof pt = {
  area: "Area",
  likeliestArea: "Likeliest area",
  sector: "Sector",
  group: "Group",
  track: (times) => `Answers like this one are right about ${times} times in 100.`,
  reviewTitle: "Worth checking.",
  review: "This answer is not sure enough. Read the notice before you decide.",
  also: "Also includes",
  runnersUp: "Other possibilities",
  passage: "Passage classified",
  passageFound: "Passage found in the document",
  evidence: "The highlighted words weighed most in the answer.",
  verdict: {
    main: "This is for you",
    also: "Part of this is for you",
    maybe: "This may be for you",
    none: "Outside your areas",
  },
};

const WORDS = { pt, en };

/** One answer in full. It holds no headings, so it fits anywhere in a document's outline. */
export function renderAnswer(result: Classification, context: AnswerContext): HTMLElement {
  const attributes = {
    ...part("answer"),
    lang: context.lang === "pt" ? "pt-BR" : "en",
    "data-area": result.area,
    "data-review": result.review,
  };
  return h(
    "div",
    attributes,
    headline(result, context),
    confidence(result, context),
    result.review && reviewNotice(context),
    furtherAreas(result, context),
    runnersUp(result, context),
    passage(result, context),
  );
}

/** A piece that answer.css styles. */
function piece(name: string): Attributes {
  return { class: `crivo-${name}` };
}

/** A piece that hosts may style too. Its name is public: docs/embedding.md lists it. */
function part(name: string): Attributes {
  return { ...piece(name), part: name };
}

function section(name: string, label: string, ...content: Child[]): HTMLElement {
  return h("div", part(name), h("p", piece("label"), label), content);
}

function headline(result: Classification, context: AnswerContext): HTMLElement {
  const words = WORDS[context.lang];
  const sector = context.areas.find(({ area }) => area === result.area)?.sector;
  const facts = [
    sector && h("span", piece("sector"), `${words.sector}: ${sector} `),
    result.group && h("span", piece("group"), `${words.group}: ${result.group}`),
  ];
  return h(
    "div",
    piece("headline"),
    h("p", piece("label"), result.review ? words.likeliestArea : words.area),
    h("p", part("area"), result.name),
    facts.some(Boolean) && h("p", part("facts"), facts),
    verdict(result, context),
  );
}

function verdict(result: Classification, { interests = [], lang }: AnswerContext): Child {
  if (interests.length === 0) return null;
  const match = matchInterests(result, interests);
  const shown = match === "main" && result.review ? "maybe" : match;
  return h("p", { ...part("verdict"), "data-match": shown }, WORDS[lang].verdict[shown]);
}

function confidence(result: Classification, { lang }: AnswerContext): HTMLElement {
  const times = Math.min(99, Math.round(result.confidence * 100));
  return h(
    "div",
    part("confidence"),
    gauge(confidenceInWords(result, lang), result.confidence),
    !result.review && h("p", piece("note"), WORDS[lang].track(times)),
  );
}

function gauge(label: string, probability: number): HTMLElement {
  const bar = h("span", { ...piece("bar"), "aria-hidden": "true" });
  // A strict CSP forbids a style attribute but allows this.
  bar.style.setProperty("--_share", probability.toFixed(3));
  const figure = h("span", piece("percent"), percent(probability));
  return h("div", piece("gauge"), h("span", {}, label), " ", figure, bar);
}

function reviewNotice({ lang }: AnswerContext): HTMLElement {
  const words = WORDS[lang];
  return h("p", part("review"), h("strong", {}, words.reviewTitle), " ", words.review);
}

function furtherAreas({ also }: Classification, { areas, lang }: AnswerContext): Child {
  const nameOf = (id: string) => areas.find(({ area }) => area === id)?.name ?? id;
  const items = also.map((id) => h("li", piece("chip"), nameOf(id)));
  return also.length > 0 && section("also", WORDS[lang].also, h("ul", {}, items));
}

function runnersUp(result: Classification, { lang }: AnswerContext): Child {
  const item = (other: Ranked) => h("li", piece("runner-up"), gauge(other.name, other.probability));
  const items = result.ranking.filter(({ area }) => area !== result.area).map(item);
  return items.length > 0 && section("ranking", WORDS[lang].runnersUp, h("ol", {}, items));
}

function passage(result: Classification, { text, lang }: AnswerContext): Child {
  const { start, end } = result.objeto;
  if (start >= end) return null;
  const words = WORDS[lang];
  const foundInDocument = !result.review && (end - start) * 2 < text.length && text.length > 500;
  return section(
    "objeto",
    foundInDocument ? words.passageFound : words.passage,
    h("blockquote", part("passage"), highlightPassage(result, text)),
    Boolean(result.evidence?.length) && h("p", piece("note"), words.evidence),
  );
}
