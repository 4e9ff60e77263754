import { type Child, h } from "../../parts/dom";
import { button } from "../shell/controls";
import type { Value } from "./columns";

/** One column of a table. The first column's cells each hold the button that opens the row. */
export interface Heading<Row> {
  id: string;
  title: string;
  /** The class that styles and sizes it. */
  kind: string;
  value(row: Row): Value;
  cell(row: Row): Child[];
}

interface Events<Row> {
  open(row: Row): void;
  sort(heading: Heading<Row>): void;
}

/** Rows drawn beyond each edge, so that a quick scroll shows no gap. */
const SPARE_ROWS = 6;

/** A table that holds only the rows in sight, however many there are. Arrow keys move in it. */
export class VirtualTable<Row> {
  readonly element: HTMLElement;
  readonly #head = h("div", { role: "row", class: "table-head", "aria-rowindex": "1" });
  readonly #body = h("div", { role: "rowgroup", class: "table-body" });
  readonly #drawn = new Map<number, HTMLElement>();
  readonly #events: Events<Row>;
  #headings: Heading<Row>[] = [];
  #rows: readonly Row[] = [];
  /** The row that Tab stops at. It stays drawn when out of sight, so that focus is never lost. */
  #current = 0;

  constructor(label: string, events: Events<Row>) {
    this.#events = events;
    const attributes = { role: "table", class: "table", "aria-label": label };
    this.element = h("div", attributes, this.#head, this.#body);
    this.element.addEventListener("scroll", () => this.#draw(), { passive: true });
    new ResizeObserver(() => this.#draw()).observe(this.element);
    this.#body.addEventListener("keydown", (event) => this.#move(event));
  }

  setHeadings(headings: Heading<Row>[], sort?: { id: string; descending: boolean }): void {
    const focused = [...this.#head.children].findIndex((cell) =>
      cell.contains(document.activeElement),
    );
    this.#headings = headings;
    this.#head.replaceChildren(
      ...headings.map((heading) => {
        const control = button(heading.title, () => this.#events.sort(heading), "sort");
        control.title = `Ordenar por ${heading.title}`;
        const cell = h("div", { role: "columnheader", class: heading.kind }, control);
        if (sort?.id === heading.id) cell.ariaSort = sort.descending ? "descending" : "ascending";
        return cell;
      }),
    );
    this.#head.children[focused]?.querySelector("button")?.focus();
  }

  /** Shows other rows, or the same ones again after they changed. */
  setRows(rows: readonly Row[]): void {
    const hadFocus = this.#body.contains(document.activeElement);
    this.#rows = rows;
    this.#current = Math.max(0, Math.min(this.#current, rows.length - 1));
    this.element.ariaRowCount = String(rows.length + 1);
    this.#body.style.setProperty("--rows", String(rows.length));
    for (const [index, line] of this.#drawn) this.#fill(line, index);
    this.#draw();
    if (hadFocus) this.focus();
  }

  rewind(): void {
    this.#current = 0;
    this.element.scrollTop = 0;
  }

  focus(): void {
    this.#drawn.get(this.#current)?.querySelector("button")?.focus({ preventScroll: true });
  }

  get #rowHeight(): number {
    return Number.parseFloat(getComputedStyle(this.element).getPropertyValue("--row-height"));
  }

  #draw(): void {
    const { scrollTop, clientHeight } = this.element;
    const height = this.#rowHeight;
    const first = Math.max(0, Math.floor(scrollTop / height) - SPARE_ROWS);
    const end = Math.ceil((scrollTop + clientHeight) / height) + SPARE_ROWS;
    const wanted = [
      ...new Set([this.#current, ...Array.from({ length: end - first }, (_, i) => first + i)]),
    ]
      .filter((index) => index < this.#rows.length)
      .sort((a, b) => a - b);
    for (const [index, line] of this.#drawn) {
      if (wanted.includes(index)) continue;
      line.remove();
      this.#drawn.delete(index);
    }
    // Kept rows are never moved, and new ones go between them, so the page reads in order.
    let next: HTMLElement | null = null;
    for (const index of wanted.reverse()) {
      const line: HTMLElement =
        this.#drawn.get(index) ?? this.#body.insertBefore(this.#line(index), next);
      line.querySelector("button")?.setAttribute("tabindex", index === this.#current ? "0" : "-1");
      next = line;
    }
  }

  #line(index: number): HTMLElement {
    const line = h("div", { role: "row", class: "table-row", "aria-rowindex": String(index + 2) });
    line.style.setProperty("--row", String(index));
    line.addEventListener("click", () => {
      const row = this.#rows[index];
      this.#current = index;
      if (row) this.#events.open(row);
    });
    this.#fill(line, index);
    this.#drawn.set(index, line);
    return line;
  }

  #fill(line: HTMLElement, index: number): void {
    const row = this.#rows[index];
    if (!row) return;
    const cells = this.#headings.map(({ kind, cell }) =>
      h("div", { role: "cell", class: kind }, ...cell(row)),
    );
    // A cell that is replaced between press and release swallows the click.
    const same = (cell: Element, place: number) =>
      cell.textContent === line.children[place]?.textContent;
    if (cells.length !== line.children.length || !cells.every(same)) line.replaceChildren(...cells);
  }

  #move(event: KeyboardEvent): void {
    const height = this.#rowHeight;
    const inSight = this.element.clientHeight - this.#head.offsetHeight;
    const page = Math.floor(inSight / height);
    const all = this.#rows.length;
    const steps: Record<string, number> = {
      ArrowDown: 1,
      ArrowUp: -1,
      PageDown: page,
      PageUp: -page,
      End: all,
      Home: -all,
    };
    const step = steps[event.key];
    if (!step) return;
    event.preventDefault();
    this.#current = Math.max(0, Math.min(all - 1, this.#current + step));
    const top = this.#current * height;
    this.element.scrollTop = Math.min(
      top,
      Math.max(this.element.scrollTop, top + height - inSight),
    );
    this.#draw();
    this.focus();
  }
}
