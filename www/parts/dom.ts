/** What an element may be given to hold. `false`, `null` and `undefined` are left out. */
export type Child = Node | string | false | null | undefined;

/** `true` sets an empty attribute; `false`, `null` and `undefined` set none. */
export type Attributes = Record<string, string | number | boolean | null | undefined>;

/** Makes an element. Strings become text nodes, so users' text is never read as markup. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: (Child | readonly Child[])[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value == null) continue;
    element.setAttribute(name, value === true ? "" : String(value));
  }
  for (const child of children.flat()) {
    if (child) element.append(child);
  }
  return element;
}
