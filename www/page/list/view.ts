import type { Content } from "../files/content";
import { counted, formatInteger } from "../format";
import { byId, setOptions } from "../shell/controls";
import { explain } from "../shell/explain";
import { currentView } from "../shell/views";
import type { App } from "../state/app";
import { List } from "./list";
import { Results } from "./results";
import { gather } from "./sources";

/** The view of lists: which one is open, its text column and its progress. */
export class ListView {
  readonly #app: App;
  readonly #results: Results;
  readonly #chooser = byId<HTMLSelectElement>("list-chooser");
  readonly #textColumn = byId<HTMLSelectElement>("text-column");
  #lists: List[] = [];
  #shown: List | undefined;

  constructor(app: App, openCells: (text: string) => void) {
    this.#app = app;
    this.#results = new Results(app);
    app.model.subscribe(() => {
      for (const list of this.#lists) list.restart();
    });
    app.corrections.subscribe(() => {
      for (const list of this.#lists) list.applyCorrections();
    });

    this.#chooser.addEventListener("change", () =>
      this.#show(this.#lists[this.#chooser.selectedIndex]),
    );
    this.#textColumn.addEventListener("change", () =>
      this.#shown?.restart(this.#textColumn.selectedIndex),
    );
    byId("list-toggle").addEventListener("click", () =>
      this.#shown?.running ? this.#shown.stop() : this.#shown?.resume(),
    );
    byId("list-close").addEventListener("click", () => {
      this.open([]);
      byId("paste-cells").focus();
    });
    const box = byId<HTMLTextAreaElement>("paste-cells");
    byId("paste-form").addEventListener("submit", (event) => {
      event.preventDefault();
      openCells(box.value);
      box.value = "";
    });
    document.addEventListener("paste", (event) => {
      const text = event.clipboardData?.getData("text/plain");
      if (currentView() !== "lista" || this.#shown || !text) return;
      event.preventDefault();
      openCells(text);
    });
    // On a phone the table comes first; the chart and the filters open on request.
    const side = byId<HTMLDetailsElement>("list-side");
    const wide = matchMedia("(min-width: 60rem)");
    side.open = wide.matches;
    wide.addEventListener("change", ({ matches }) => {
      side.open ||= matches;
    });
  }

  /** Replaces the open lists with those that these files make. */
  open(contents: Content[]): void {
    const sources = gather(contents);
    for (const list of this.#lists) list.stop();
    this.#lists = sources.map((source) => new List(this.#app, source));
    setOptions(
      this.#chooser,
      sources.map(({ name }) => name),
      0,
    );
    byId("list-chooser-field").hidden = sources.length < 2;
    this.#show(this.#lists[0]);
    for (const list of this.#lists) {
      list.subscribe(() => {
        if (list !== this.#shown) return;
        this.#drawProgress(list);
        this.#results.refresh();
      });
      list.resume();
    }
  }

  #show(list: List | undefined): void {
    this.#shown = list;
    byId("list-empty").hidden = !!list;
    byId("list-open").hidden = !list;
    this.#results.show(list);
    if (!list) return;
    const { name, documents, textColumn } = list.source;
    byId("list-name").textContent = name;
    byId("list-size").textContent = documents
      ? "Abra um edital para conferir ou editar o trecho."
      : `${counted(list.total, "linha")} · ${counted(list.columns.length, "coluna")}`;
    byId("text-column-field").hidden = !!documents;
    setOptions(
      this.#textColumn,
      list.columns.map((column) => column.name),
      textColumn ?? -1,
    );
    this.#drawProgress(list);
  }

  #drawProgress(list: List): void {
    const done = list.rows.length;
    const unknown = list.source.textColumn === null;
    const count = `${formatInteger(done)} de ${formatInteger(list.total)}`;
    const stopped = this.#app.model.classifier
      ? `Interrompido em ${count}. ${list.failure ? explain(list.failure) : "A tabela e os arquivos trazem só esses."}`
      : "Aguardando o modelo…";
    byId("no-text-column").hidden = !unknown;
    byId("list-results").hidden = unknown;
    byId("list-progress").hidden = unknown || done === list.total;
    byId("list-progress-text").textContent = list.running ? `Classificando: ${count}` : stopped;
    byId<HTMLProgressElement>("list-progress-bar").value = done / (list.total || 1);
    const action = list.running ? "Cancelar" : "Continuar";
    const toggle = byId("list-toggle");
    if (toggle.textContent !== action) toggle.textContent = action;
  }
}
