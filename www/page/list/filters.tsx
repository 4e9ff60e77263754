/** The filters on a list's columns, each in the form that suits what it holds. */

import { useLayoutEffect, useRef } from "preact/hooks";
import type { Column } from "../../files/types";
import { AmountField } from "../controls/amount";
import { Checkbox, Field, toggled } from "../controls/fields";
import { useLatest } from "../controls/use-latest";
import { compareNames } from "../format";
import { cellOf, cellValue, columnTitle, displayCell } from "./columns";
import type { Entry } from "./entry";
import { allEntries, asked } from "./shown";
import { each, inSlices, type Work } from "./slices";
import { type ColumnFilter, changeQuery, type Value } from "./view";

/** A column with more different values is searched, not picked from. */
const MAX_BOXES = 100;

export function ColumnFilters() {
  const { filters, columns } = asked.value;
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
    changeQuery({ filters: how(asked.value.filters) });
  };
  const others = [...columns.entries()].filter(
    ([place]) => !filters.some(({ column }) => column === place),
  );
  return (
    <>
      <div id="column-filters" ref={holder}>
        {filters.map((filter) => {
          const column = columns[filter.column] as Column;
          const isThis = (other: ColumnFilter) => other.column === filter.column;
          const name = columnTitle(column);
          return (
            <fieldset key={filter.column} class={`filter ${column.kind}`}>
              <legend>{name}</legend>
              <Controls
                {...{ column, filter }}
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
              {others.map(([place, column]) => (
                <option key={place} value={place}>
                  {columnTitle(column)}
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
  column: Column;
  filter: ColumnFilter;
  onChange(change: Partial<ColumnFilter>): void;
}

function Controls(props: Props) {
  const { column, filter, onChange } = props;
  const [entries, { columns }] = [allEntries.value, asked.value];
  const hasChoices = column.kind === "choice" || column.kind === "state";
  const find = () =>
    inSlices(choicesOf(entries, columns, filter.column), new AbortController().signal);
  const { value: choices = [] } = useLatest(hasChoices ? find : undefined, [entries, column]);
  if (["money", "number", "date"].includes(column.kind)) return <Range {...props} />;
  if (!hasChoices || choices.length > MAX_BOXES) {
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
          `Linhas sem ${isDate ? "data" : "valor"} ficam de fora${column.role === "value" ? ", menos as de valor sigiloso" : ""}.`}
      </p>
    </div>
  );
}

/** Stops collecting once there are too many. */
function* choicesOf(entries: Entry[], columns: Column[], place: number): Work<[Value, string][]> {
  const column = columns[place] as Column;
  const names = new Map<Value, string>();
  yield* each(entries, (entry) => {
    if (names.size > MAX_BOXES) return;
    const cell = cellOf(entry, columns, place);
    const value = cellValue(column, cell) ?? "";
    if (!names.has(value)) names.set(value, displayCell(column, cell) || "(vazio)");
  });
  return [...names].sort(([, a], [, b]) => compareNames(a, b));
}
