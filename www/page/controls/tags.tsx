import { useRef } from "preact/hooks";

interface Props {
  items: string[];
  nameOf?(item: string): string;
  onRemove(item: string): void;
}

/** Chosen things, each a button that takes it out. */
export function Tags({ items, nameOf = String, onRemove }: Props) {
  const list = useRef<HTMLDivElement>(null);
  return (
    <div ref={list} class="tags" tabIndex={-1}>
      {items.map((item) => (
        <button
          key={item}
          type="button"
          onClick={() => {
            list.current?.focus();
            onRemove(item);
          }}
        >
          <span class="unseen">Tirar </span>
          {nameOf(item)}
        </button>
      ))}
    </div>
  );
}
