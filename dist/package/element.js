// www/element/models.ts
import { load } from "./index.js";
var loaded = /* @__PURE__ */ new Map();
function sharedClassifier(model, wasm) {
  const sources = { model: resolve(model), wasm: resolve(wasm) };
  const key = JSON.stringify(sources);
  let classifier = loaded.get(key);
  if (!classifier) {
    classifier = load(sources);
    loaded.set(key, classifier);
    classifier.catch(() => loaded.delete(key));
  }
  return classifier;
}
function resolve(url) {
  if (!url) return void 0;
  return URL.canParse(url, document.baseURI) ? new URL(url, document.baseURI).href : url;
}

// www/element/settings.ts
var Base = globalThis.HTMLElement ?? class {
};
var Settings = class extends Base {
  /** The id of the host's own field, to be read in place of the built-in one. */
  get htmlFor() {
    return this.getAttribute("for") ?? "";
  }
  set htmlFor(id) {
    this.#reflect("for", id);
  }
  /** The name under which a form submits the area. */
  get name() {
    return this.getAttribute("name") ?? "";
  }
  set name(name) {
    this.#reflect("name", name);
  }
  /** The URL of a `.crivo` bundle. Empty for the package's own. */
  get model() {
    return this.getAttribute("model") ?? "";
  }
  set model(url) {
    this.#reflect("model", url);
  }
  /** The URL of `engine.wasm`. Empty for the package's own. */
  get wasm() {
    return this.getAttribute("wasm") ?? "";
  }
  set wasm(url) {
    this.#reflect("wasm", url);
  }
  /** How many areas are shown, the best one included. As in HTML, a bad value gives the default. */
  get top() {
    const top = Number.parseInt(this.getAttribute("top") ?? "", 10);
    return top >= 1 ? top : 3;
  }
  set top(top) {
    this.#reflect("top", top);
  }
  /** Confidence under which an answer needs review. Undefined for the model's own. */
  get threshold() {
    const threshold = Number(this.getAttribute("threshold")?.replace(",", ".") || Number.NaN);
    return threshold >= 0 && threshold <= 1 ? threshold : void 0;
  }
  set threshold(threshold) {
    this.#reflect("threshold", threshold);
  }
  /** Ids of the reader's areas. Spaces part them, or commas where an id may hold a space. */
  get interests() {
    const list = this.getAttribute("interests") ?? "";
    const ids = list.split(list.includes(",") ? "," : /\s/);
    return ids.map((id) => id.trim()).filter(Boolean);
  }
  set interests(ids) {
    this.#reflect("interests", Array.isArray(ids) ? ids.map((id) => `${id},`).join(" ") : ids);
  }
  /** Whether a form refuses to be sent without an area. */
  get required() {
    return this.hasAttribute("required");
  }
  set required(required) {
    this.toggleAttribute("required", Boolean(required));
  }
  get disabled() {
    return this.hasAttribute("disabled");
  }
  set disabled(disabled) {
    this.toggleAttribute("disabled", Boolean(disabled));
  }
  #reflect(attribute, value) {
    if (value == null) this.removeAttribute(attribute);
    else this.setAttribute(attribute, String(value));
  }
};

// www/element/submit.ts
var PATIENCE_MS = 1e4;
var held = /* @__PURE__ */ new WeakSet();
var released = /* @__PURE__ */ new WeakSet();
async function holdSubmit(event, ready) {
  const form = event.target;
  if (released.has(form)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  if (held.has(form)) return;
  held.add(form);
  const outcome = await Promise.race([ready, pause(PATIENCE_MS).then(() => "late")]);
  await pause(0);
  held.delete(form);
  if (outcome === "late") released.add(form);
  form.requestSubmit(event.submitter?.isConnected ? event.submitter : null);
  released.delete(form);
}
function pause(milliseconds) {
  return new Promise((resolve2) => setTimeout(resolve2, milliseconds));
}

// www/parts/dom.ts
function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value == null) continue;
    element.setAttribute(name, value === true ? "" : String(value));
  }
  for (const child of children.flat()) {
    if (child) element.append(child);
  }
  return element;
}

// www/parts/interests.ts
var PLAUSIBLE = 0.1;
function matchInterests(result, interests) {
  if (isAmong(result, interests)) return interests.includes(result.area) ? "main" : "also";
  const close = result.ranking.some(
    (one) => interests.includes(one.area) && one.probability >= PLAUSIBLE
  );
  return result.review && close ? "maybe" : "none";
}
function isAmong(answer, areas) {
  return areas.includes(answer.area) || answer.also.some((area) => areas.includes(area));
}

// www/parts/passage.ts
var LONGEST = 3e3;
function highlightPassage(result, text) {
  const { objeto, evidence = [] } = result;
  const end = Math.min(objeto.end, objeto.start + LONGEST);
  const heaviest = evidence.reduce((most, span) => Math.max(most, span.weight), 0);
  const pieces = [];
  let at = objeto.start;
  for (const span of evidence) {
    const [from, to] = [Math.max(span.start, at), Math.min(span.end, end)];
    if (from >= to) continue;
    const strong = span.weight >= heaviest / 2;
    const mark = h("mark", { part: "evidence", "data-strong": strong }, text.slice(from, to));
    pieces.push(text.slice(at, from), mark);
    at = to;
  }
  return [...pieces, text.slice(at, end), end < objeto.end && "\u2026"];
}

// www/parts/wording.ts
var LEVELS = {
  pt: {
    "very-high": "Confian\xE7a muito alta",
    high: "Confian\xE7a alta",
    moderate: "Confian\xE7a moderada",
    unsure: "Confian\xE7a insuficiente",
    low: "Confian\xE7a baixa"
  },
  en: {
    "very-high": "Very high confidence",
    high: "High confidence",
    moderate: "Moderate confidence",
    unsure: "Not confident enough",
    low: "Low confidence"
  }
};
function confidenceLevel({ confidence: confidence2, review }) {
  if (confidence2 < 0.5) return "low";
  if (review) return "unsure";
  if (confidence2 < 0.8) return "moderate";
  return confidence2 < 0.95 ? "high" : "very-high";
}
function confidenceInWords(result, lang) {
  return LEVELS[lang][confidenceLevel(result)];
}
function percent(probability) {
  const whole = Math.round(probability * 100);
  if (whole > 99) return ">99%";
  return whole < 1 ? "<1%" : `${whole}%`;
}
function summarize(result, lang) {
  return `${result.name}. ${confidenceInWords(result, lang)}, ${percent(result.confidence)}.`;
}

// www/parts/answer.ts
var pt = {
  area: "\xC1rea",
  likeliestArea: "\xC1rea mais prov\xE1vel",
  sector: "Setor",
  group: "Grupo",
  track: (times) => `Respostas como esta acertam cerca de ${times} vezes em 100.`,
  reviewTitle: "Vale conferir.",
  review: "N\xE3o h\xE1 seguran\xE7a suficiente nesta resposta. Leia o objeto antes de decidir.",
  also: "Tamb\xE9m inclui",
  runnersUp: "Outras possibilidades",
  passage: "Trecho classificado",
  passageFound: "Objeto encontrado no documento",
  evidence: "Em destaque, as palavras que mais pesaram na resposta.",
  verdict: {
    main: "\xC9 para voc\xEA",
    also: "Tem itens para voc\xEA",
    maybe: "Pode ser para voc\xEA",
    none: "Fora das suas \xE1reas"
  }
};
var en = {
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
    none: "Outside your areas"
  }
};
var WORDS = { pt, en };
function renderAnswer(result, context) {
  const attributes = {
    ...part("answer"),
    lang: context.lang === "pt" ? "pt-BR" : "en",
    "data-area": result.area,
    "data-review": result.review
  };
  return h(
    "div",
    attributes,
    headline(result, context),
    confidence(result, context),
    result.review && reviewNotice(context),
    furtherAreas(result, context),
    runnersUp(result, context),
    passage(result, context)
  );
}
function piece(name) {
  return { class: `crivo-${name}` };
}
function part(name) {
  return { ...piece(name), part: name };
}
function section(name, label, ...content) {
  return h("div", part(name), h("p", piece("label"), label), content);
}
function headline(result, context) {
  const words = WORDS[context.lang];
  const sector = context.areas.find(({ area }) => area === result.area)?.sector;
  const facts = [
    sector && h("span", piece("sector"), `${words.sector}: ${sector} `),
    result.group && h("span", piece("group"), `${words.group}: ${result.group}`)
  ];
  return h(
    "div",
    piece("headline"),
    h("p", piece("label"), result.review ? words.likeliestArea : words.area),
    h("p", part("area"), result.name),
    facts.some(Boolean) && h("p", part("facts"), facts),
    verdict(result, context)
  );
}
function verdict(result, { interests = [], lang }) {
  if (interests.length === 0) return null;
  const match = matchInterests(result, interests);
  const shown = match === "main" && result.review ? "maybe" : match;
  return h("p", { ...part("verdict"), "data-match": shown }, WORDS[lang].verdict[shown]);
}
function confidence(result, { lang }) {
  const times = Math.min(99, Math.round(result.confidence * 100));
  return h(
    "div",
    part("confidence"),
    gauge(confidenceInWords(result, lang), result.confidence),
    !result.review && h("p", piece("note"), WORDS[lang].track(times))
  );
}
function gauge(label, probability) {
  const bar = h("span", { ...piece("bar"), "aria-hidden": "true" });
  bar.style.setProperty("--_share", probability.toFixed(3));
  const figure = h("span", piece("percent"), percent(probability));
  return h("div", piece("gauge"), h("span", {}, label), " ", figure, bar);
}
function reviewNotice({ lang }) {
  const words = WORDS[lang];
  return h("p", part("review"), h("strong", {}, words.reviewTitle), " ", words.review);
}
function furtherAreas({ also }, { areas, lang }) {
  const nameOf = (id) => areas.find(({ area }) => area === id)?.name ?? id;
  const items = also.map((id) => h("li", piece("chip"), nameOf(id)));
  return also.length > 0 && section("also", WORDS[lang].also, h("ul", {}, items));
}
function runnersUp(result, { lang }) {
  const item = (other) => h("li", piece("runner-up"), gauge(other.name, other.probability));
  const items = result.ranking.filter(({ area }) => area !== result.area).map(item);
  return items.length > 0 && section("ranking", WORDS[lang].runnersUp, h("ol", {}, items));
}
function passage(result, { text, lang }) {
  const { start, end } = result.objeto;
  if (start >= end) return null;
  const words = WORDS[lang];
  const foundInDocument = !result.review && (end - start) * 2 < text.length && text.length > 500;
  return section(
    "objeto",
    foundInDocument ? words.passageFound : words.passage,
    h("blockquote", part("passage"), highlightPassage(result, text)),
    Boolean(result.evidence?.length) && h("p", piece("note"), words.evidence)
  );
}

// www/parts/errors.ts
var REASONS = {
  pt: {
    "not-found": "Um arquivo do classificador n\xE3o foi encontrado no servidor.",
    "download-failed": "N\xE3o foi poss\xEDvel baixar o classificador. Verifique a conex\xE3o.",
    "wasm-html": "O servidor enviou uma p\xE1gina no lugar do classificador.",
    "wasm-invalid": "O arquivo do classificador est\xE1 danificado ou \xE9 de outra vers\xE3o.",
    "wasm-blocked": "O navegador ou a pol\xEDtica de seguran\xE7a deste site bloqueia o WebAssembly, de que o classificador precisa.",
    "bundle-html": "No lugar do modelo veio uma p\xE1gina da web.",
    "bundle-foreign": "Este arquivo n\xE3o \xE9 um modelo do Crivo.",
    "bundle-truncated": "O arquivo do modelo est\xE1 incompleto.",
    "bundle-corrupt": "O arquivo do modelo est\xE1 danificado.",
    "bundle-newer": "Este modelo foi criado por uma vers\xE3o mais nova do Crivo.",
    "bundle-unsupported": "Este tipo de modelo s\xF3 funciona na linha de comando. No navegador, use um modelo svm ou mlp.",
    "text-too-long": "O texto passa do limite de 10 milh\xF5es de caracteres. Cole apenas o objeto.",
    "invalid-argument": "O classificador recebeu uma configura\xE7\xE3o inv\xE1lida.",
    disposed: "O classificador foi encerrado. Recarregue a p\xE1gina.",
    "worker-failed": "O classificador n\xE3o iniciou ou parou de responder. Recarregue a p\xE1gina.",
    unknown: "Ocorreu um erro inesperado."
  },
  en: {
    "not-found": "One of the classifier's files was not found on the server.",
    "download-failed": "The classifier could not be downloaded. Check your connection.",
    "wasm-html": "The server sent a web page in place of the classifier.",
    "wasm-invalid": "The classifier's file is damaged or belongs to another version.",
    "wasm-blocked": "The browser or this site's security policy blocks WebAssembly, which the classifier needs.",
    "bundle-html": "A web page came in place of the model.",
    "bundle-foreign": "This file is not a Crivo model.",
    "bundle-truncated": "The model's file is incomplete.",
    "bundle-corrupt": "The model's file is damaged.",
    "bundle-newer": "This model was made by a newer version of Crivo.",
    "bundle-unsupported": "This kind of model runs only on the command line. In a browser, use an svm or mlp model.",
    "text-too-long": "The text is over the limit of 10 million characters. Paste only the objeto.",
    "invalid-argument": "The classifier was given an invalid setting.",
    disposed: "The classifier was shut down. Reload the page.",
    "worker-failed": "The classifier did not start, or has stopped. Reload the page.",
    unknown: "Something unexpected went wrong."
  }
};
function describeError(error, lang) {
  const { code = "", url = "" } = error ?? {};
  const reasons = REASONS[lang];
  const reason = Object.hasOwn(reasons, code) ? reasons[code] : reasons.unknown;
  const address = lang === "pt" ? "Endere\xE7o" : "Address";
  return /^https?:/.test(url) ? `${reason} ${address}: ${url}` : reason;
}

// www/parts/text-box.ts
var LONGEST2 = 3e5;
var OPENING = 3e3;
var TextBox = class {
  #box;
  #held;
  /** `onEdit` is called when the user changes the text. An edit applies to what the box shows. */
  constructor(box, onEdit) {
    this.#box = box;
    box.addEventListener("input", () => {
      this.#held = void 0;
      onEdit();
    });
    box.addEventListener("paste", (event) => {
      const pasted = event.clipboardData?.getData("text/plain") ?? "";
      if (pasted.length <= LONGEST2) return;
      event.preventDefault();
      this.text = pasted;
      onEdit();
    });
  }
  get text() {
    return this.#held ?? this.#box.value;
  }
  set text(text) {
    this.#held = text.length > LONGEST2 ? text : void 0;
    this.#box.value = this.#held ? `${text.slice(0, OPENING)} [\u2026]` : text;
  }
  /** Whether the box shows only the opening of the text. */
  get isCut() {
    return this.#held !== void 0;
  }
};

// www/element/element.css?inline
var element_default = ':host,.crivo-answer{--_text: var(--crivo-text, light-dark(#1b2826, #e6edeb));--_muted: var(--crivo-muted, light-dark(#556461, #a2b2ae));--_background: var(--crivo-background, light-dark(#ffffff, #17201f));--_surface: var(--crivo-surface, light-dark(#f3f6f5, #212c2a));--_border: var(--crivo-border, light-dark(#dae2df, #35433f));--_accent: var(--crivo-accent, light-dark(#0b6b5c, #62d0b9));--_warning: var(--crivo-warning, light-dark(#855000, #f0bf6b));--_error: var(--crivo-error, light-dark(#a8271d, #ffa59b));--_highlight: var(--crivo-highlight, light-dark(#fbe49a, #63521a));--_radius: var(--crivo-radius, .625em)}.crivo-answer{--_tone: var(--_accent);display:grid;grid-template-columns:minmax(0,1fr);gap:1.25em;color:var(--_text);line-height:1.5;overflow-wrap:anywhere}.crivo-answer[data-review]{--_tone: var(--_warning)}.crivo-answer :where(p,ul,ol,blockquote){margin:0;padding:0;list-style:none}.crivo-answer .crivo-label{margin-bottom:.5em;color:var(--_muted);font-size:.75em;font-weight:600;letter-spacing:.06em;text-transform:uppercase}.crivo-answer .crivo-area{font-size:1.5em;font-weight:650;letter-spacing:-.015em;line-height:1.2;text-wrap:balance}.crivo-answer :is(.crivo-facts,.crivo-note){margin-top:.5em;color:var(--_muted);font-size:.8125em}.crivo-facts{display:flex;flex-wrap:wrap;column-gap:1.25em}.crivo-answer .crivo-verdict{--_tone: var(--_accent);display:inline-flex;align-items:center;gap:.5em;margin-top:.875em;padding:.3em .9em;border:1px solid color-mix(in srgb,var(--_tone) 35%,transparent);border-radius:2em;background:color-mix(in srgb,var(--_tone) 9%,transparent);color:var(--_tone);font-size:.875em;font-weight:600}.crivo-answer .crivo-verdict[data-match=maybe]{--_tone: var(--_warning)}.crivo-answer .crivo-verdict[data-match=none]{--_tone: var(--_muted)}.crivo-verdict:is([data-match=main],[data-match=also]):before{content:"";width:.3em;height:.6em;border:solid;border-width:0 2px 2px 0;transform:translateY(-.1em) rotate(45deg)}.crivo-gauge{display:grid;grid-template-columns:minmax(0,1fr) auto;align-items:baseline;gap:.3em 1em}.crivo-percent{font-variant-numeric:tabular-nums}.crivo-bar{grid-column:1 / -1;height:.5em;overflow:hidden;border-radius:1em;background:color-mix(in srgb,var(--_border) 70%,transparent)}.crivo-bar:before{content:"";display:block;width:calc(var(--_share) * 100%);height:100%;border-radius:inherit;background:var(--_tone)}.crivo-confidence .crivo-gauge{color:var(--_tone);font-weight:600}.crivo-answer .crivo-review{padding:.75em 1em;border:1px solid color-mix(in srgb,var(--_warning) 30%,transparent);border-radius:var(--_radius);background:color-mix(in srgb,var(--_warning) 8%,transparent);font-size:.875em}.crivo-review strong{color:var(--_warning)}.crivo-also ul{display:flex;flex-wrap:wrap;gap:.5em}.crivo-chip{padding:.3em .8em;border:1px solid var(--_border);border-radius:var(--_radius);background:var(--_surface);font-size:.875em;font-weight:550}.crivo-ranking ol{--_tone: var(--_muted);display:grid;gap:.7em;font-size:.875em}.crivo-ranking .crivo-percent{color:var(--_muted)}.crivo-ranking .crivo-bar{height:.25em}.crivo-answer .crivo-passage{padding:.85em 1em;border-radius:var(--_radius);background:var(--_surface);font-size:.9375em;line-height:1.65}.crivo-passage mark{margin-inline:-.05em;padding:.1em .15em;border-radius:.25em;background:color-mix(in srgb,var(--_highlight) 50%,transparent);color:inherit;-webkit-box-decoration-break:clone;box-decoration-break:clone}.crivo-passage mark[data-strong]{background:var(--_highlight);font-weight:600}@media(forced-colors:active){.crivo-bar{outline:1px solid}.crivo-bar:before{background:Highlight;forced-color-adjust:none}}:host{display:block;font-family:var(--crivo-font, inherit)}:host([hidden]),[hidden]{display:none}*{box-sizing:border-box}p{margin:0}.frame{position:relative;color:var(--_text);line-height:1.5;text-align:start;outline:none}label{display:block;margin-bottom:.4em;font-weight:600}textarea{display:block;width:100%;padding:.75em .9em;border:1px solid color-mix(in srgb,var(--_muted) 75%,var(--_background));border-radius:var(--_radius);background:var(--_background);color:inherit;font:inherit;resize:vertical}textarea::placeholder{color:var(--_muted)}textarea:disabled{background:var(--_surface);color:var(--_muted)}:is(textarea,button):focus-visible{outline:2px solid var(--_accent);outline-offset:1px}[part=hint]{margin-top:.5em;color:var(--_muted);font-size:.8125em}[part=panel]{margin-top:.875em;padding:1.25em;border:1px solid var(--_border);border-radius:var(--_radius);background:var(--_background)}[part=loading]{display:flex;align-items:center;gap:.75em;color:var(--_muted)}[part=loading]:before{content:"";flex:none;width:1em;height:1em;border:2px solid var(--_border);border-top-color:var(--_accent);border-radius:50%}@media(prefers-reduced-motion:no-preference){[part=loading]:before{animation:turn .9s linear infinite}}@keyframes turn{to{rotate:1turn}}[part=error]{color:var(--_error);overflow-wrap:anywhere}button{margin-top:.75em;padding:.5em 1em;border:1px solid currentColor;border-radius:var(--_radius);background:none;color:var(--_accent);font:inherit;font-weight:600;cursor:pointer}.spoken{position:absolute;width:1px;height:1px;overflow:hidden;clip-path:inset(50%);white-space:nowrap}\n';

// www/element/view.ts
var pt2 = {
  label: "Objeto ou texto do edital",
  placeholder: "Ex.: Aquisi\xE7\xE3o de pneus para a frota municipal",
  hint: "A an\xE1lise \xE9 feita no seu navegador.",
  cut: "O texto \xE9 longo, e o campo mostra s\xF3 o come\xE7o.",
  loading: "Carregando o classificador\u2026",
  retry: "Tentar de novo",
  missing: "Informe o objeto do edital."
};
var en2 = {
  label: "The notice or its objeto, in Portuguese",
  placeholder: "E.g. Aquisi\xE7\xE3o de pneus para a frota municipal",
  hint: "The analysis runs in your browser.",
  cut: "The text is long, so the field shows only its opening.",
  loading: "Loading the classifier\u2026",
  retry: "Try again",
  missing: "Enter the notice's objeto."
};
var WORDS2 = { pt: pt2, en: en2 };
var ANNOUNCE_AFTER_MS = 600;
var sheet;
var View = class {
  input = h("textarea", { id: "text", part: "input", rows: 4, spellcheck: "false" });
  box;
  retry = h("button", { type: "button", part: "retry" });
  #label = h("label", { for: "text", part: "input-label" });
  #hint = h("p", { id: "hint", part: "hint" });
  #field = h("div", { part: "field" }, this.#label, this.input, this.#hint);
  #panel = h("div", { part: "panel", hidden: true });
  #status = h("p", { class: "spoken", role: "status" });
  frame = h("div", { class: "frame" }, this.#field, this.#panel, this.#status);
  #announcement;
  constructor(host, onEdit) {
    this.box = new TextBox(this.input, onEdit);
    if (!sheet) {
      sheet = new CSSStyleSheet();
      sheet.replaceSync(element_default);
    }
    const shadow = host.attachShadow({ mode: "open" });
    shadow.adoptedStyleSheets = [sheet];
    shadow.append(this.frame);
    this.input.setAttribute("aria-describedby", "hint");
  }
  render(state, appearance) {
    const words = WORDS2[appearance.lang];
    this.frame.lang = appearance.lang === "pt" ? "pt-BR" : "en";
    this.#field.hidden = !appearance.ownField;
    if (appearance.ownField) this.frame.removeAttribute("tabindex");
    else this.frame.tabIndex = -1;
    this.#label.textContent = appearance.label || words.label;
    this.input.placeholder = appearance.placeholder ?? words.placeholder;
    this.#hint.textContent = this.box.isCut ? words.cut : words.hint;
    this.retry.textContent = words.retry;
    const message = messageFor(state, appearance.lang);
    this.#panel.hidden = state.kind === "empty";
    this.#panel.replaceChildren(this.#content(state, appearance, message));
    clearTimeout(this.#announcement);
    this.#announcement = setTimeout(() => {
      const spoken = state.kind === "empty" ? "" : message;
      if (this.#status.textContent !== spoken) this.#status.textContent = spoken;
    }, ANNOUNCE_AFTER_MS);
  }
  #content(state, { lang, interests }, message) {
    switch (state.kind) {
      case "empty":
        return "";
      case "loading":
        return h("p", { part: "loading" }, message);
      case "answer":
        return renderAnswer(state.result, { ...state, lang, interests });
      case "error":
        return h("div", { part: "error" }, h("p", {}, message), state.canRetry && this.retry);
    }
  }
};
function messageFor(state, lang) {
  switch (state.kind) {
    case "empty":
      return WORDS2[lang].missing;
    case "loading":
      return WORDS2[lang].loading;
    case "answer":
      return summarize(state.result, lang);
    case "error":
      return describeError(state.error, lang);
  }
}

// www/element/crivo-edital.ts
var LONG_TEXT = 5e3;
var PAUSE_MS = 250;
var MODEL_ATTRIBUTES = ["model", "wasm"];
var ANSWER_ATTRIBUTES = ["for", "top", "threshold"];
var LOOK_ATTRIBUTES = ["lang", "label", "placeholder", "interests", "required"];
var CrivoEdital = class _CrivoEdital extends Settings {
  static formAssociated = true;
  static observedAttributes = [
    ...MODEL_ATTRIBUTES,
    ...ANSWER_ATTRIBUTES,
    ...LOOK_ATTRIBUTES
  ];
  #internals = this.attachInternals();
  #view = new View(this, () => this.#schedule());
  #state = { kind: "empty" };
  /** The text that the state answers, or undefined when it must be worked out again. */
  #answered;
  #model;
  #loading;
  #timer;
  #connection;
  constructor() {
    super();
    this.#view.input.addEventListener("focus", () => this.#preload());
    this.#view.retry.addEventListener("click", () => {
      this.focus();
      void this.refresh();
    });
    this.addEventListener("click", (event) => {
      if (event.composedPath()[0] === this && !this.htmlFor) this.focus();
    });
  }
  /** The text to classify. With `for`, this is the value of the host's field. */
  get text() {
    if (!this.htmlFor) return this.#view.box.text;
    const field = this.#field;
    if (!field) return "";
    return "value" in field ? String(field.value ?? "") : field.innerText;
  }
  set text(text) {
    const field = this.#field;
    if (!this.htmlFor) this.#view.box.text = String(text ?? "");
    else if (field && "value" in field) field.value = text ?? "";
    else if (field) field.textContent = text;
    this.#schedule();
  }
  /** The answer on show, or null. */
  get result() {
    return this.#state.kind === "answer" ? this.#state.result : null;
  }
  /** The area that a form would submit, or an empty string. */
  get value() {
    return this.result?.area ?? "";
  }
  get form() {
    return this.#internals.form;
  }
  /** Takes a form's id, because React sets a property in place of the attribute of its name. */
  set form(id) {
    if (id == null) this.removeAttribute("form");
    else this.setAttribute("form", id);
  }
  get validity() {
    return this.#internals.validity;
  }
  get validationMessage() {
    return this.#internals.validationMessage;
  }
  checkValidity() {
    return this.#internals.checkValidity();
  }
  reportValidity() {
    return this.#internals.reportValidity();
  }
  focus(options) {
    this.#field?.focus(options);
  }
  /**
   * Reads the text now, trying a failed model again, and resolves to `result`. Call it after a
   * script changes the host's field, which fires no event.
   */
  async refresh() {
    if (this.#model && "error" in this.#model) this.#forgetModel();
    this.#update();
    while (this.#state.kind === "loading" && this.#loading) await this.#loading;
    return this.result;
  }
  /** @internal */
  connectedCallback() {
    this.#adoptEarlyProperties();
    this.#connection = new AbortController();
    this.#listenToHost(this.#connection.signal);
    this.#render();
    this.#schedule();
  }
  /** @internal */
  disconnectedCallback() {
    this.#connection?.abort();
    clearTimeout(this.#timer);
  }
  /** @internal */
  attributeChangedCallback(name, before, now) {
    if (before === now) return;
    if (MODEL_ATTRIBUTES.includes(name)) this.#forgetModel();
    if (ANSWER_ATTRIBUTES.includes(name)) this.#answered = void 0;
    if (!this.isConnected) return;
    this.#render();
    this.#schedule();
  }
  /** @internal */
  formResetCallback() {
    this.#view.box.text = "";
    this.#schedule();
  }
  /** @internal */
  formDisabledCallback(disabled) {
    this.#view.input.disabled = disabled;
  }
  /** @internal */
  formStateRestoreCallback(text) {
    if (typeof text === "string" && !this.htmlFor) this.text = text;
  }
  get #field() {
    if (!this.htmlFor) return this.#view.input;
    return this.getRootNode().getElementById?.(this.htmlFor) ?? null;
  }
  /** A property set before the element was defined hides its accessor until it is set again. */
  #adoptEarlyProperties() {
    for (const [key, value] of Object.entries(this)) {
      if (key in _CrivoEdital.prototype && Reflect.deleteProperty(this, key)) {
        Reflect.set(this, key, value);
      }
    }
  }
  /** Listens at the root, because the host's field may come later or be replaced. */
  #listenToHost(signal) {
    const root = this.getRootNode();
    const options = { capture: true, signal };
    const onField = (act) => (event) => {
      if (this.htmlFor && this.#field?.contains(event.target)) act();
    };
    const schedule = () => this.#schedule();
    const preload = () => this.#preload();
    root.addEventListener("input", onField(schedule), options);
    root.addEventListener("change", onField(schedule), options);
    root.addEventListener("focusin", onField(preload), options);
    root.addEventListener("reset", schedule, options);
    root.addEventListener("DOMContentLoaded", schedule, options);
    root.addEventListener("submit", (event) => this.#beforeSubmit(event), options);
    window.addEventListener("pageshow", schedule, options);
  }
  /** A form is never sent with the area of an earlier text, nor too early to have one. */
  #beforeSubmit(event) {
    if (event.target !== this.form || !this.name || this.matches(":disabled")) return;
    this.#update();
    if (this.#state.kind === "loading") void holdSubmit(event, this.refresh());
  }
  /** Always a later task: a framework must see an input event before it hears of the result. */
  #schedule() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#update(), this.text.length > LONG_TEXT ? PAUSE_MS : 0);
  }
  #update() {
    clearTimeout(this.#timer);
    const { text } = this;
    if (!this.isConnected || text === this.#answered) return;
    const before = this.#state;
    const state = this.#stateFor(text);
    this.#state = state;
    this.#answered = state.kind === "loading" ? void 0 : text;
    this.#render();
    if (state.kind === "answer") this.#emit("crivo-result", state.result);
    else if (before.kind === "answer") this.#emit("crivo-clear", null);
    if (state.kind === "error" && !(before.kind === "error" && before.error === state.error)) {
      this.#emit("crivo-error", state.error);
    }
  }
  #stateFor(text) {
    if (!/\S/.test(text)) return { kind: "empty" };
    if (!this.#model) {
      this.#load();
      return { kind: "loading" };
    }
    if ("error" in this.#model) return { kind: "error", error: this.#model.error, canRetry: true };
    const { classifier } = this.#model;
    const { top, threshold } = this;
    try {
      const result = classifier.classify(text, { top, threshold, explain: true });
      return { kind: "answer", text, result, areas: classifier.areas };
    } catch (error) {
      return { kind: "error", error, canRetry: false };
    }
  }
  /** A failure here is silent: it is met again, and shown, once there is a text. */
  #preload() {
    if (!this.#model) void sharedClassifier(this.model, this.wasm);
  }
  #load() {
    if (this.#loading) return;
    const loading = sharedClassifier(this.model, this.wasm).then(
      (classifier) => ({ classifier }),
      (error) => ({ error })
    ).then((model) => {
      if (this.#loading !== loading) return;
      this.#loading = void 0;
      this.#model = model;
      this.#update();
    });
    this.#loading = loading;
  }
  #forgetModel() {
    this.#model = this.#loading = this.#answered = void 0;
  }
  #render() {
    const state = this.#state;
    const view = this.#view;
    const lang = /^en\b/i.test(this.lang) ? "en" : "pt";
    view.render(state, {
      lang,
      ownField: !this.htmlFor,
      label: this.getAttribute("label"),
      placeholder: this.getAttribute("placeholder"),
      interests: this.interests
    });
    view.input.ariaRequired = String(this.required);
    const valueMissing = this.required && (state.kind === "empty" || state.kind === "error");
    const anchor = this.htmlFor ? view.frame : view.input;
    this.#internals.setValidity({ valueMissing }, messageFor(state, lang), anchor);
    this.#internals.setFormValue(this.value, view.box.isCut ? "" : view.input.value);
  }
  #emit(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
};

// www/element/index.ts
if (globalThis.customElements && !customElements.get("crivo-edital")) {
  customElements.define("crivo-edital", CrivoEdital);
}
export {
  CrivoEdital
};
