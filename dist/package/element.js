// www/element/interests.ts
var warned = /* @__PURE__ */ new Set();
function splitIds(list, isKnown) {
  return list.split(/[,;]/).map((entry) => entry.trim()).flatMap((entry) => isKnown(entry) ? entry : entry.split(/\s+/)).filter(Boolean);
}
function profileOf(interests, { classifier }) {
  const areas = classifier.areas.map(({ area }) => area);
  const niches2 = classifier.niches.map(({ niche }) => niche);
  const isKnown = (id) => areas.includes(id) || niches2.includes(id);
  const ids = splitIds(interests, isKnown).map((id) => isKnown(id) ? id : id.toLowerCase());
  for (const id of ids.filter((id2) => !isKnown(id2) && !warned.has(id2))) {
    warned.add(id);
    console.warn(`<crivo-edital>: "${id}" in interests is no area or niche of the model`);
  }
  if (!ids.some(isKnown)) return void 0;
  const wanted = (id) => ids.includes(id);
  return { name: "interests", areas: areas.filter(wanted), niches: niches2.filter(wanted) };
}
function levelOf(result, profile) {
  const level = result.matches?.[0]?.level ?? "none";
  const isMain = profile.areas?.includes(result.area) || result.niches.some(
    ({ niche, area }) => area === result.area && profile.niches?.includes(niche)
  );
  return level === "yes" && !isMain ? "also" : level;
}

// www/element/models.ts
import {
  load
} from "./index.js";

// www/element/assets.ts
var assets = {
  /** Undefined for the package's `worker.js`. */
  worker: void 0,
  importFileForm: () => import("./file-form.js")
};

// www/element/models.ts
var Model = class {
  classifier;
  #script;
  #worker;
  constructor(classifier, script) {
    this.classifier = classifier;
    this.#script = script;
  }
  /** Answers from a worker, or from this thread on a page that forbids or lacks one. */
  async classifyLong(text, options) {
    this.#worker ??= this.classifier.startWorker({ worker: this.#script });
    const worker = await this.#worker.catch(() => void 0);
    try {
      if (worker) return await worker.classify(text, options);
    } catch (error) {
      if (error.code !== "worker-failed") throw error;
    }
    return this.classifier.classify(text, options);
  }
  /** The name of an area or a niche. An id that the model lacks stands for itself. */
  nameOf(id) {
    const { areas, niches: niches2 } = this.classifier;
    const label = areas.find(({ area }) => area === id) ?? niches2.find(({ niche }) => niche === id);
    return label?.name ?? id;
  }
  /** The area that a niche is in, or the id itself if it is no niche. */
  areaOf(id) {
    return this.classifier.niches.find(({ niche }) => niche === id)?.area ?? id;
  }
};
var loaded = /* @__PURE__ */ new Map();
function sharedModel(sources) {
  const [model, wasm, worker] = [sources.model, sources.wasm, sources.worker].map(resolve);
  const key = JSON.stringify([model, wasm, worker]);
  let loading = loaded.get(key);
  if (!loading) {
    loading = load({ model, wasm }).then((one) => new Model(one, worker ?? assets.worker));
    loaded.set(key, loading);
    loading.catch(() => loaded.delete(key));
  }
  return loading;
}
function resolve(url) {
  if (!url) return void 0;
  return URL.canParse(url, document.baseURI) ? new URL(url, document.baseURI).href : url;
}

// www/element/answerer.ts
var LONG_TEXT = 5e3;
var PAUSE_MS = 250;
var RETRY_MS = 500;
var LASTING = /^wasm-(blocked|invalid)|^bundle-(foreign|corrupt|newer|unsupported)/;
var Answerer = class {
  /** While a long text is edited, this stays the answer to the text before. */
  state = { kind: "empty" };
  model;
  /** Why the model last failed to load. */
  failure;
  #sources;
  #onChange;
  #question;
  #loading;
  #working;
  /** What is to be done when typing pauses. */
  #deferred;
  /** `onChange` is called when something changes later than the call that caused it. */
  constructor(sources, onChange) {
    this.#sources = sources;
    this.#onChange = onChange;
  }
  /** Whether an answer to the latest question is on its way. */
  get pending() {
    if (this.state.kind === "empty") return false;
    return Boolean(this.model ? this.#working || this.#deferred : this.#loading);
  }
  /** Answers at once where it can. Returns false, at no cost, if the question is not new. */
  ask(question) {
    const before = this.#question;
    const keys = Object.keys(question);
    if (before && keys.every((key) => before[key] === question[key])) return false;
    this.#question = question;
    if (this.state.kind === "empty") this.failure = void 0;
    this.#answer();
    const code = this.failure?.error?.code;
    if (this.state.kind === "error" && code && !LASTING.test(code)) {
      this.#defer(RETRY_MS, () => this.load());
    }
    return true;
  }
  /** Starts loading the model, or trying it again, unless it is here or on its way. */
  load() {
    if (this.model || this.#loading) return;
    const loading = sharedModel(this.#sources()).then(
      (model) => arrive(model, void 0),
      (error) => arrive(void 0, { error })
    );
    const arrive = (model, failure) => {
      if (this.#loading !== loading) return;
      this.#loading = void 0;
      this.model = model;
      this.failure = failure;
      this.#answer();
      this.#onChange();
    };
    this.#loading = loading;
  }
  /** Waits for no pause, tries a failed model again, and resolves when nothing is pending. */
  async finish() {
    if (this.state.kind === "error" && this.failure) {
      this.failure = void 0;
      this.#answer();
      this.#onChange();
    }
    while (this.pending) {
      if (this.model) this.#deferred?.run();
      await (this.#loading ?? this.#working);
    }
  }
  /** Forgets the model, after its sources have changed. */
  reset() {
    this.model = this.failure = this.#loading = this.#question = this.#working = void 0;
    this.#cancelDeferred();
  }
  #answer() {
    const question = this.#question;
    const { model, failure } = this;
    this.#cancelDeferred();
    this.#working = void 0;
    if (!question || !/\S/.test(question.text)) {
      this.state = { kind: "empty" };
    } else if (model) {
      this.#classify(question, model);
    } else if (failure) {
      this.state = { kind: "error", error: failure.error, canRetry: true };
    } else {
      this.state = { kind: "loading" };
      this.load();
    }
  }
  #classify({ text, top, threshold, interests }, model) {
    const profile = profileOf(interests, model);
    const options = { top, threshold, explain: true, profiles: profile && [profile] };
    const answered = (result) => {
      return { kind: "answer", text, result, level: profile && levelOf(result, profile) };
    };
    const failed = (error) => ({ kind: "error", error, canRetry: false });
    if (text.length <= LONG_TEXT) {
      try {
        this.state = answered(model.classifier.classify(text, options));
      } catch (error) {
        this.state = failed(error);
      }
      return;
    }
    const shown = this.state.kind === "answer" ? this.state.text.length : 0;
    if (shown <= LONG_TEXT) this.state = { kind: "working" };
    this.#defer(shown > LONG_TEXT ? PAUSE_MS : 0, () => {
      const working = model.classifyLong(text, options).then(answered, failed).then((state) => {
        if (this.#working !== working) return;
        this.#working = void 0;
        this.state = state;
        this.#onChange();
      });
      this.#working = working;
    });
  }
  #defer(milliseconds, act) {
    const run = () => {
      this.#cancelDeferred();
      act();
    };
    this.#deferred = { timer: setTimeout(run, milliseconds), run };
  }
  #cancelDeferred() {
    clearTimeout(this.#deferred?.timer);
    this.#deferred = void 0;
  }
};

// www/element/events.ts
function emit(element, type, detail) {
  element.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
}
function emitAnswer(element, before, state) {
  if (state === before) return;
  if (state.kind === "answer") emit(element, "crivo-result", state.result);
  else if (before.kind === "answer") emit(element, "crivo-clear", null);
  if (state.kind === "error" && codeOf(state) !== codeOf(before)) {
    emit(element, "crivo-error", state.error);
  }
}
function emitChange(element) {
  element.dispatchEvent(new Event("input", { bubbles: true, composed: true }));
  element.dispatchEvent(new Event("change", { bubbles: true }));
}
function codeOf(state) {
  return state.kind === "error" ? String(state.error.code) : void 0;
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
  /** The name under which a form submits each niche. Empty to submit none. */
  get nichesName() {
    return this.getAttribute("niches-name") ?? "";
  }
  set nichesName(name) {
    this.#reflect("niches-name", name);
  }
  /** The name under which a form submits each further area. Empty to submit none. */
  get alsoName() {
    return this.getAttribute("also-name") ?? "";
  }
  set alsoName(name) {
    this.#reflect("also-name", name);
  }
  /** The `value` attribute: the area to start with, and to go back to on reset. */
  get defaultValue() {
    return this.getAttribute("value") ?? "";
  }
  set defaultValue(area) {
    this.#reflect("value", area);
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
  /** The URL of `worker.js`, which classifies long texts. Empty for the package's own. */
  get worker() {
    return this.getAttribute("worker") ?? "";
  }
  set worker(url) {
    this.#reflect("worker", url);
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
  /** Ids of the reader's areas and niches. */
  get interests() {
    const list = this.getAttribute("interests") ?? "";
    return splitIds(list, () => this.model !== "" && list.includes(","));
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
  /** Whether an unsure answer counts only once the person confirms it. */
  get confirm() {
    return this.hasAttribute("confirm");
  }
  set confirm(on) {
    this.toggleAttribute("confirm", Boolean(on));
  }
  /** Whether the answer is one line of fixed height. */
  get compact() {
    return this.hasAttribute("compact");
  }
  set compact(on) {
    this.toggleAttribute("compact", Boolean(on));
  }
  /** Whether it takes an edital's file, and shows its facts. */
  get dropzone() {
    return this.hasAttribute("dropzone");
  }
  set dropzone(on) {
    this.toggleAttribute("dropzone", Boolean(on));
  }
  /** Whether it only shows the answer, with no way to choose another. */
  get readOnly() {
    return this.hasAttribute("readonly");
  }
  set readOnly(on) {
    this.toggleAttribute("readonly", Boolean(on));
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

// www/element/form-control.ts
var FormControl = class extends Settings {
  /** @internal */
  static formAssociated = true;
  /** @internal */
  internals = this.attachInternals();
  get form() {
    return this.internals.form;
  }
  /** Takes a form's id, because React sets a property in place of the attribute of its name. */
  set form(id) {
    if (id == null) this.removeAttribute("form");
    else this.setAttribute("form", id);
  }
  get labels() {
    return this.internals.labels;
  }
  get willValidate() {
    return this.internals.willValidate;
  }
  get validity() {
    return this.internals.validity;
  }
  get validationMessage() {
    return this.internals.validationMessage;
  }
  checkValidity() {
    return this.internals.checkValidity();
  }
  reportValidity() {
    return this.internals.reportValidity();
  }
};

// www/element/form-data.ts
var LONGEST_SAVED = 5e5;
function entriesOf({ area, niches: niches2, also }, names) {
  const entries = new FormData();
  const named = [
    [names.name, [area]],
    [names.alsoName, also],
    [names.nichesName, niches2]
  ];
  for (const [name, ids] of named) {
    if (name) for (const id of ids) entries.append(name, id);
  }
  return entries;
}
function needsAnswer({ area, niches: niches2, also }, settings) {
  const { name, required, confirm, nichesName, alsoName } = settings;
  return Boolean(
    (name || required || confirm) && !area || nichesName && !niches2 || alsoName && !also
  );
}
function saveState(text, choice) {
  return JSON.stringify({ text: text.length > LONGEST_SAVED ? "" : text, choice });
}
function restoreState(state) {
  return typeof state === "string" && state.startsWith('{"text":') ? JSON.parse(state) : void 0;
}

// www/element/selection.ts
var NOTHING = { area: "", niches: [], also: [] };
function select(choice, result) {
  const answer = result?.notice ? result : void 0;
  const area = choice.area ?? answer?.area;
  if (!area) return NOTHING;
  const also = (choice.also ?? (area === answer?.area ? answer.also : [])).filter(
    (id) => id !== area
  );
  const suggested = (answer?.niches ?? []).filter((one) => [area, ...also].includes(one.area));
  return { area, also, niches: choice.niches ?? suggested.map(({ niche }) => niche) };
}
function replace({ niches: niches2, also }, id, result, model) {
  const area = model.areaOf(id);
  const further = also.filter((other) => other !== area);
  const within = (...areas) => niches2.filter((one) => areas.includes(model.areaOf(one)));
  const own = within(area).length > 0 ? within(area) : select({ area, also: [] }, result).niches;
  return { area, also: further, niches: [...id === area ? own : [id], ...within(...further)] };
}
function add(selection, id, model) {
  const area = model.areaOf(id);
  const [main = area, ...also] = /* @__PURE__ */ new Set([selection.area || area, ...selection.also, area]);
  const niches2 = id === area ? selection.niches : [.../* @__PURE__ */ new Set([...selection.niches, id])];
  return { area: main, also, niches: niches2 };
}
function remove(selection, id, model) {
  const stays = (other) => other !== id && model?.areaOf(other) !== id;
  const { area, niches: niches2, also } = selection;
  return { area, niches: niches2.filter(stays), also: also.filter(stays) };
}
function isSame(one, other) {
  return JSON.stringify(one) === JSON.stringify(other);
}

// www/element/holder.ts
var Holder = class {
  choice = {};
  /** Who last changed the choice. The default follows the attributes. */
  #by = "default";
  /** What the host last heard in an event, or set itself. */
  #known = { ...NOTHING, chosen: false };
  /** A script has just set another text, so the area that it sets next is a saved one. */
  #expectsRecord = false;
  get chosen() {
    return Object.keys(this.choice).length > 0;
  }
  /** What a page that is opened again should get back. */
  get saved() {
    return this.#by === "default" ? void 0 : this.choice;
  }
  setDefault(choice) {
    if (this.#by === "default") this.reset(choice);
  }
  reset(choice) {
    this.#by = "default";
    this.choice = choice;
    this.#known = { ...this.#known, ...choice, chosen: this.chosen };
  }
  choose(choice) {
    this.#by = "person";
    this.choice = choice;
  }
  /**
   * Sets one field for a script. A two-way binding hands each suggestion straight back, which must
   * not turn it into a choice, so setting what the host already knows does nothing.
   */
  set(field, value) {
    const isSaved = field === "area" ? this.#expectsRecord && value : this.#by === "script" && this.choice.area;
    if (isSame(value, this.#known[field]) && !isSaved) return;
    const keeps = field !== "area" || this.#by === "script";
    const isUndo = field === "area" && !value;
    this.choice = isUndo ? {} : { ...keeps ? this.choice : {}, [field]: value };
    this.#by = "script";
    this.#known = { ...this.#known, [field]: value, chosen: this.chosen };
  }
  expectRecord() {
    this.#expectsRecord = !this.chosen;
  }
  /** Records that the host is told of `selection`, and returns whether that is news to it. */
  tell(selection) {
    const before = this.#known;
    this.#expectsRecord = false;
    this.#known = { ...selection, chosen: this.chosen };
    return ["area", "niches", "also", "chosen"].some(
      (field) => !isSame(before[field], this.#known[field])
    );
  }
};

// www/element/host-field.ts
var watchers = /* @__PURE__ */ new WeakMap();
function readField(field) {
  return "value" in field ? String(field.value ?? "") : field.innerText;
}
function writeField(field, text) {
  if ("value" in field) Reflect.set(Object.getPrototypeOf(field), "value", text, field);
  else field.textContent = text;
}
function watchValue(field, listener, signal) {
  let watcher = watchers.get(field);
  if (!watcher) {
    const { get, set } = Object.getOwnPropertyDescriptor(field, "value") ?? Object.getOwnPropertyDescriptor(Object.getPrototypeOf(field), "value") ?? {};
    const created = new EventTarget();
    watcher = created;
    watchers.set(field, created);
    if (!get || !set) return;
    Reflect.defineProperty(field, "value", {
      configurable: true,
      get,
      set(value) {
        set.call(this, value);
        created.dispatchEvent(new Event("set"));
      }
    });
  }
  watcher.addEventListener("set", listener, { signal });
}

// www/element/submit.ts
var PATIENCE_MS = 1e4;
var held = /* @__PURE__ */ new WeakMap();
var resent = /* @__PURE__ */ new WeakMap();
function gateSubmit(control, catchUp, signal) {
  const on = (type, listener) => control.getRootNode().addEventListener(type, (event) => control.form && listener(event, control.form), {
    capture: true,
    signal
  });
  const mustWait = (form) => {
    const readiness = catchUp();
    const again = resent.get(form);
    return readiness === "pending" ? !again?.late : readiness === "failed" && !again;
  };
  let pressed = null;
  on("click", ({ target }, form) => {
    const button = target.closest?.("button, input");
    if (button?.form !== form || !["submit", "image"].includes(button.type)) return;
    pressed = button;
    setTimeout(() => {
      pressed = null;
    });
  });
  on("submit", (event, form) => {
    if (event.target !== form || probing || control.matches(":disabled")) return;
    const wasValid = control.validity.valid;
    if (!mustWait(form) && (control.validity.valid || !wasValid)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    void hold(form, event.submitter, control.refresh());
  });
  on("invalid", (event, form) => {
    if (event.target !== control || probing) return;
    if (!mustWait(form) && !control.validity.valid) return;
    const others = [...form.elements].filter(({ localName }) => localName !== control.localName);
    if (others.some((other) => other.matches(":invalid:not(fieldset)")) || !isSending(form)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    void hold(form, pressed, control.refresh());
  });
}
function cancelSubmit(form) {
  held.get(form)?.abort();
  held.delete(form);
}
async function hold(form, submitter, ready) {
  if (held.has(form)) return;
  const holding = new AbortController();
  held.set(form, holding);
  const late = await Promise.race([ready.then(() => false), pause(PATIENCE_MS).then(() => true)]);
  await pause(0);
  if (holding.signal.aborted) return;
  held.delete(form);
  resent.set(form, { late });
  if (form.isConnected) form.requestSubmit(submitter?.isConnected ? submitter : null);
  resent.delete(form);
}
var probing = false;
function isSending(form) {
  let ignored = true;
  const swallow = (event) => {
    ignored = false;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  const probe = new AbortController();
  const top = form.getRootNode() === document ? window : form.getRootNode();
  for (const type of ["invalid", "submit"]) {
    top.addEventListener(type, swallow, { capture: true, signal: probe.signal });
  }
  probing = true;
  form.requestSubmit();
  probing = false;
  probe.abort();
  return ignored;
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

// www/parts/passage.ts
var LONGEST = 3e3;
function highlightPassage(result, text) {
  const { objeto } = result;
  const end = Math.min(objeto.end, objeto.start + LONGEST);
  const evidence = [result, ...result.niches].flatMap(({ evidence: evidence2 = [] }) => withStrength(evidence2)).sort((a, b) => a.start - b.start || Number(b.strong) - Number(a.strong));
  const pieces = [];
  let at = objeto.start;
  for (const span of evidence) {
    const [from, to] = [Math.max(span.start, at), Math.min(span.end, end)];
    if (from >= to) continue;
    const mark = h("mark", { part: "evidence", "data-strong": span.strong }, text.slice(from, to));
    pieces.push(text.slice(at, from), mark);
    at = to;
  }
  return [...pieces, text.slice(at, end), end < objeto.end && "\u2026"];
}
function withStrength(evidence) {
  const heaviest = evidence.reduce((most, span) => Math.max(most, span.weight), 0);
  return evidence.map((span) => ({ ...span, strong: span.weight >= heaviest / 2 }));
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
function confidenceHolds({ confidence: confidence2, review }) {
  return !review || confidence2 < 0.95;
}
function confidenceInWords(result, lang) {
  return LEVELS[lang][confidenceLevel(result)];
}
function percent(probability) {
  const whole = Math.round(probability * 100);
  if (whole > 99) return ">99%";
  return whole < 1 ? "<1%" : `${whole}%`;
}
var NO_NOTICE = {
  pt: "Este texto n\xE3o parece um aviso de licita\xE7\xE3o.",
  en: "This text does not look like a procurement notice."
};
function summarize(result, lang) {
  if (!result.notice) return NO_NOTICE[lang];
  const niches2 = result.niches.map(({ name }) => ` ${name}.`).join("");
  const figure = confidenceHolds(result) ? `, ${percent(result.confidence)}` : "";
  return `${result.name}. ${confidenceInWords(result, lang)}${figure}.${niches2}`;
}
var GROUPS = /* @__PURE__ */ new Map([
  ["COMBUSTIVEL", "Combust\xEDveis"],
  ["CONSTRUCAO CIVIL", "Constru\xE7\xE3o civil"],
  ["ELETRICO / ELETRIFICACAO", "El\xE9trica e eletrifica\xE7\xE3o"],
  ["ENGENHARIA / ARQUITETURA", "Engenharia e arquitetura"],
  ["ESCRITORIO / EXPEDIENTE", "Escrit\xF3rio e expediente"],
  ["GENEROS ALIMENTICIO / ALIMENTO", "Alimentos"],
  ["INFORMATICA", "Inform\xE1tica"],
  ["LIMPEZA / HIGIENE", "Limpeza e higiene"],
  ["MAQUINA / EQUIPAMENTO PESADO", "M\xE1quinas e equipamentos pesados"],
  ["MEDICAMENTO / FARMACIA", "Medicamentos e farm\xE1cia"],
  ["MEDICO / HOSPITALAR", "M\xE9dico-hospitalar"],
  ["VEICULO", "Ve\xEDculos"]
]);
function groupName(group) {
  return GROUPS.get(group) ?? group;
}

// www/parts/answer.ts
var LEAST_ALTERNATIVE = 0.01;
var pt = {
  area: "\xC1rea",
  likeliestArea: "\xC1rea mais prov\xE1vel",
  sector: "Setor",
  group: "Grupo",
  track: (times) => `Respostas como esta acertam cerca de ${times} vezes em 100.`,
  reviewTitle: "Vale conferir.",
  outside: "Fora destas categorias.",
  review: "N\xE3o h\xE1 seguran\xE7a suficiente nesta resposta. Leia o objeto antes de decidir.",
  noNotice: "Use o objeto, a frase que diz o que ser\xE1 comprado ou contratado, ou o edital inteiro.",
  niches: (count) => count === 1 ? "Ramo" : "Ramos",
  also: "Tamb\xE9m inclui",
  pick: "Usar",
  runnersUp: "Outras possibilidades",
  passage: "Trecho classificado",
  passageFound: "Objeto encontrado no documento",
  evidence: "Em destaque, as palavras que mais pesaram na resposta.",
  verdict: {
    yes: "\xC9 para voc\xEA",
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
  outside: "Outside these categories.",
  review: "This answer is not sure enough. Read the notice before you decide.",
  noNotice: "Use the objeto, the sentence that says what is bought, or the whole edital.",
  niches: (count) => count === 1 ? "Line of trade" : "Lines of trade",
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
    none: "Outside your areas"
  }
};
var WORDS = { pt, en };
function renderAnswer(result, context) {
  const attributes = {
    ...part("answer"),
    lang: context.lang === "pt" ? "pt-BR" : "en",
    "data-review": result.review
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
    passage(result, context)
  );
}
function alternatives(result) {
  return result.ranking.filter(
    ({ area, probability }) => area !== result.area && probability >= LEAST_ALTERNATIVE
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
    result.group && h("span", piece("group"), `${words.group}: ${groupName(result.group)}`)
  ];
  return h(
    "div",
    piece("headline"),
    h("p", piece("label"), result.review ? words.likeliestArea : words.area),
    h("p", part("area"), result.name),
    facts.some(Boolean) && h("p", part("facts"), facts),
    verdict(context)
  );
}
function verdict({ level, lang }) {
  if (!level) return null;
  const attributes = { ...part("verdict"), "data-match": level === "yes" ? "main" : level };
  return h("p", attributes, WORDS[lang].verdict[level]);
}
function niches({ niches: niches2 }, { lang }) {
  const items = niches2.map(({ niche, name, probability }) => {
    const figure = h("span", piece("percent"), percent(probability));
    return h("li", { ...part("niche"), "data-niche": niche }, name, " ", figure);
  });
  const label = WORDS[lang].niches(items.length);
  return items.length > 0 && section("niches", label, h("ul", {}, items));
}
function noNotice({ lang }) {
  const title = h("strong", part("no-notice"), NO_NOTICE[lang]);
  return h("p", part("review"), title, " ", WORDS[lang].noNotice);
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
  return h("span", piece("gauge"), h("span", {}, label), " ", figure, bar);
}
function reviewNotice({ outside }, { lang }) {
  const words = WORDS[lang];
  const title = h("strong", {}, outside ? words.outside : words.reviewTitle);
  return h("p", part("review"), title, " ", words.review);
}
function furtherAreas({ also }, { areas, lang }) {
  const nameOf = (id) => areas.find(({ area }) => area === id)?.name ?? id;
  const items = also.map((id) => h("li", piece("chip"), nameOf(id)));
  return also.length > 0 && section("also", WORDS[lang].also, h("ul", {}, items));
}
function runnersUp(result, { lang, pickable }) {
  const items = alternatives(result).map(({ area, name, probability }) => {
    const content = gauge(name, probability);
    if (!pickable) return h("li", piece("runner-up"), content);
    const attributes = { ...part("alternative"), type: "button", value: area };
    const action = h("span", piece("action"), WORDS[lang].pick);
    return h("li", piece("runner-up"), h("button", attributes, content, " ", action));
  });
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

// www/parts/text-box.ts
var LONGEST2 = 3e5;
var [OPENING, ENDING] = [3e3, 300];
var GAP = "[\u2060\u2026\u2060]";
var TextBox = class {
  #box;
  #longest;
  /** Kept after the gap is deleted, because an undo brings the gap back. */
  #middle = "";
  /** `onEdit` is called when the user changes the text. */
  constructor(box, onEdit, longest = LONGEST2) {
    this.#box = box;
    this.#longest = longest;
    box.addEventListener("input", onEdit);
    box.addEventListener("beforeinput", (event) => {
      if (this.#wouldBreakGap(event.inputType)) event.preventDefault();
    });
    box.addEventListener("paste", (event) => {
      const pasted = event.clipboardData?.getData("text/plain") ?? "";
      if (pasted.length <= longest) return;
      event.preventDefault();
      const [before, after] = [
        box.value.slice(0, box.selectionStart),
        box.value.slice(box.selectionEnd)
      ];
      if (this.#wouldBreakGap("insertFromPaste")) return;
      this.text = this.#whole(before) + pasted + this.#whole(after);
      const init = { bubbles: true, composed: true, inputType: "insertFromPaste" };
      box.dispatchEvent(new InputEvent("input", init));
    });
    for (const type of ["copy", "cut"]) {
      box.addEventListener(type, (event) => this.#copy(event));
    }
  }
  get text() {
    return this.#whole(this.#box.value);
  }
  set text(text) {
    const isLong = text.length > this.#longest;
    this.#middle = isLong ? text.slice(OPENING, -ENDING) : "";
    this.#box.value = isLong ? text.slice(0, OPENING) + GAP + text.slice(-ENDING) : text;
  }
  /** Whether the box leaves out the middle of the text. */
  get isCut() {
    return this.#middle !== "" && this.#box.value.includes(GAP);
  }
  #whole(shown) {
    return this.#middle ? shown.replace(GAP, () => this.#middle) : shown;
  }
  /** The middle goes only with a selection that holds all of the gap, never by a stray key. */
  #wouldBreakGap(inputType) {
    if (!this.isCut || inputType.startsWith("history")) return false;
    const { value, selectionStart: from, selectionEnd: to } = this.#box;
    const start = value.indexOf(GAP);
    const end = start + GAP.length;
    if ([from, to].some((at) => start < at && at < end)) return true;
    if (from < to || !inputType.startsWith("delete")) return false;
    const back = inputType.endsWith("Backward");
    if (back ? from < end : from > start) return false;
    const between = back ? value.slice(end, from) : value.slice(from, start);
    if (inputType.includes("Content")) return between === "";
    return inputType.includes("Word") ? !/\S\s+\S/.test(between) : !between.includes("\n");
  }
  /** What is copied across the gap has the middle in it. */
  #copy(event) {
    const { value, selectionStart, selectionEnd } = this.#box;
    const selected = value.slice(selectionStart, selectionEnd);
    if (!this.isCut || !selected.includes(GAP)) return;
    event.preventDefault();
    event.clipboardData?.setData("text/plain", this.#whole(selected));
    if (event.type === "cut") document.execCommand("delete");
  }
};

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
    "out-of-memory": "Falta mem\xF3ria para o classificador. Feche outras abas e tente de novo.",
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
    "out-of-memory": "The classifier ran out of memory. Close other tabs and try again.",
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

// www/element/combobox.ts
var LONGEST_QUERY = 300;
var PAGE = 8;
var Combobox = class {
  input;
  root;
  #list;
  #message = h("p", { role: "status" });
  #popup;
  #source;
  /** What the box says when nobody is typing in it. */
  #text = "";
  /** Undefined while the list is closed. */
  #query;
  #options = [];
  #active = -1;
  /** `name` is the box's id and part. */
  constructor(name, source) {
    this.#source = source;
    this.input = h("input", {
      id: name,
      part: name,
      role: "combobox",
      autocomplete: "off",
      spellcheck: "false",
      maxlength: LONGEST_QUERY,
      "aria-autocomplete": "list",
      "aria-expanded": "false",
      "aria-controls": `${name}-options`
    });
    this.#list = h("div", { id: `${name}-options`, role: "listbox", tabindex: -1, hidden: true });
    this.#popup = h("div", { part: "options", hidden: true }, this.#list, this.#message);
    this.root = h("div", { class: "combobox" }, this.input, this.#popup);
    const { input } = this;
    input.addEventListener("focus", () => input.select());
    input.addEventListener("blur", () => this.#close());
    input.addEventListener("keydown", (event) => this.#onKey(event));
    input.addEventListener("input", (event) => {
      event.stopPropagation();
      this.#open(input.value);
    });
    input.addEventListener("click", () => {
      if (this.#query) return;
      if (this.#query === void 0) this.#open("");
      else this.#close();
      input.select();
    });
    this.#popup.addEventListener("mousedown", (event) => event.preventDefault());
    this.#popup.addEventListener("click", ({ target }) => {
      this.#pick(target.closest("[role=option]"));
    });
  }
  render(text, label) {
    this.#text = text;
    this.input.ariaLabel = this.#list.ariaLabel = label;
    if (!this.#query) this.#showText();
    if (this.#query !== void 0 && this.#options.length === 0) this.#open(this.#query);
  }
  #showText() {
    const { input } = this;
    if (input.value === this.#text) return;
    input.value = this.#text;
    if (input.matches(":focus")) input.select();
  }
  #onKey(event) {
    if (event.isComposing) return;
    const isOpen = this.#query !== void 0;
    const step = { ArrowDown: 1, ArrowUp: -1, PageDown: PAGE, PageUp: -PAGE }[event.key];
    if (step && (isOpen || event.key.startsWith("Arrow"))) {
      if (!isOpen) this.#open("");
      const last = this.#options.length - 1;
      if (!event.altKey) this.#activate(Math.min(Math.max(this.#active + step, 0), last));
    } else if (isOpen && event.key === "Enter") this.#pick(this.#options[this.#active]);
    else if (isOpen && event.key === "Escape") this.#close();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }
  #open(query) {
    if (this.input.readOnly) return;
    this.#query = query;
    const found = this.#source.find(query.trim());
    const isMessage = typeof found === "string";
    this.#options = [];
    this.#list.replaceChildren(...isMessage ? [] : found.flatMap((one) => this.#group(one)));
    this.#message.textContent = isMessage ? found : "";
    this.#show(true);
    this.#list.scrollTop = 0;
    this.#activate(query.trim() ? 0 : -1);
  }
  #group({ label, options }) {
    const items = options.map(({ id, name, detail, nested }) => {
      const attributes = {
        id: `${this.input.id}-${this.#options.length}`,
        part: "option",
        role: "option",
        "data-id": id,
        "data-nested": nested
      };
      const item = h("div", attributes, name, detail && h("small", {}, ` ${detail}`));
      this.#options.push(item);
      return item;
    });
    if (!label || items.length === 0) return items;
    const heading = h("p", { "aria-hidden": "true" }, label);
    return [h("div", { role: "group", "aria-label": label }, heading, items)];
  }
  #activate(index) {
    this.#options[this.#active]?.removeAttribute("aria-selected");
    this.#active = index;
    const option = this.#options[index];
    if (!option) {
      this.input.removeAttribute("aria-activedescendant");
      return;
    }
    option.ariaSelected = "true";
    this.input.setAttribute("aria-activedescendant", option.id);
    option.scrollIntoView({ block: "nearest" });
  }
  #pick(option) {
    if (!option) return;
    this.#close();
    this.#source.pick(option.dataset.id);
  }
  #close() {
    this.#query = void 0;
    this.#activate(-1);
    this.#options = [];
    this.#list.replaceChildren();
    this.#show(false);
    this.#showText();
  }
  #show(open) {
    const hasOptions = open && this.#options.length > 0;
    this.#popup.hidden = !open;
    this.#list.hidden = !hasOptions;
    this.input.ariaExpanded = String(hasOptions);
  }
};

// www/element/search.ts
var MOST_FOUND = 30;
function browse({ classifier }) {
  const groups = /* @__PURE__ */ new Map();
  for (const { area, name, sector } of classifier.areas) {
    const niches2 = classifier.niches.filter((one) => one.area === area);
    groups.set(sector, [
      ...groups.get(sector) ?? [],
      { id: area, name },
      ...niches2.map(({ niche, name: name2 }) => ({ id: niche, name: name2, nested: true }))
    ]);
  }
  return Array.from(groups, ([label, options]) => ({ label, options }));
}
function search(model, query) {
  const { classifier } = model;
  const { compare } = new Intl.Collator("pt", { sensitivity: "base" });
  const typed = wordsOf(query);
  const named = [
    ...classifier.areas.map(({ area, name }) => ({ id: area, name })),
    ...classifier.niches.map(({ niche, name }) => ({ id: niche, name }))
  ].filter(({ id, name }) => {
    const words = wordsOf(`${name} ${id}`);
    return typed.every(
      (start) => words.some((word) => compare(word.slice(0, start.length), start) === 0)
    );
  });
  const meant = classifier.classify(query, { top: 1 });
  const ids = /* @__PURE__ */ new Set([
    ...named.map(({ id }) => id),
    ...classifier.findNiches(query).map(({ niche }) => niche),
    ...meant.review ? [] : [meant.area]
  ]);
  const options = [...ids].slice(0, MOST_FOUND).map((id) => {
    const area = model.areaOf(id);
    return { id, name: model.nameOf(id), detail: area === id ? void 0 : model.nameOf(area) };
  });
  return [{ label: "", options }];
}
function wordsOf(text) {
  return text.normalize().match(/[\p{L}\d]+/gu) ?? [];
}

// www/element/words.ts
var pt2 = {
  label: "Objeto ou texto do edital",
  placeholder: "Ex.: Aquisi\xE7\xE3o de pneus para a frota municipal",
  hint: "A an\xE1lise \xE9 feita no seu navegador.",
  cut: "O texto \xE9 longo, e o campo mostra s\xF3 o come\xE7o e o fim.",
  loading: "Carregando o classificador\u2026",
  working: "Analisando o texto\u2026",
  retry: "Tentar de novo",
  area: "\xC1rea",
  search: "Buscar \xE1rea ou ramo",
  noNotice: "N\xE3o parece um aviso. Busque a \xE1rea",
  failed: "O classificador falhou",
  suggested: "Sugest\xE3o",
  unsure: "Confira",
  chosen: "Escolhida",
  confirm: "Confirmar",
  undo: "Desfazer",
  or: "ou",
  likely: "Mais prov\xE1veis",
  nothingFound: "Nada encontrado. Tente outra palavra.",
  extras: "Ramos e outras \xE1reas",
  add: "Adicionar ramo ou \xE1rea",
  remove: "Remover",
  missing: "Informe o objeto do edital.",
  rewrite: "Descreva o objeto ou escolha a \xE1rea.",
  unconfirmed: "Confirme a \xE1rea sugerida ou escolha outra.",
  early: "A an\xE1lise ainda n\xE3o terminou. Aguarde um instante e envie de novo."
};
var en2 = {
  label: "The notice or its objeto, in Portuguese",
  placeholder: "E.g. Aquisi\xE7\xE3o de pneus para a frota municipal",
  hint: "The analysis runs in your browser.",
  cut: "The text is long, so the field shows only its opening and its end.",
  loading: "Loading the classifier\u2026",
  working: "Reading the text\u2026",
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
  early: "The analysis has not finished. Wait a moment and send again."
};
var WORDS2 = { pt: pt2, en: en2 };
function messageFor(state, lang) {
  if (state.kind === "answer") return summarize(state.result, lang);
  if (state.kind === "error") return describeError(state.error, lang);
  return state.kind === "empty" ? "" : WORDS2[lang][state.kind];
}

// www/element/chooser.ts
var Chooser = class {
  box;
  /** Confirm, undo or try again: whichever is due. */
  button = h("button", { type: "button" });
  root;
  #adder;
  #label = h("label", { for: "choice", part: "choice-label" });
  #source = h("span", { id: "source", part: "source" });
  #runnerUp = h("button", { type: "button", part: "alternative", class: "runner-up" });
  #toggle = h("button", { type: "button", part: "more", "aria-expanded": "false" });
  #chips = h("ul");
  #extras;
  #answerer;
  #actions;
  #standing;
  #chipsShown = "";
  constructor(answerer, actions) {
    this.#answerer = answerer;
    this.#actions = actions;
    this.box = new Combobox("choice", {
      find: (query) => this.#find(query),
      pick: actions.replace
    });
    this.#adder = new Combobox("add", {
      find: (query) => this.#findMore(query),
      pick: actions.add
    });
    this.#extras = h("div", { part: "extras", role: "group" }, this.#chips, this.#adder.root);
    const line = [this.#label, this.box.root, this.#source, this.#runnerUp, this.button];
    this.root = h("div", { part: "chooser" }, h("div", { class: "line" }, line, this.#toggle));
    this.root.append(this.#extras);
    this.box.input.setAttribute("aria-describedby", "source");
    for (const { input } of [this.box, this.#adder]) {
      input.addEventListener("focus", () => answerer.load());
    }
    this.button.addEventListener("click", () => {
      actions[this.button.getAttribute("part")]();
      if (this.button.hidden) this.box.input.focus();
    });
    this.#runnerUp.addEventListener("click", () => {
      actions.replace(this.#runnerUp.value);
      this.button.focus();
    });
    this.#toggle.addEventListener(
      "click",
      () => this.#expand(this.#toggle.ariaExpanded !== "true")
    );
    this.root.addEventListener("keydown", (event) => {
      if (event.key !== "Escape" || this.#toggle.ariaExpanded !== "true") return;
      event.preventDefault();
      this.#expand(false);
      this.#toggle.focus();
    });
    this.root.addEventListener("focusout", ({ relatedTarget: next }) => {
      if (next !== this.#toggle && !this.#extras.contains(next)) this.#expand(false);
    });
  }
  render(standing) {
    this.#standing = standing;
    const { lang, selection, chosen, unconfirmed, compact, submits, hostLabel, readOnly } = standing;
    const { state } = this.#answerer;
    const words = WORDS2[lang];
    const result = this.#result;
    const hasChips = (submits.niches || submits.also) && !readOnly;
    this.#label.textContent = words.area;
    this.#label.hidden = hostLabel !== "";
    const niches2 = hasChips ? [] : selection.niches.map((id) => this.#nameOf(id));
    const text = [this.#nameOf(selection.area), niches2.join(", ")].filter(Boolean).join(" \xB7 ");
    this.box.render(text, hostLabel || words.area);
    this.box.input.readOnly = readOnly;
    this.box.input.title = text;
    this.box.input.ariaRequired = String(standing.required);
    this.box.input.placeholder = compact ? this.#progress(lang) : words.search;
    const source = chosen ? "chosen" : result?.review ? "unsure" : "suggested";
    this.#source.hidden = !selection.area;
    this.#source.textContent = selection.area && words[source];
    this.#source.dataset.source = source;
    const canRetry = compact && state.kind === "error" && state.canRetry;
    const decision = !readOnly && (unconfirmed ? "confirm" : chosen && "undo");
    const due = decision || canRetry && "retry";
    this.button.hidden = !due;
    this.button.textContent = due ? words[due] : "";
    if (due) this.button.setAttribute("part", due);
    const [runnerUp] = compact && !readOnly && source === "unsure" && result ? alternatives(result) : [];
    this.#runnerUp.hidden = !runnerUp;
    this.#runnerUp.value = runnerUp?.area ?? "";
    this.#runnerUp.textContent = runnerUp ? `${words.or} ${runnerUp.name}` : "";
    const ids = [
      ...submits.also ? selection.also : [],
      ...submits.niches ? selection.niches : []
    ];
    this.#toggle.hidden = !(compact && hasChips && selection.area);
    this.#toggle.textContent = `+${ids.length}`;
    this.#toggle.ariaLabel = `+${ids.length}: ${words.extras}`;
    this.#extras.hidden = !(hasChips && selection.area);
    this.#extras.ariaLabel = words.extras;
    this.#adder.render("", words.add);
    this.#adder.input.placeholder = words.add;
    this.#renderChips(ids, lang);
  }
  /** The answer, if the text is a notice. */
  get #result() {
    const { state } = this.#answerer;
    return state.kind === "answer" && state.result.notice ? state.result : void 0;
  }
  #nameOf(id) {
    return this.#answerer.model?.nameOf(id) ?? id;
  }
  /** With no panel under it, the empty box says why it is empty. */
  #progress(lang) {
    const { search: search2, loading, working, noNotice: noNotice2, failed } = WORDS2[lang];
    const messages = { empty: search2, loading, working, answer: noNotice2, error: failed };
    return messages[this.#answerer.state.kind];
  }
  #expand(open) {
    this.#toggle.ariaExpanded = String(open);
    this.#extras.toggleAttribute("data-open", open);
  }
  #renderChips(ids, lang) {
    const names = ids.map((id) => this.#nameOf(id));
    const shown = JSON.stringify([ids, names, lang]);
    if (shown === this.#chipsShown) return;
    this.#chipsShown = shown;
    const chip = (id, at) => {
      const label = `${WORDS2[lang].remove} ${names[at]}`;
      const button = h("button", { type: "button", "aria-label": label }, "\xD7");
      button.addEventListener("click", () => {
        this.#adder.input.focus();
        this.#actions.remove(id);
      });
      return h("li", { part: "chip" }, names[at], button);
    };
    this.#chips.replaceChildren(...ids.map(chip));
    this.#chips.hidden = ids.length === 0;
  }
  #find(query, wanted = (_id) => true) {
    const { model, failure } = this.#answerer;
    const lang = this.#standing?.lang ?? "pt";
    const words = WORDS2[lang];
    if (!model) return failure ? describeError(failure.error, lang) : words.loading;
    const result = this.#result;
    const likely = (result ? [...result.ranking.slice(0, 1), ...alternatives(result)] : []).map(
      ({ area, name, probability }) => ({ id: area, name, detail: percent(probability) })
    );
    const groups = query ? search(model, query) : [{ label: words.likely, options: likely }, ...browse(model)];
    for (const group of groups) group.options = group.options.filter(({ id }) => wanted(id));
    return groups.some(({ options }) => options.length > 0) ? groups : words.nothingFound;
  }
  /** Only what the form submits, and does not hold yet. */
  #findMore(query) {
    const { selection, submits } = this.#standing;
    const held2 = [selection.area, ...selection.also, ...selection.niches];
    return this.#find(query, (id) => {
      const isArea = this.#answerer.model?.areaOf(id) === id;
      return !held2.includes(id) && (isArea ? submits.also : submits.niches);
    });
  }
};

// www/element/element.css?inline
var element_default = ':host,.crivo-answer{--_text: var(--crivo-text, light-dark(#1b2826, #e6edeb));--_muted: var(--crivo-muted, light-dark(#556461, #a2b2ae));--_background: var(--crivo-background, light-dark(#ffffff, #17201f));--_surface: var(--crivo-surface, light-dark(#f3f6f5, #212c2a));--_border: var(--crivo-border, light-dark(#dae2df, #35433f));--_accent: var(--crivo-accent, light-dark(#0b6b5c, #62d0b9));--_warning: var(--crivo-warning, light-dark(#855000, #f0bf6b));--_error: var(--crivo-error, light-dark(#a8271d, #ffa59b));--_highlight: var(--crivo-highlight, light-dark(#fbe49a, #63521a));--_radius: var(--crivo-radius, .625em)}.crivo-answer{--_tone: var(--_accent);display:grid;grid-template-columns:minmax(0,1fr);gap:1.25em;color:var(--_text);line-height:1.5;overflow-wrap:anywhere}.crivo-answer[data-review]{--_tone: var(--_warning)}.crivo-answer :where(p,ul,ol,blockquote){margin:0;padding:0;list-style:none}.crivo-answer .crivo-label{margin-bottom:.5em;color:var(--_muted);font-size:.75em;font-weight:600;letter-spacing:.06em;text-transform:uppercase}.crivo-answer .crivo-area{font-size:1.5em;font-weight:650;letter-spacing:-.015em;line-height:1.2;text-wrap:balance}.crivo-answer :is(.crivo-facts,.crivo-note){margin-top:.5em;color:var(--_muted);font-size:.8125em}.crivo-facts{display:flex;flex-wrap:wrap;column-gap:1.25em}.crivo-answer .crivo-verdict{--_tone: var(--_accent);display:inline-flex;align-items:center;gap:.5em;margin-top:.875em;padding:.3em .9em;border:1px solid color-mix(in srgb,var(--_tone) 35%,transparent);border-radius:2em;background:color-mix(in srgb,var(--_tone) 9%,transparent);color:var(--_tone);font-size:.875em;font-weight:600}.crivo-answer .crivo-verdict[data-match=maybe]{--_tone: var(--_warning)}.crivo-answer .crivo-verdict[data-match=none]{--_tone: var(--_muted)}.crivo-verdict:is([data-match=main],[data-match=also]):before{content:"";width:.3em;height:.6em;border:solid;border-width:0 2px 2px 0;transform:translateY(-.1em) rotate(45deg)}.crivo-gauge{display:grid;grid-template-columns:minmax(0,1fr) auto;align-items:baseline;gap:.3em 1em}.crivo-percent{font-variant-numeric:tabular-nums}.crivo-bar{grid-column:1 / -1;height:.5em;overflow:hidden;border-radius:1em;background:color-mix(in srgb,var(--_border) 70%,transparent)}.crivo-bar:before{content:"";display:block;width:calc(var(--_share) * 100%);height:100%;border-radius:inherit;background:var(--_tone)}.crivo-confidence .crivo-gauge{color:var(--_tone);font-weight:600}.crivo-answer .crivo-review{padding:.75em 1em;border:1px solid color-mix(in srgb,var(--_warning) 30%,transparent);border-radius:var(--_radius);background:color-mix(in srgb,var(--_warning) 8%,transparent);font-size:.875em}.crivo-review strong{color:var(--_warning)}:is(.crivo-niches,.crivo-also) ul{display:flex;flex-wrap:wrap;gap:.5em}.crivo-chip,.crivo-niche{padding:.3em .8em;border:1px solid var(--_border);border-radius:var(--_radius);background:var(--_surface);font-size:.875em;font-weight:550}.crivo-niche{border-color:color-mix(in srgb,var(--_accent) 35%,transparent);background:color-mix(in srgb,var(--_accent) 9%,transparent);font-size:.9375em}.crivo-niche .crivo-percent{margin-left:.25em;color:var(--_muted);font-weight:400}.crivo-ranking ol{--_tone: var(--_muted);display:grid;gap:.7em;font-size:.875em}.crivo-ranking .crivo-percent{color:var(--_muted)}.crivo-ranking .crivo-bar{height:.25em}.crivo-answer .crivo-passage{padding:.85em 1em;border-radius:var(--_radius);background:var(--_surface);font-size:.9375em;line-height:1.65}.crivo-passage mark{margin-inline:-.05em;padding:.1em .15em;border-radius:.25em;background:color-mix(in srgb,var(--_highlight) 50%,transparent);color:inherit;-webkit-box-decoration-break:clone;box-decoration-break:clone}.crivo-passage mark[data-strong]{background:var(--_highlight);font-weight:600}@media(forced-colors:active){.crivo-bar{outline:1px solid}.crivo-bar:before{background:Highlight;forced-color-adjust:none}}[part=chooser]{position:relative}:is([part=field],[part=file]):not([hidden])~[part=chooser],:host(:not([compact])) [part=chooser]{margin-top:.75em}.line{display:flex;align-items:center;gap:.5em;height:2.5em;container-type:inline-size;white-space:nowrap}:host([compact]) .frame{min-width:min(16em,100%)}[part=choice-label]{font-weight:600}.line .combobox{flex:1 1 12em;min-width:0}.combobox:after{content:"";float:inline-end;width:.45em;height:.45em;margin:-1.6em .9em -1em;border:solid var(--_muted);border-width:0 2px 2px 0;rotate:45deg;pointer-events:none}.combobox input{height:2.5em;padding:0 2em 0 .75em;text-overflow:ellipsis}.line>button{flex:none;height:2.5em;padding:0 .8em;font-size:.875em}.line>[part=confirm]:enabled{border-color:var(--_accent);background:var(--_accent);color:var(--_background)}.line>.runner-up{flex:0 1 auto;max-width:30%;overflow:hidden;border-color:transparent;padding-inline:.2em;text-decoration:underline;text-overflow:ellipsis}[part=source]{padding:.15em .7em;border-radius:2em;background:var(--_surface);color:var(--_muted);font-size:.8125em;font-weight:600}[data-source=unsure]{color:var(--_warning)}[data-source=chosen]{color:var(--_accent)}@container (width < 34em){.line>.runner-up,:host([compact]) [part=choice-label]:has(~[part=confirm]:not([hidden])),[part=source]:has(~:is([part=undo],[part=confirm],[part=more]):not([hidden])){display:none}}[part=extras],[part=extras] ul{display:flex;flex-wrap:wrap;gap:.5em}[part=extras]{margin-top:.5em;font-size:.875em}[part=options],:host([compact]) [part=extras]{position:absolute;inset-inline:0;z-index:var(--crivo-popup-layer, 10);margin-top:.25em;border:1px solid var(--_border);border-radius:var(--_radius);background:var(--_background);box-shadow:0 .4em 1.2em #0003;white-space:normal}[role=listbox]{max-height:min(20em,50vh);padding:.3em;overflow-y:auto;overscroll-behavior:contain}[part=options] p:not(:empty){padding:.5em .75em;color:var(--_muted);font-size:.8125em;font-weight:600}[role=option]{padding:.4em .6em;border-radius:calc(var(--_radius) / 2);cursor:pointer}[role=option][data-nested]{padding-inline-start:1.8em;font-size:.9375em}[role=option] small{margin-inline-start:.4em;color:var(--_muted)}[role=option]:is(:hover,[aria-selected]){background:var(--_surface)}[role=option][aria-selected]{outline:2px solid var(--_accent);outline-offset:-2px}:host([compact]) [part=extras]{padding:.75em}:host([compact]) [part=extras]:not([data-open]){display:none}[part=extras] ul{margin:0;padding:0;list-style:none}[part=extras] .combobox{flex:1 1 15em}[part=chip]{display:flex;align-items:center;padding-inline-start:.8em;border:1px solid var(--_border);border-radius:var(--_radius);background:var(--_surface);font-weight:550}[part=chip] button{padding:.4em .8em;border:0}:host{display:block;font-family:var(--crivo-font, inherit)}:host([hidden]),[hidden]{display:none!important}*{box-sizing:border-box}p{margin:0}.frame{position:relative;min-width:0;margin:0;padding:0;border:0;color:var(--_text);line-height:1.5;text-align:start}.frame>div{outline:none}[part=input-label]{display:block;margin-bottom:.4em;font-weight:600}textarea,input{display:block;width:100%;padding:.75em .9em;border:1px solid color-mix(in srgb,var(--_muted) 75%,var(--_background));border-radius:var(--_radius);background:var(--_background);color:inherit;font:inherit;resize:vertical}:is(textarea,input)::placeholder{color:var(--_muted)}:is(textarea,input):disabled{background:var(--_surface);color:var(--_muted)}:is(textarea,input,button,a):focus-visible{outline:2px solid var(--_accent);outline-offset:1px}[part=hint]{margin-top:.5em;color:var(--_muted);font-size:.8125em}[part=problem]:not(:empty){margin-top:.5em;color:var(--_error);font-size:.875em;font-weight:600}:host([compact]) [part=problem]:not(:empty){position:absolute;z-index:1;margin-top:.25em;padding:.3em .7em;border:1px solid;border-radius:var(--_radius);background:var(--_background);pointer-events:none}[part=panel]{margin-top:.875em;padding:1.25em;border:1px solid var(--_border);border-radius:var(--_radius);background:var(--_background)}[part=loading]{display:flex;align-items:center;gap:.75em;color:var(--_muted)}[part=loading]:before{content:"";flex:none;width:1em;height:1em;border:2px solid var(--_border);border-top-color:var(--_accent);border-radius:50%}@media(prefers-reduced-motion:no-preference){[part=loading]:before{animation:turn .9s linear infinite}}@keyframes turn{to{rotate:1turn}}[part=error]{color:var(--_error);overflow-wrap:anywhere}button{padding:.5em 1em;border:1px solid currentColor;border-radius:var(--_radius);background:none;color:var(--_accent);font:inherit;font-weight:600;cursor:pointer}[part=error] button{margin-top:.75em}button:disabled{color:var(--_muted);cursor:default}.crivo-alternative{display:grid;grid-template-columns:minmax(0,1fr) auto;align-items:center;gap:1em;width:100%;padding:0;border:0;color:inherit;font-weight:inherit;text-align:inherit}.crivo-action{padding:.2em .8em;border:1px solid;border-radius:var(--_radius);color:var(--_accent);font-weight:600}.crivo-alternative:is(:hover:enabled,[aria-pressed=true]) .crivo-action{border-color:var(--_accent);background:var(--_accent);color:var(--_background)}.spoken{position:absolute;width:1px;height:1px;overflow:hidden;clip-path:inset(50%);white-space:nowrap}\n';

// www/element/view.ts
var ANNOUNCE_AFTER_MS = 600;
var LONGEST_SHOWN = 1e4;
var sheets = /* @__PURE__ */ new Map();
var View = class {
  input = h("textarea", { id: "text", part: "input", rows: 4, spellcheck: "false" });
  box;
  chooser;
  /** Takes the focus that a browser gives to the element as a whole, to be passed on. */
  entrance = h("span", { class: "spoken", tabindex: -1 });
  #label = h("label", { for: "text", part: "input-label" });
  #hint = h("p", { id: "hint", part: "hint" });
  #field = h("div", { part: "field" }, this.#label, this.input, this.#hint);
  #problem = h("p", { part: "problem", role: "alert" });
  #panel = h("div", { part: "panel", hidden: true });
  #status = h("p", { class: "spoken", role: "status" });
  #frame;
  #answerer;
  #shadow;
  /** What the panel was drawn from. Drawing it again would drop the focus inside it. */
  #drawn = [];
  #announcement;
  constructor(host, answerer, actions) {
    this.#answerer = answerer;
    this.box = new TextBox(this.input, () => {
    }, LONGEST_SHOWN);
    this.chooser = new Chooser(answerer, actions);
    this.#frame = h(
      "fieldset",
      { class: "frame", role: "none" },
      h(
        "div",
        { tabindex: -1 },
        [this.#field, this.chooser.root],
        [this.#problem, this.#panel, this.#status]
      )
    );
    this.#shadow = host.attachShadow({ mode: "open", delegatesFocus: true });
    this.#shadow.adoptedStyleSheets = [sheetOf(element_default)];
    this.#shadow.append(this.entrance, this.#frame);
    this.input.setAttribute("aria-describedby", "hint");
    this.#panel.addEventListener("click", ({ target }) => {
      const button = target.closest("button");
      if (button?.value) actions.replace(button.value);
      else if (button) actions.retry();
    });
  }
  /** Puts a further part under the field. */
  insert(part2, styles) {
    this.#shadow.adoptedStyleSheets.push(sheetOf(styles));
    this.#field.after(part2);
  }
  render(appearance) {
    const { lang, compact, choosing, selection } = appearance;
    const { state } = this.#answerer;
    const words = WORDS2[lang];
    this.#frame.lang = lang === "pt" ? "pt-BR" : "en";
    this.#frame.disabled = appearance.disabled;
    this.#field.hidden = !appearance.ownField;
    this.#label.textContent = appearance.label || words.label;
    this.input.placeholder = appearance.placeholder ?? words.placeholder;
    this.input.ariaRequired = String(appearance.required);
    this.#hint.textContent = this.box.isCut ? words.cut : words.hint;
    this.chooser.root.hidden = !choosing && !compact;
    this.chooser.render(appearance);
    say(this.#problem, appearance.problem);
    this.#panel.hidden = compact || state.kind === "empty";
    const drawn = [state, lang, choosing, compact];
    if (drawn.some((one, at) => one !== this.#drawn[at])) {
      this.#drawn = drawn;
      this.#panel.replaceChildren(compact ? "" : this.#content(state, lang, choosing));
      clearTimeout(this.#announcement);
      const announce = () => say(this.#status, messageFor(state, lang));
      this.#announcement = setTimeout(announce, ANNOUNCE_AFTER_MS);
    }
    for (const button of this.#panel.querySelectorAll("button[value]")) {
      button.ariaPressed = String(button.value === selection.area);
    }
  }
  #content(state, lang, pickable) {
    const message = messageFor(state, lang);
    if (state.kind === "answer") {
      const areas = this.#answerer.model?.classifier.areas ?? [];
      return renderAnswer(state.result, { ...state, areas, lang, pickable });
    }
    if (state.kind !== "error") return message && h("p", { part: "loading" }, message);
    const retry = h("button", { type: "button", part: "retry" }, WORDS2[lang].retry);
    return h("div", { part: "error" }, h("p", {}, message), state.canRetry && retry);
  }
};
function say(region, text) {
  if (region.textContent !== text) region.textContent = text;
}
function sheetOf(styles) {
  const sheet = sheets.get(styles) ?? new CSSStyleSheet();
  if (!sheets.has(styles)) sheet.replaceSync(styles);
  sheets.set(styles, sheet);
  return sheet;
}

// www/element/crivo-edital.ts
var MODEL_ATTRIBUTES = ["model", "wasm", "worker"];
var DEFAULT_ATTRIBUTES = ["value", "niches", "also"];
var OTHER_ATTRIBUTES = [
  ...["for", "top", "threshold", "interests"],
  ...["name", "niches-name", "also-name", "required", "confirm"],
  ...["lang", "label", "placeholder", "compact", "readonly", "dropzone"]
];
var CrivoEdital = class _CrivoEdital extends FormControl {
  /** @internal */
  static observedAttributes = [
    ...MODEL_ATTRIBUTES,
    ...DEFAULT_ATTRIBUTES,
    ...OTHER_ATTRIBUTES
  ];
  #holder = new Holder();
  #answerer = new Answerer(
    () => this,
    () => {
      this.#render();
      this.#announceSoon();
    }
  );
  #view = new View(this, this.#answerer, this.#actions());
  #files;
  #filesAsked = false;
  /** The state that the host's last events were about. */
  #announced = { kind: "empty" };
  /** Whether the browser has found it invalid, and has then pointed at it. */
  #refusal;
  #owesChange = false;
  #watched = null;
  #timer;
  #connection;
  constructor() {
    super();
    const { input, entrance, chooser } = this.#view;
    input.addEventListener("focus", () => this.#answerer.load());
    input.addEventListener("input", () => {
      this.#update();
      if (this.#holder.tell(this.#submitted)) this.#owesChange = true;
    });
    this.addEventListener("invalid", () => {
      this.#refusal = "found";
    });
    entrance.addEventListener("focus", () => {
      if (this.#refusal) this.#refusal = "shown";
      this.#render();
      (this.#unconfirmed ? chooser.button : this.#field)?.focus();
    });
    this.addEventListener("click", (event) => {
      if (event.composedPath()[0] === this) (this.htmlFor ? chooser.box.input : input).focus();
    });
  }
  /** The text to classify. With `for`, this is the value of the host's field. */
  get text() {
    if (!this.htmlFor) return this.#view.box.text;
    return this.#field ? readField(this.#field) : "";
  }
  set text(given) {
    const text = String(given ?? "");
    if (text === this.text) return;
    if (!this.htmlFor) this.#view.box.text = text;
    else if (this.#field) writeField(this.#field, text);
    this.#holder.expectRecord();
    this.#update();
  }
  /** The answer on show, or null. */
  get result() {
    const { state } = this.#answerer;
    return state.kind === "answer" ? state.result : null;
  }
  /** The area that a form would submit. Setting it is a choice; setting `""` undoes the choice. */
  get value() {
    return this.#submitted.area;
  }
  set value(area) {
    this.#set("area", String(area ?? ""));
  }
  /** The niches that a form would submit. */
  get niches() {
    return [...this.#submitted.niches];
  }
  set niches(ids) {
    this.#set("niches", this.#toIds(ids));
  }
  /** The further areas that a form would submit. */
  get also() {
    return [...this.#submitted.also];
  }
  set also(ids) {
    this.#set("also", this.#toIds(ids));
  }
  /** False while the value is a suggestion. Set it to keep the suggestion, or to undo a choice. */
  get chosen() {
    return this.#holder.chosen;
  }
  set chosen(chosen) {
    if (Boolean(chosen) === this.chosen) return;
    this.#holder.choose(chosen && this.#selection.area ? this.#selection : {});
    this.#update();
  }
  /** With `dropzone`, the file that is open and what was read from it. */
  get file() {
    return this.#files?.open ?? null;
  }
  focus(options) {
    this.#field?.focus(options);
  }
  /** Reads the text now, tries a failed model again, and resolves to `result` when it is final. */
  async refresh() {
    this.#update();
    await this.#answerer.finish();
    this.#announce();
    return this.result;
  }
  /** @internal */
  connectedCallback() {
    this.#adoptEarlyProperties();
    this.#connection = new AbortController();
    this.#listenToHost(this.#connection.signal);
    this.#update();
  }
  /** @internal */
  disconnectedCallback() {
    this.#connection?.abort();
    this.#connection = void 0;
    this.#watched = null;
    clearTimeout(this.#timer);
  }
  /** @internal */
  attributeChangedCallback(name, before, now) {
    if (before === now) return;
    if (MODEL_ATTRIBUTES.includes(name)) this.#answerer.reset();
    if (DEFAULT_ATTRIBUTES.includes(name)) this.#holder.setDefault(this.#defaultChoice);
    if (MODEL_ATTRIBUTES.includes(name)) queueMicrotask(() => this.#update());
    else this.#update();
  }
  /** @internal */
  formResetCallback() {
    if (this.form) cancelSubmit(this.form);
    this.#view.box.text = "";
    this.#refusal = void 0;
    this.#holder.reset(this.#defaultChoice);
    this.#files?.clear();
    this.#update();
    this.#holder.tell(this.#submitted);
    this.#owesChange = false;
  }
  /** @internal */
  formDisabledCallback() {
    this.#render();
  }
  /** @internal */
  formStateRestoreCallback(state) {
    const saved = restoreState(state);
    if (!saved) return;
    if (saved.choice) this.#holder.choose(saved.choice);
    if (!this.htmlFor) this.#view.box.text = saved.text;
    this.#update();
  }
  get #field() {
    if (!this.htmlFor) return this.#view.input;
    return this.getRootNode().getElementById?.(this.htmlFor) ?? null;
  }
  get #lang() {
    return /^en\b/i.test(this.lang) ? "en" : "pt";
  }
  get #defaultChoice() {
    if (!this.defaultValue) return {};
    const choice = { area: this.defaultValue };
    for (const field of ["niches", "also"]) {
      if (this.hasAttribute(field)) choice[field] = this.#toIds(this.getAttribute(field));
    }
    return choice;
  }
  #toIds(ids) {
    if (typeof ids !== "string") return Array.from(ids ?? [], String);
    return splitIds(ids, () => this.model !== "" && ids.includes(","));
  }
  /** What is shown. */
  get #selection() {
    return select(this.#holder.choice, this.result);
  }
  get #unconfirmed() {
    const { result } = this;
    return this.confirm && !this.#holder.choice.area && Boolean(result?.notice && result.review);
  }
  /** What is shown, less what awaits the person's confirmation or answers an earlier text. */
  get #submitted() {
    if (this.#unconfirmed) return NOTHING;
    return select(this.#holder.choice, this.#answerer.pending ? null : this.result);
  }
  #set(field, value) {
    this.#holder.set(field, value);
    this.#update();
  }
  #actions() {
    const choose = (choice) => {
      this.#holder.choose(choice);
      this.#update();
      this.#announce();
    };
    const model = () => this.#answerer.model;
    return {
      replace: (id) => choose(replace(this.#selection, id, this.result, model())),
      add: (id) => choose(add(this.#selection, id, model())),
      remove: (id) => choose(remove(this.#selection, id, this.#answerer.model)),
      confirm: () => choose(this.#selection),
      undo: () => choose({}),
      retry: () => {
        this.focus();
        void this.refresh();
      }
    };
  }
  async #addFileForm() {
    this.#filesAsked = true;
    const { FileForm } = await assets.importFileForm();
    this.#files = new FileForm({
      textFor: (edital) => this.#textFor(edital),
      getText: () => this.text,
      setText: (text) => {
        this.text = text;
        this.#field?.dispatchEvent(new Event("input", { bubbles: true, composed: true }));
      },
      onChange: (file) => emit(this, "crivo-file", file)
    });
    this.#view.insert(this.#files.root, FileForm.styles);
    this.#render();
  }
  /** The built-in field takes a whole document. The host's is for the objeto. */
  async #textFor({ text }) {
    if (!this.htmlFor) return text;
    const { notice, objeto } = await (await sharedModel(this)).classifyLong(text, {});
    return notice ? objeto.text.replace(/\s+/g, " ") : void 0;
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
    const inField = ({ target }) => this.htmlFor && this.#field?.contains(target);
    const on = (types, listener) => {
      for (const type of types) root.addEventListener(type, listener, options);
    };
    on(["input", "change"], (event) => inField(event) && this.#update());
    on(["focusin"], (event) => {
      if (inField(event)) this.#answerer.load();
      else if (this.compact && this.#refusal === "shown" && event.target !== this) {
        this.#refusal = void 0;
        this.#render();
      }
    });
    on(["reset", "DOMContentLoaded"], () => this.#announceSoon());
    on(["dragover", "dragleave", "drop"], (event) => {
      const isOurs = event.target === this || inField(event);
      const takesFiles = this.dropzone && !this.matches(":disabled");
      if (isOurs && takesFiles) this.#files?.onDrag(event);
    });
    window.addEventListener("pageshow", () => this.#announceSoon(), options);
    gateSubmit(this, () => this.#readiness(), signal);
  }
  #readiness() {
    this.#announce();
    const { pending, state } = this.#answerer;
    if (!needsAnswer(this.#holder.choice, this)) return "ready";
    if (pending) return "pending";
    return state.kind === "error" && state.canRetry ? "failed" : "ready";
  }
  /** Brings the answer and the form's data up to date at once. Events follow in a later task. */
  #update() {
    this.#catchUp();
    this.#announceSoon();
  }
  #catchUp() {
    if (!this.#connection) return;
    const field = this.#field;
    if (this.htmlFor && field && field !== this.#watched) {
      this.#watched = field;
      watchValue(field, this.#onFieldSet, this.#connection.signal);
    }
    const { text, top, threshold } = this;
    const interests = this.getAttribute("interests") ?? "";
    if (this.#answerer.ask({ text, top, threshold, interests })) this.#refusal = void 0;
    if (this.chosen && !this.#answerer.failure) this.#answerer.load();
    if (this.dropzone && !this.#filesAsked) void this.#addFileForm();
    this.#render();
  }
  #onFieldSet = () => this.#update();
  #render() {
    const { chosen, compact, required, nichesName, alsoName } = this;
    const view = this.#view;
    const problem = this.#problem();
    const hostLabels = this.htmlFor ? [...this.labels] : [];
    const hasSomethingToChoose = this.name || nichesName || alsoName || chosen || this.result;
    view.render({
      lang: this.#lang,
      ownField: !this.htmlFor,
      label: this.getAttribute("label"),
      placeholder: this.getAttribute("placeholder"),
      hostLabel: hostLabels.map((label) => label.textContent?.trim()).join(" "),
      selection: this.#selection,
      chosen,
      unconfirmed: this.#unconfirmed,
      compact,
      required,
      submits: { niches: nichesName !== "", also: alsoName !== "" },
      choosing: !this.readOnly && Boolean(hasSomethingToChoose),
      readOnly: this.readOnly,
      disabled: this.matches(":disabled"),
      problem: this.#refusal === "shown" ? problem : ""
    });
    this.#files?.render(this.#lang, this.dropzone);
    const valueMissing = required && !this.value;
    const own = this.htmlFor ? view.entrance : view.input;
    const anchor = this.#unconfirmed && !view.chooser.button.hidden ? view.chooser.button : own;
    this.internals.setValidity({ valueMissing, customError: this.#unconfirmed }, problem, anchor);
    const saved = saveState(this.htmlFor ? "" : this.text, this.#holder.saved);
    this.internals.setFormValue(entriesOf(this.#submitted, this), saved);
  }
  /** Why a form cannot be sent, or an empty string. */
  #problem() {
    const { state, pending } = this.#answerer;
    const words = WORDS2[this.#lang];
    if (this.#unconfirmed) return words.unconfirmed;
    if (!this.required || this.value) return "";
    if (state.kind === "error") return messageFor(state, this.#lang);
    if (pending) return words.early;
    return state.kind === "answer" ? words.rewrite : words.missing;
  }
  /** Always a later task: a framework must see an input event before it hears of the result. */
  #announceSoon() {
    clearTimeout(this.#timer);
    if (this.#connection) this.#timer = setTimeout(() => this.#announce());
  }
  /** Fires an event for whatever has changed since the last. */
  #announce() {
    clearTimeout(this.#timer);
    if (!this.#connection) return;
    this.#catchUp();
    const { state, pending } = this.#answerer;
    const before = this.#announced;
    this.#announced = state;
    emitAnswer(this, before, state);
    const isBetweenAnswers = pending && state.kind === "answer" && !this.#holder.choice.area;
    if (isBetweenAnswers || !(this.#holder.tell(this.#submitted) || this.#owesChange)) return;
    this.#owesChange = false;
    emitChange(this);
  }
};

// www/element/index.ts
if (globalThis.customElements && !customElements.get("crivo-edital")) {
  customElements.define("crivo-edital", CrivoEdital);
}
export {
  CrivoEdital
};
