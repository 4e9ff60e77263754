import type { Format, Sheet } from "../files/content";
import { download } from "../files/download";
import { counted, formatInteger } from "../format";
import { byId } from "../shell/controls";
import { withWriting } from "../shell/progress";
import type { App } from "../state/app";
import { Chart } from "./chart";
import { Filters } from "./filters";
import { headings } from "./headings";
import type { List, Row } from "./list";
import { isFiltered, type Query, type Selection, type Sort, select, sorted } from "./query";
import { RowDialog } from "./row-dialog";
import { sheetOf } from "./sheet";
import { inSlices, type Work } from "./slices";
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
  #order: { sort?: Sort; rows?: Row[] } = {};
  #updating: AbortController | undefined;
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
    this.#order = {};
    this.#table.setRows([]);
    byId("summary").textContent = "";
    if (list) this.#filters.reset(list);
    this.#requery();
  }

  /** To be called when the list's rows have changed. */
  refresh(): void {
    this.#order = {};
    if (!this.#list?.running) this.#update();
    else if (!this.#updating) this.#timer ??= setTimeout(() => this.#update(), ARRIVAL_PAUSE_MS);
  }

  #sortBy({ id, value }: Heading<Row>): void {
    const { query } = this.#filters;
    const again = query.sort?.id === id;
    query.sort = again && query.sort?.descending ? undefined : { id, value, descending: again };
    this.#requery();
  }

  #requery(): void {
    const { columns, query } = this.#filters;
    if (this.#list) this.#table.setHeadings(headings(this.#app, this.#list, columns), query.sort);
    this.#table.rewind();
    this.#update();
  }

  *#select(list: List, query: Query): Work<Selection> {
    const { sort } = query;
    if (this.#order.sort !== sort) this.#order = { sort };
    const order = this.#order;
    order.rows ??= yield* sorted(list.rows, sort);
    return yield* select(order.rows, query);
  }

  /** Works out the rows to show, giving up any earlier attempt, and shows them. */
  async #update(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#updating?.abort();
    this.#updating = undefined;
    const list = this.#list;
    if (!list) return;
    const updating = new AbortController();
    this.#updating = updating;
    try {
      const selection = await inSlices(this.#select(list, this.#filters.query), updating.signal);
      updating.signal.throwIfAborted();
      this.#updating = undefined;
      this.#draw(list, selection);
    } catch (error) {
      if (!updating.signal.aborted) throw error;
    }
  }

  #draw(list: List, { rows, counts, doubtful }: Selection): void {
    const { query } = this.#filters;
    this.#table.setRows(rows);
    this.#chart.draw(counts, query.areas, (area) => this.#app.model.nameOf(area));

    const filtered = isFiltered(query);
    const all = counted(list.rows.length, "edital", "editais");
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
    const name = `${list.source.name.replace(/\.\w+$/, "")} - ${perProfile ? "por perfil" : "Crivo"}`;
    withWriting(async (signal) => {
      const sheets: Sheet[] = [];
      for (const part of parts) {
        const { rows } = await inSlices(this.#select(list, part.query), signal);
        sheets.push(sheetOf(part.name, rows, list, model, format));
      }
      await download(name, format, sheets, signal);
    });
  }
}
