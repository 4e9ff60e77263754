import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  title: ComponentChildren;
  /** A large dialog has its own button to close it, and closes on a click outside. */
  large?: boolean;
  class?: string;
  /** Gets the value of the button that closed it. The caller then stops drawing it. */
  onClose(value: string): void;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is drawn. A `<form method="dialog">` in it closes it. */
export function Dialog({ title, large, class: more = "", onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      ref={dialog}
      class={large ? `large ${more}` : more}
      closedby={large ? "any" : undefined}
      aria-labelledby={titleId}
      onClose={({ currentTarget }) =>
        currentTarget.isConnected && onClose(currentTarget.returnValue)
      }
    >
      <form method="dialog" class="row dialog-head">
        <h2 id={titleId} class="grow">
          {title}
        </h2>
        {large && (
          <button type="submit" class="button">
            Fechar
          </button>
        )}
      </form>
      {children}
    </dialog>
  );
}
