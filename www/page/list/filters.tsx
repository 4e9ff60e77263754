/** The filters on the file's own columns, each in the form that suits what it holds. */

import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Column } from "../../files/types";
import { AmountField } from "../controls/amount";
import { Checkbox, Field, toggled } from "../controls/fields";
import { clip, compareNames } from "../format";
import { cellValue, displayCell } from "./columns";
import type { List } from "./list";
import type { ColumnFilter } from "./query";

/** A column with more different values is searched, not picked from. */
const MAX_BOXES = 100;

export function ColumnFilters({ list }: { list: List }) {
  const { filters } = list.query.value;
  const holder = useRef<HTMLDivElement>(null);
  const adder = useRef<HTMLSelectElement>(null);
  const count = useRef(filters.length);
  useLayoutEffect(() => {
    if (filters.length > count.current)
      holder.current?.lastElementChild?.querySelector("input")?.focus();
    if (filters.length < count.current) adder.current?.focus();
    count.current = filters.length;
  }, [filters.length]);

  const change = (how: (filters: ColumnFilter[]) => ColumnFilter[]) => {
    list.query.value = { ...list.query.value, filters: how(list.query.value.filters) };
  };
  const others = [...list.file.columns.entries()].filter(
    ([place]) => !filters.some(({ column }) => column === place),
  );
  return (
    <>
      <div id="column-filters" ref={holder}>
        {filters.map((filter) => {
          const column = list.file.columns[filter.column] as Column;
          const isThis = (other: ColumnFilter) => other.column === filter.column;
          const name = clip(column.name, 300);
          return (
            <fieldset key={filter.column} class={`filter ${column.kind}`}>
              <legend>{name}</legend>
              <Controls
                {...{ list, column, filter }}
                onChange={(part) =>
                  change((all) => all.map((one) => (isThis(one) ? { ...one, ...part } : one)))
                }
              />
              <button
                type="button"
                class="remove"
                aria-label={`Tirar a coluna ${name}`}
                onClick={() => change((all) => all.filter((one) => !isThis(one)))}
              >
                ×
              </button>
            </fieldset>
          );
        })}
      </div>
      {others.length > 0 && (
        <form
          class="row"
          onSubmit={(event) => {
            event.preventDefault();
            change((all) => [...all, { column: Number(adder.current?.value) }]);
          }}
        >
          <Field label="Mostrar e filtrar outra" class="grow">
            <select ref={adder}>
              {others.map(([place, { name }]) => (
                <option key={place} value={place}>
                  {clip(name, 300)}
                </option>
              ))}
            </select>
          </Field>
          <button type="submit" class="button">
            Incluir
          </button>
        </form>
      )}
    </>
  );
}

interface Props {
  list: List;
  column: Column;
  filter: ColumnFilter;
  onChange(change: Partial<ColumnFilter>): void;
}

function Controls(props: Props) {
  const { list, column, filter, onChange } = props;
  const choices = useMemo(() => choicesOf(list, column, filter.column), [list, column]);
  if (["money", "number", "date"].includes(column.kind)) return <Range {...props} />;
  if (!choices) {
    return (
      <Field label="Contém">
        <input
          type="search"
          maxLength={200}
          value={filter.contains ?? ""}
          onInput={(event) => onChange({ contains: event.currentTarget.value })}
        />
      </Field>
    );
  }
  const { picked = [] } = filter;
  return (
    <div class="choices">
      {choices.map(([value, label]) => (
        <Checkbox
          key={value}
          checked={picked.includes(value)}
          onChange={(on) => onChange({ picked: toggled(picked, value, on) })}
        >
          {label}
        </Checkbox>
      ))}
    </div>
  );
}

function Range({ column, filter, onChange }: Props) {
  const isDate = column.kind === "date";
  const limit = (label: string, end: "from" | "to") =>
    isDate ? (
      <Field label={label}>
        <input
          type="date"
          value={filter[end] ?? ""}
          onInput={(event) => onChange({ [end]: event.currentTarget.value || undefined })}
        />
      </Field>
    ) : (
      <AmountField
        label={label}
        value={(filter[end] as number | undefined) ?? null}
        onChange={(value) => onChange({ [end]: value ?? undefined })}
      />
    );
  return (
    <div class="range">
      {limit("De", "from")}
      {limit("Até", "to")}
      <p class="hint" role="status">
        {(filter.from ?? filter.to) !== undefined &&
          `Linhas sem ${isDate ? "data" : "valor"} ficam de fora.`}
      </p>
    </div>
  );
}

function choicesOf(list: List, column: Column, place: number) {
  if (column.kind !== "choice" && column.kind !== "state") return undefined;
  const names = new Map<number | string, string>();
  for (const { cells } of list.file.rows) {
    const value = cellValue(column, cells[place]) ?? "";
    if (!names.has(value)) names.set(value, displayCell(column, cells[place]) || "(vazio)");
    if (names.size > MAX_BOXES) return undefined;
  }
  return [...names].sort(([, a], [, b]) => compareNames(a, b));
}
