import type { Format } from "../files/content";
import { download } from "../files/download";
import { counted, formatInteger } from "../format";
import { byId } from "../shell/controls";
import { withProgress } from "../shell/messages";
import type { App } from "../state/app";
import { Chart } from "./chart";
import { Filters } from "./filters";
import { headings } from "./headings";
import type { List, Row } from "./list";
import { isFiltered, type Sort, select, sorted } from "./query";
import { RowDialog } from "./row-dialog";
import { sheetOf } from "./sheet";
import { type Heading, VirtualTable } from "./table";

/** Redrawing waits for a pause in typing, and happens a few times a second while rows arrive. */
const TYPING_PAUSE_MS = 120;
const ARRIVAL_PAUSE_MS = 400;

/** A list's answers: the chart, the filters, the table and the downloads. */
export class Results {
  readonly #app: App;
  readonly #filters: Filters;
  readonly #chart = new Chart((area) => this.#filters.toggleArea(area));
  readonly #table: VirtualTable<Row>;
  #list: List | undefined;
  /** The list's rows in the chosen order, kept so that typing in a filter does not sort again. */
  #ordered: Row[] | undefined;
  #orderedBy: Sort | undefined;
  #timer: number | undefined;

  constructor(app: App) {
    this.#app = app;
    const dialog = new RowDialog(app, () => this.#table.focus());
    this.#table = new VirtualTable<Row>("Editais classificados", {
      open: (row) => this.#list && dialog.open(this.#list, row),
      sort: (heading) => this.#sortBy(heading),
    });
    this.#filters = new Filters(app, () => {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#requery(), TYPING_PAUSE_MS);
    });
    byId("chart").append(this.#chart.element);
    byId("table").prepend(this.#table.element);
    byId("clear-filters").addEventListener("click", () => {
      if (this.#list) this.#filters.reset(this.#list, this.#filters.columns);
      byId("search").focus();
    });
    byId("download-xlsx").addEventListener("click", () => this.#download("xlsx"));
    byId("download-csv").addEventListener("click", () => this.#download("csv"));
    byId("download-profiles").addEventListener("click", () => this.#download("xlsx", true));
  }

  show(list: List | undefined): void {
    this.#list = list;
    this.#ordered = undefined;
    this.#table.setRows([]);
    if (list) this.#filters.reset(list);
    this.#requery();
  }

  /** To be called when the list's rows have changed. */
  refresh(): void {
    this.#ordered = undefined;
    if (this.#list?.running) this.#timer ??= setTimeout(() => this.#draw(), ARRIVAL_PAUSE_MS);
    else this.#draw();
  }

  #sortBy({ id, value }: Heading<Row>): void {
    const { query } = this.#filters;
    const again = query.sort?.id === id;
    query.sort = again && query.sort?.descending ? undefined : { id, value, descending: again };
    this.#requery();
  }

  #requery(): void {
    if (!this.#list) return;
    const { columns, query } = this.#filters;
    this.#table.setHeadings(headings(this.#app, this.#list, columns), query.sort);
    this.#table.rewind();
    this.#draw();
  }

  #rowsInOrder(list: List): Row[] {
    const { sort } = this.#filters.query;
    if (!this.#ordered || sort !== this.#orderedBy) this.#ordered = sorted(list.rows, sort);
    this.#orderedBy = sort;
    return this.#ordered;
  }

  #draw(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const list = this.#list;
    if (!list) return;
    const { query } = this.#filters;
    const { rows, counts } = select(this.#rowsInOrder(list), query);
    this.#table.setRows(rows);
    this.#chart.draw(counts, query.areas, (area) => this.#app.model.nameOf(area));

    const filtered = isFiltered(query);
    const all = counted(list.rows.length, "edital", "editais");
    const doubtful = rows.reduce((sum, { answer }) => sum + Number(answer.review), 0);
    const summary = byId("summary");
    summary.ariaLive = list.running ? "off" : "polite";
    summary.textContent = `${filtered ? `${formatInteger(rows.length)} de ` : ""}${all} · ${formatInteger(doubtful)} a revisar`;
    byId("clear-filters").hidden = !filtered;
    byId("no-rows").hidden = rows.length > 0 || !filtered;
    byId<HTMLFieldSetElement>("downloads").disabled = list.running || list.rows.length === 0;
    byId("download-profiles").hidden = this.#app.profiles.all.length < 2;
  }

  /** Saves what the table shows. A profile's sheet has its own areas in place of those picked. */
  #download(format: Format, perProfile = false): void {
    const list = this.#list;
    if (!list) return;
    const { model, profiles } = this.#app;
    const { query } = this.#filters;
    const parts = perProfile
      ? profiles.all.map(({ name, areas }) => ({
          name,
          query: { ...query, interests: areas, areas: new Set<string>() },
        }))
      : [{ name: "Editais", query }];
    const sheets = parts.map(({ name, query }) =>
      sheetOf(name, select(this.#rowsInOrder(list), query).rows, list, model, format),
    );
    const name = `${list.source.name.replace(/\.\w+$/, "")} - ${perProfile ? "por perfil" : "Crivo"}`;
    withProgress("Não foi possível gerar o arquivo.", (task) => {
      task.describe("Gerando o arquivo…");
      return download(name, format, sheets, task.signal);
    });
  }
}
