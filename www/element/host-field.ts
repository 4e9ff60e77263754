// The host's own field, which `for` names: an input, a textarea or an editable element.

const watchers = new WeakMap<Element, EventTarget>();

export function readField(field: HTMLElement): string {
  // biome-ignore lint/performance/useDomNodeTextContent: an editor's line breaks part its words
  return "value" in field ? String(field.value ?? "") : field.innerText;
}

export function writeField(field: HTMLElement, text: string): void {
  // Through the prototype, or React would take the input event that may follow for no change.
  if ("value" in field) Reflect.set(Object.getPrototypeOf(field), "value", text, field);
  else field.textContent = text;
}

/**
 * Calls `listener` when a script sets the field's value. That fires no event, and a form is
 * validated before any event of its own, so the setter itself is wrapped, as React does.
 */
export function watchValue(field: HTMLElement, listener: () => void, signal: AbortSignal): void {
  let watcher = watchers.get(field);
  if (!watcher) {
    const { get, set } =
      Object.getOwnPropertyDescriptor(field, "value") ??
      Object.getOwnPropertyDescriptor(Object.getPrototypeOf(field), "value") ??
      {};
    const created = new EventTarget();
    watcher = created;
    watchers.set(field, created);
    if (!get || !set) return;
    Reflect.defineProperty(field, "value", {
      configurable: true,
      get,
      set(value) {
        set.call(this, value);
        created.dispatchEvent(new Event("set"));
      },
    });
  }
  watcher.addEventListener("set", listener, { signal });
}
