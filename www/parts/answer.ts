import type { Area, Classification, Ranked } from "../engine/types";
import { type Attributes, type Child, h } from "./dom";
import { highlightPassage } from "./passage";
import {
  confidenceHolds,
  confidenceInWords,
  groupName,
  type Lang,
  NO_NOTICE,
  percent,
} from "./wording";

/** Whether a notice is for the reader. `also` is a yes for something other than its main area. */
export type Level = "yes" | "also" | "maybe" | "none";

interface AnswerContext {
  /** The string that was classified, which the result's offsets index. */
  text: string;
  areas: readonly Area[];
  lang: Lang;
  /** With none, no verdict is shown. */
  level?: Level | undefined;
  /** Draws each alternative as a button, whose `value` is its area. */
  pickable?: boolean;
}

/** An area less likely than this is no alternative. */
const LEAST_ALTERNATIVE = 0.01;

const pt = {
  area: "Área",
  likeliestArea: "Área mais provável",
  sector: "Setor",
  group: "Grupo",
  track: (times: number) => `Respostas como esta acertam cerca de ${times} vezes em 100.`,
  reviewTitle: "Vale conferir.",
  outside: "Fora destas categorias.",
  review: "Não há segurança suficiente nesta resposta. Leia o objeto antes de decidir.",
  noNotice: "Use o objeto, a frase que diz o que será comprado ou contratado, ou o edital inteiro.",
  niches: (count: number): string => (count === 1 ? "Ramo" : "Ramos"),
  also: "Também inclui",
  pick: "Usar",
  runnersUp: "Outras possibilidades",
  passage: "Trecho classificado",
  passageFound: "Objeto encontrado no documento",
  evidence: "Em destaque, as palavras que mais pesaram na resposta.",
  verdict: {
    yes: "É para você",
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
  outside: "Outside these categories.",
  review: "This answer is not sure enough. Read the notice before you decide.",
  noNotice: "Use the objeto, the sentence that says what is bought, or the whole edital.",
  niches: (count) => (count === 1 ? "Line of trade" : "Lines of trade"),
  also: "Also includes",
  pick: "Use",
  runnersUp: "Other possibilities",
  passage: "Passage classified",
  passageFound: "Passage found in the document",
  evidence: "The highlighted words weighed most in the answer.",
  verdict: {
    yes: "This is for you",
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
    "data-review": result.review,
  };
  if (!result.notice) return h("div", attributes, noNotice(context));
  return h(
    "div",
    { ...attributes, "data-area": result.area },
    headline(result, context),
    confidenceHolds(result) && confidence(result, context),
    result.review && reviewNotice(result, context),
    niches(result, context),
    furtherAreas(result, context),
    runnersUp(result, context),
    passage(result, context),
  );
}

/** The other areas that are likely enough to offer, best first. */
export function alternatives(result: Classification): Ranked[] {
  return result.ranking.filter(
    ({ area, probability }) => area !== result.area && probability >= LEAST_ALTERNATIVE,
  );
}

/** A piece that answer.css styles. */
function piece(name: string): Attributes {
  return { class: `crivo-${name}` };
}

/** A piece that hosts may style too. Its name is public: docs/element.md lists it. */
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
    result.group && h("span", piece("group"), `${words.group}: ${groupName(result.group)}`),
  ];
  return h(
    "div",
    piece("headline"),
    h("p", piece("label"), result.review ? words.likeliestArea : words.area),
    h("p", part("area"), result.name),
    facts.some(Boolean) && h("p", part("facts"), facts),
    verdict(context),
  );
}

function verdict({ level, lang }: AnswerContext): Child {
  if (!level) return null;
  const attributes = { ...part("verdict"), "data-match": level === "yes" ? "main" : level };
  return h("p", attributes, WORDS[lang].verdict[level]);
}

function niches({ niches }: Classification, { lang }: AnswerContext): Child {
  const items = niches.map(({ niche, name, probability }) => {
    const figure = h("span", piece("percent"), percent(probability));
    return h("li", { ...part("niche"), "data-niche": niche }, name, " ", figure);
  });
  const label = WORDS[lang].niches(items.length);
  return items.length > 0 && section("niches", label, h("ul", {}, items));
}

function noNotice({ lang }: AnswerContext): HTMLElement {
  const title = h("strong", part("no-notice"), NO_NOTICE[lang]);
  return h("p", part("review"), title, " ", WORDS[lang].noNotice);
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
  return h("span", piece("gauge"), h("span", {}, label), " ", figure, bar);
}

function reviewNotice({ outside }: Classification, { lang }: AnswerContext): HTMLElement {
  const words = WORDS[lang];
  const title = h("strong", {}, outside ? words.outside : words.reviewTitle);
  return h("p", part("review"), title, " ", words.review);
}

function furtherAreas({ also }: Classification, { areas, lang }: AnswerContext): Child {
  const nameOf = (id: string) => areas.find(({ area }) => area === id)?.name ?? id;
  const items = also.map((id) => h("li", piece("chip"), nameOf(id)));
  return also.length > 0 && section("also", WORDS[lang].also, h("ul", {}, items));
}

function runnersUp(result: Classification, { lang, pickable }: AnswerContext): Child {
  const items = alternatives(result).map(({ area, name, probability }) => {
    const content = gauge(name, probability);
    if (!pickable) return h("li", piece("runner-up"), content);
    const attributes = { ...part("alternative"), type: "button", value: area };
    const action = h("span", piece("action"), WORDS[lang].pick);
    return h("li", piece("runner-up"), h("button", attributes, content, " ", action));
  });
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
