// biome-ignore-all lint/a11y: a table laid out row by row cannot be a <table>, and each row's button takes the keys.

import { signal, useSignal } from "@preact/signals";
import { defaultRangeExtractor, type Range } from "@tanstack/virtual-core";
import type { ComponentChildren } from "preact";
import { useCallback, useLayoutEffect, useRef } from "preact/hooks";
import { useVirtualizer } from "../controls/use-virtualizer";

/** One column of a table. The first column's cells each become the button that opens the row. */
export interface Heading<Row> {
  id: string;
  title: string;
  /** The class that styles and sizes it. */
  kind: string;
  value(row: Row): number | string | undefined;
  cell(row: Row): ComponentChildren;
}

interface Props<Row> {
  label: string;
  headings: Heading<Row>[];
  rows: readonly Row[];
  sort: { id: string; descending: boolean } | undefined;
  /** The table goes back to its top when this changes. */
  query: unknown;
  onSort(id: string): void;
  onOpen(row: Row): void;
}

/** In px. On a phone a row is a small card. */
const HEIGHTS = { head: 37, row: 60, card: 88 };
/** Rows drawn beyond each edge, so that a quick scroll shows no gap. */
const SPARE_ROWS = 6;

const phone = matchMedia("(width < 48rem)");
const isPhone = signal(phone.matches);
phone.addEventListener("change", () => {
  isPhone.value = phone.matches;
});

/** A table that holds only the rows in sight, however many there are. Arrow keys move in it. */
export function VirtualTable<Row>({
  label,
  headings,
  rows,
  sort,
  query,
  onSort,
  onOpen,
}: Props<Row>) {
  const table = useRef<HTMLDivElement>(null);
  const height = isPhone.value ? HEIGHTS.card : HEIGHTS.row;
  const chosen = useSignal(0);
  /** The row that Tab stops at. It stays drawn when out of sight, so that focus is never lost. */
  const current = Math.min(chosen.value, rows.length - 1);
  const moved = useRef(false);
  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => table.current,
    estimateSize: () => height,
    overscan: SPARE_ROWS,
    scrollMargin: HEIGHTS.head,
    scrollPaddingStart: HEIGHTS.head,
    rangeExtractor: useCallback(
      (range: Range) =>
        [...new Set([current, ...defaultRangeExtractor(range)])].sort((a, b) => a - b),
      [current],
    ),
  });

  useLayoutEffect(() => virtualizer.measure(), [height]);
  useLayoutEffect(() => {
    chosen.value = 0;
    table.current?.scrollTo({ top: 0 });
  }, [query]);
  useLayoutEffect(() => {
    if (!moved.current) return;
    moved.current = false;
    virtualizer.scrollToIndex(current);
    table.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus({ preventScroll: true });
  }, [current]);

  function move(event: KeyboardEvent): void {
    const page = Math.floor(((table.current?.clientHeight ?? 0) - HEIGHTS.head) / height);
    const all = rows.length;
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
    chosen.value = Math.max(0, Math.min(all - 1, current + step));
    moved.current = chosen.value !== current;
  }

  function open(index: number, line: HTMLElement): void {
    chosen.value = index;
    // A dialog gives the focus back to whatever had it.
    line.querySelector("button")?.focus({ preventScroll: true });
    onOpen(rows[index] as Row);
  }

  return (
    <div ref={table} role="table" class="table" aria-label={label} aria-rowcount={rows.length + 1}>
      <div role="row" class="table-head" aria-rowindex={1}>
        {headings.map(({ id, title, kind }) => (
          <div
            key={id}
            role="columnheader"
            class={kind}
            aria-sort={sort?.id !== id ? undefined : sort.descending ? "descending" : "ascending"}
          >
            <button
              type="button"
              class="sort"
              title={`Ordenar por ${title}`}
              onClick={() => onSort(id)}
            >
              {title}
            </button>
          </div>
        ))}
      </div>
      <div
        role="rowgroup"
        class="table-body"
        style={{ height: `${virtualizer.getTotalSize()}px` }}
        onKeyDown={move}
      >
        {virtualizer.getVirtualItems().map(({ index, start }) => (
          <div
            key={index}
            role="row"
            class="table-row"
            aria-rowindex={index + 2}
            style={{ top: `${start - HEIGHTS.head}px`, height: `${height}px` }}
            onClick={(event) => open(index, event.currentTarget)}
          >
            {headings.map(({ id, kind, cell }, place) => (
              <div key={id} role="cell" class={kind}>
                {place > 0 ? (
                  cell(rows[index] as Row)
                ) : (
                  <button type="button" tabIndex={index === current ? 0 : -1}>
                    <span>{cell(rows[index] as Row)}</span>
                  </button>
                )}
              </div>
            ))}
          </div>
        ))}
      </div>
    </div>
  );
}
