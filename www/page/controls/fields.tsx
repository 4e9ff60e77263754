/** The few controls that screens are made of. */

import type { ComponentChildren, ComponentProps } from "preact";
import { useRef } from "preact/hooks";

type ButtonProps = Omit<ComponentProps<"button">, "type" | "role" | "class"> & {
  look?: "button" | "button primary" | "link" | "chip";
};

export function Button({ look = "button", ...props }: ButtonProps) {
  return <button type="button" class={look} {...props} />;
}

interface FieldProps {
  label: string;
  class?: string;
  children: ComponentChildren;
}

/** A control under its label. */
export function Field({ label, class: more = "", children }: FieldProps) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is the child.
    <label class={`field ${more}`}>
      <span>{label}</span>
      {children}
    </label>
  );
}

interface CheckboxProps {
  checked: boolean;
  disabled?: boolean;
  onChange(checked: boolean): void;
  children: ComponentChildren;
}

export function Checkbox({ onChange, children, ...props }: CheckboxProps) {
  return (
    <label class="check">
      <input
        type="checkbox"
        {...props}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <span>{children}</span>
    </label>
  );
}

/** `items` with or without `item`, as a box was ticked or not. */
export function toggled<T>(items: readonly T[], item: T, on = !items.includes(item)): T[] {
  const others = items.filter((other) => other !== item);
  return on ? [...others, item] : others;
}

interface FileButtonProps extends Pick<ButtonProps, "look" | "disabled"> {
  accept: string;
  multiple?: boolean;
  onFiles(files: [File, ...File[]]): unknown;
  children: string;
}

/** Calls `onFiles` with what is chosen, even the same file twice. */
export function FileButton({ accept, multiple, onFiles, ...props }: FileButtonProps) {
  const input = useRef<HTMLInputElement>(null);
  function take(box: HTMLInputElement): void {
    const [first, ...rest] = box.files ?? [];
    box.value = "";
    if (first) onFiles([first, ...rest]);
  }
  return (
    <>
      <Button {...props} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        hidden
        accept={accept}
        multiple={multiple}
        onChange={(event) => take(event.currentTarget)}
      />
    </>
  );
}
