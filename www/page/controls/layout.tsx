/** Pieces that several screens are laid out with. */

import { useSignal } from "@preact/signals";
import { type ComponentChildren, Fragment } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

export function Intro({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <div class="intro">
      <h1>{title}</h1>
      <p>{children}</p>
    </div>
  );
}

/** The drawing in index.html. */
export function Sieve() {
  return (
    <svg class="sieve" aria-hidden="true">
      <use href="#sieve" />
    </svg>
  );
}

export function Definitions({
  id,
  entries,
}: {
  id?: string;
  entries: [string, ComponentChildren][];
}) {
  return (
    <dl id={id} class="facts">
      {entries.map(([term, definition], place) => (
        <Fragment key={place}>
          <dt>{term}</dt>
          <dd>{definition}</dd>
        </Fragment>
      ))}
    </dl>
  );
}

interface DisclosureProps {
  summary: ComponentChildren;
  class?: string;
  startsOpen?: boolean;
  children: ComponentChildren;
}

/** A `<details>` whose content is drawn only while it is open. */
export function Disclosure({ summary, startsOpen = false, children, ...props }: DisclosureProps) {
  const open = useSignal(startsOpen);
  return (
    <details
      {...props}
      open={open.value}
      onToggle={(event) => {
        open.value = event.currentTarget.open;
      }}
    >
      <summary>{summary}</summary>
      {open.value && children}
    </details>
  );
}

/** Shows a node made by www/parts, which the element shares and so cannot be components. */
export function Part({ node }: { node: Node }) {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => holder.current?.replaceChildren(node), [node]);
  return <div ref={holder} />;
}

/** Moves the focus to the screen, for when the control that had it goes away. */
export function focusScreen(): void {
  document.querySelector<HTMLElement>("[data-screen]")?.focus({ preventScroll: true });
}
