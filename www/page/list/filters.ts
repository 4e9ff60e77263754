import { searchWords } from "../format";
import { button, byId } from "../shell/controls";
import type { App } from "../state/app";
import { columnFilter } from "./column-filter";
import type { Column } from "./columns";
import type { List } from "./list";
import { emptyQuery, type Query } from "./query";

/** The controls that narrow a list, and the query they stand for. */
export class Filters {
  query: Query = emptyQuery();
  /** The file's columns that have a filter. The table shows the same ones. */
  columns: Column[] = [];
  readonly #app: App;
  readonly #onChange: () => void;
  readonly #search = byId<HTMLInputElement>("search");
  readonly #mine = byId<HTMLInputElement>("only-mine");
  readonly #review = byId<HTMLInputElement>("only-review");
  readonly #adder = byId<HTMLSelectElement>("add-column");
  #list: List | undefined;

  constructor(app: App, onChange: () => void) {
    this.#app = app;
    this.#onChange = onChange;
    for (const control of [this.#search, this.#mine, this.#review]) {
      control.addEventListener("input", () => this.#read());
    }
    app.profiles.subscribe(() => this.#read());
    app.model.subscribe(() => {
      this.query.areas.clear();
      this.#read();
    });
    byId("add-column-form").addEventListener("submit", (event) => {
      event.preventDefault();
      const column = this.#list?.columns[Number(this.#adder.value)];
      if (column) this.#add(column).querySelector("input")?.focus();
      this.#read();
    });
  }

  /** Sets up blank filters for a list. */
  reset(list: List, columns = list.keyColumns): void {
    this.#list = list;
    this.query = emptyQuery();
    this.#search.value = "";
    this.#mine.checked = this.#review.checked = false;
    this.columns = [];
    byId("column-filters").replaceChildren();
    for (const column of columns) this.#add(column);
    this.#read();
  }

  toggleArea(area: string): void {
    if (!this.query.areas.delete(area)) this.query.areas.add(area);
    this.#onChange();
  }

  #add(column: Column): HTMLElement {
    const filter = columnFilter(column, this.#list?.source.rows ?? [], (test) => {
      if (test) this.query.tests.set(column, test);
      else this.query.tests.delete(column);
      this.#onChange();
    });
    const remove = () => {
      filter.remove();
      this.columns = this.columns.filter((other) => other !== column);
      this.query.tests.delete(column);
      this.#read();
      this.#adder.focus();
    };
    const remover = button("×", remove, "remove");
    remover.ariaLabel = `Tirar a coluna ${column.name}`;
    filter.append(remover);
    this.columns = [...this.columns, column];
    byId("column-filters").append(filter);
    return filter;
  }

  #read(): void {
    const { interests } = this.#app;
    this.#mine.disabled = interests.length === 0;
    this.#mine.checked &&= interests.length > 0;
    byId("choose-areas").hidden = interests.length > 0;
    this.query.interests = this.#mine.checked ? interests : undefined;
    this.query.onlyReview = this.#review.checked;
    this.query.words = searchWords(this.#search.value);

    const others = this.#list?.columns.filter((c) => c.filled && !this.columns.includes(c)) ?? [];
    this.#adder.replaceChildren(
      ...others.map(({ name, index }) => new Option(name, String(index))),
    );
    byId("add-column-form").hidden = others.length === 0;
    this.#onChange();
  }
}
