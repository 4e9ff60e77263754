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

// www/element/file-form.css?inline
var file_form_default = "[part=file]{margin-top:.75em;font-size:.875em}[part=drop-zone]{display:flex;align-items:center;gap:.9em;padding:.75em;border:1px dashed var(--_muted);border-radius:var(--_radius);color:var(--_muted)}[part=drop-zone] button{flex:none}[data-over] [part=drop-zone]{border-color:var(--_accent);background:color-mix(in srgb,var(--_accent) 9%,transparent)}[part=file-status]:not(:empty){margin-top:.5em;color:var(--_muted);overflow-wrap:anywhere}[part=file-status][data-failed]{color:var(--_error)}[part=sheet]{margin-top:.75em;padding:1em 1.25em;border:1px solid var(--_border);border-radius:var(--_radius);background:var(--_background);overflow-wrap:anywhere}[part=sheet]>:first-child{display:flex;flex-wrap:wrap;align-items:baseline;gap:.25em 1em;margin-bottom:.75em}[part=remove-file]{margin-inline-start:auto;padding:.2em 0;border:0;text-decoration:underline}[part=sheet] dl{display:grid;grid-template-columns:repeat(auto-fill,minmax(min(11em,100%),1fr));gap:.75em 1.25em;margin:0}[part=sheet] dt{color:var(--_muted)}[part=sheet] dd{margin:0;font-weight:600}[part=sheet] a{color:var(--_accent)}\n";

// www/parts/days.ts
var DAY_MS = 864e5;
var brasilia;
function inBrasilia(moment) {
  brasilia ??= new Intl.DateTimeFormat("sv-SE", {
    timeZone: "America/Sao_Paulo",
    dateStyle: "short",
    timeStyle: "short"
  });
  return brasilia.format(moment).replace(" ", "T");
}
function isPast(deadline, time) {
  return deadline < (deadline.length > 10 ? time : time.slice(0, 10));
}
function daysBetween(from, to) {
  return (Date.parse(to.slice(0, 10)) - Date.parse(from.slice(0, 10))) / DAY_MS;
}

// www/parts/facts.ts
var LABELS = {
  deadline: { pt: "Propostas at\xE9", en: "Proposals close" },
  session: { pt: "Sess\xE3o p\xFAblica", en: "Bidding opens" },
  value: { pt: "Valor estimado", en: "Estimated value" },
  buyer: { pt: "\xD3rg\xE3o", en: "Buyer" },
  state: { pt: "Estado", en: "State" },
  modality: { pt: "Modalidade", en: "Modality" },
  number: { pt: "N\xFAmero", en: "Number" },
  criterion: { pt: "Crit\xE9rio de julgamento", en: "Award criterion" },
  price_registration: { pt: "Registro de pre\xE7os", en: "Price registration" },
  small_business: { pt: "ME e EPP", en: "Small businesses" },
  platform: { pt: "Onde participar", en: "Where to bid" }
};
var MODALITIES = {
  pregao: "Preg\xE3o",
  dispensa: "Dispensa",
  concorrencia: "Concorr\xEAncia",
  "tomada-de-precos": "Tomada de pre\xE7os",
  convite: "Convite",
  credenciamento: "Credenciamento",
  "chamada-publica": "Chamada p\xFAblica",
  inexigibilidade: "Inexigibilidade",
  leilao: "Leil\xE3o",
  concurso: "Concurso",
  "dialogo-competitivo": "Di\xE1logo competitivo",
  rdc: "RDC"
};
var CODES = {
  "lowest-price": { pt: "Menor pre\xE7o", en: "Lowest price" },
  "highest-discount": { pt: "Maior desconto", en: "Highest discount" },
  "technique-and-price": { pt: "T\xE9cnica e pre\xE7o", en: "Technique and price" },
  "best-technique": { pt: "Melhor t\xE9cnica", en: "Best technique" },
  "highest-bid": { pt: "Maior lance", en: "Highest bid" },
  "highest-return": { pt: "Maior retorno econ\xF4mico", en: "Highest return" },
  exclusive: { pt: "Participa\xE7\xE3o exclusiva", en: "Only they may bid" },
  partial: { pt: "Itens ou cotas reservados", en: "Some items are set aside" },
  open: { pt: "Ampla participa\xE7\xE3o", en: "Open to all" },
  confidential: { pt: "Sigiloso", en: "Confidential" },
  true: { pt: "Sim", en: "Yes" },
  false: { pt: "N\xE3o", en: "No" }
};
function describeFacts(facts, lang) {
  return Object.keys(LABELS).flatMap((fact) => {
    const found = facts[fact];
    if (!found) return [];
    const { value, start, end } = found;
    const line = { fact, label: LABELS[fact][lang], text: wordFact(fact, value, lang), start, end };
    return fact === "platform" ? { ...line, link: `https://${value}` } : line;
  });
}
function wordFact(fact, value, lang) {
  if (typeof value === "number") {
    return value.toLocaleString(lang === "pt" ? "pt-BR" : "en", {
      style: "currency",
      currency: "BRL"
    });
  }
  const text = String(value);
  if (fact === "deadline" || fact === "session") return wordTime(text, lang);
  if (fact === "modality") return MODALITIES[text] ?? text;
  return fact === "buyer" || fact === "number" ? text : CODES[text]?.[lang] ?? text;
}
function wordTime(time, lang) {
  const [day = "", clock] = time.split("T");
  const date = lang === "pt" ? day.split("-").reverse().join("/") : day;
  return clock ? `${date} ${lang === "pt" ? "\xE0s" : "at"} ${clock.slice(0, 5)}` : date;
}
function timeLeft(deadline, lang, now) {
  if (isPast(deadline, now)) return lang === "pt" ? "Prazo encerrado" : "Closed";
  const days = daysBetween(now, deadline);
  const words = lang === "pt" ? ["Encerra hoje", "Encerra amanh\xE3", `Faltam ${days} dias`] : ["Closes today", "Closes tomorrow", `${days} days left`];
  return words[Math.min(days, 2)];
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

// www/element/file-words.ts
var pt = {
  openFile: "Abrir arquivo",
  drop: "ou solte o edital aqui (PDF, Word, ZIP). Ele n\xE3o sai do seu navegador.",
  reading: "Lendo",
  removeFile: "Remover o arquivo",
  noFacts: "Nenhum dado do edital foi encontrado neste arquivo.",
  refusals: {
    several: "Abra um edital de cada vez.",
    list: "\xC9 uma lista de avisos, e n\xE3o um edital.",
    "no-objeto": "N\xE3o foi encontrado o objeto de uma licita\xE7\xE3o nele.",
    "no-readers": "N\xE3o foi poss\xEDvel baixar o leitor de arquivos. Verifique a conex\xE3o.",
    "file-empty": "Est\xE1 vazio.",
    "file-unsupported": "Esse formato n\xE3o \xE9 lido. Use PDF, Word, texto ou ZIP.",
    "file-locked": "Tem senha. Use uma c\xF3pia sem senha.",
    "file-scanned": "\xC9 s\xF3 imagem, sem texto. Digite o objeto.",
    "too-large": "\xC9 grande demais. Cole s\xF3 o objeto.",
    other: "N\xE3o foi poss\xEDvel l\xEA-lo: pode estar danificado ou incompleto."
  }
};
var en = {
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
    other: "It could not be read, and may be damaged or incomplete."
  }
};
var FILE_WORDS = { pt, en };
function explain(error, lang) {
  const { refusals } = FILE_WORDS[lang];
  const { name, code = "" } = error;
  if (name === "CrivoError" && !code.startsWith("file-")) return describeError(error, lang);
  if (/column|rows?$/.test(code)) return refusals.list;
  if (/^too-|-too-/.test(code)) return refusals["too-large"];
  return refusals[code] ?? refusals.other;
}

// www/element/file-sheet.ts
function drawSheet({ name, facts }, lang, onRemove) {
  const words = FILE_WORDS[lang];
  const remove = h("button", { type: "button", part: "remove-file" }, words.removeFile);
  remove.addEventListener("click", onRemove);
  const due = (facts.deadline ?? facts.session)?.value;
  const lines = describeFacts(facts, lang);
  return [
    h(
      "p",
      {},
      h("strong", {}, name),
      due && h("span", {}, timeLeft(due, lang, inBrasilia(Date.now()))),
      remove
    ),
    lines.length > 0 ? h("dl", {}, lines.map(factLine)) : h("p", {}, words.noFacts)
  ];
}
function factLine({ fact, label, text, link }) {
  const value = link ? h("a", { href: link, target: "_blank", rel: "noreferrer" }, text) : text;
  return h("div", { part: "fact", "data-fact": fact }, h("dt", {}, label), h("dd", {}, value));
}

// www/element/file-form.ts
var FileForm = class {
  static styles = file_form_default;
  root;
  /** The last file that was read. A later one that fails does not take its place. */
  open = null;
  #input = h("input", { type: "file", hidden: true });
  #button = h("button", { type: "button", part: "open-file" });
  #hint = h("span");
  #status = h("p", { part: "file-status", role: "status" });
  #sheet = h("div", { part: "sheet", hidden: true });
  #owner;
  #progress;
  /** The field's text before the file, and as the file left it. */
  #texts = { before: "", after: "" };
  #lang;
  constructor(owner) {
    this.#owner = owner;
    const zone = h("p", { part: "drop-zone" }, this.#button, " ", this.#hint, this.#input);
    this.root = h("div", { part: "file" }, zone, this.#status, this.#sheet);
    this.#button.addEventListener("click", () => this.#input.click());
    this.#input.addEventListener("input", (event) => event.stopPropagation());
    this.#input.addEventListener("change", () => {
      void this.#read([...this.#input.files ?? []]);
      this.#input.value = "";
    });
  }
  /** Handles a drag over the element or over its field. */
  onDrag(event) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    this.root.toggleAttribute("data-over", event.type === "dragover");
    if (event.type === "drop") void this.#read([...event.dataTransfer.files]);
  }
  /** Forgets the file, and any that is being read. */
  clear() {
    const wasOpen = this.open;
    this.open = null;
    this.#progress = void 0;
    this.#draw();
    if (wasOpen) this.#owner.onChange(null);
  }
  render(lang, shown) {
    this.root.hidden = !shown;
    if (lang === this.#lang) return;
    this.#lang = lang;
    this.#draw();
  }
  async #read([file, ...more]) {
    if (!file) return;
    const progress = { name: more.length > 0 ? "" : file.name };
    this.#progress = progress;
    this.#draw();
    try {
      if (more.length > 0) throw { code: "several" };
      const readers = await import("./files.js").catch(() => void 0);
      if (!readers) throw { code: "no-readers" };
      const edital = await readers.open(file);
      if (edital.kind !== "document") throw { code: "list" };
      const text = await this.#owner.textFor(edital);
      if (this.#progress !== progress) return;
      if (text === void 0) throw { code: "no-objeto" };
      const before = this.#isAsLeft ? this.#texts.before : this.#owner.getText();
      this.#progress = void 0;
      this.open = { file, edital };
      this.#owner.setText(text);
      this.#texts = { before, after: this.#owner.getText() };
      this.#owner.onChange(this.open);
    } catch (error) {
      progress.error = error;
    }
    this.#draw();
  }
  get #isAsLeft() {
    return this.open !== null && this.#owner.getText() === this.#texts.after;
  }
  #remove() {
    if (this.#isAsLeft) this.#owner.setText(this.#texts.before);
    this.#button.focus();
    this.clear();
  }
  #draw() {
    const lang = this.#lang ?? "pt";
    const words = FILE_WORDS[lang];
    const { name, error } = this.#progress ?? {};
    this.#button.textContent = words.openFile;
    this.#hint.textContent = words.drop;
    this.#status.toggleAttribute("data-failed", Boolean(error));
    this.#status.textContent = error ? [name, explain(error, lang)].filter(Boolean).join(": ") : name && `${words.reading} ${name}\u2026` || "";
    this.#sheet.hidden = !this.open;
    const sheet = this.open && drawSheet(this.open.edital, lang, () => this.#remove());
    this.#sheet.replaceChildren(...sheet ?? []);
  }
};
export {
  FileForm
};
