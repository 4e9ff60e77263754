import { useSignal } from "@preact/signals";
import { Button, toggled } from "../controls/fields";
import { formatInteger } from "../format";
import { labels } from "../store/model";

/** Bars shown until the user asks for all. */
const FIRST_BARS = 8;

interface Props {
  /** By the id of an area or a niche. */
  counts: Map<string, number>;
  picked: string[];
  /** The label of the button that shows them all. */
  showAll(count: number): string;
  onPick(picked: string[]): void;
}

/** A bar chart. Each bar is a button that filters by its area or niche. */
export function Chart({ counts, picked, showAll, onPick }: Props) {
  const expanded = useSignal(false);
  const countOf = (id: string) => counts.get(id) ?? 0;
  const ids = [...new Set([...counts.keys(), ...picked])].sort((a, b) => countOf(b) - countOf(a));
  const most = Math.max(1, ...counts.values());
  return (
    <div class="chart">
      <ul class="bars">
        {ids
          .filter((id, place) => expanded.value || place < FIRST_BARS || picked.includes(id))
          .map((id) => (
            <li key={id}>
              <button
                type="button"
                class="bar"
                aria-pressed={picked.includes(id)}
                style={{ "--share": `${(100 * countOf(id)) / most}%` }}
                onClick={() => onPick(toggled(picked, id))}
              >
                <span>{labels.value.nameOf(id)}</span> <b>{formatInteger(countOf(id))}</b>
              </button>
            </li>
          ))}
      </ul>
      {ids.length > FIRST_BARS && (
        <Button
          look="link"
          onClick={() => {
            expanded.value = !expanded.value;
          }}
        >
          {expanded.value ? "Mostrar menos" : showAll(ids.length)}
        </Button>
      )}
    </div>
  );
}
