/**
 * Pastes `unit`, repeated, into a field. The text is made in the page, because a real clipboard is
 * slow to take so much and mends lone surrogates. Resolves to whether the page took the paste over.
 */
export function pasteRepeated(field, unit, times = 1) {
  return field.evaluate(
    (box, [json, count]) => {
      const text = JSON.parse(json).repeat(count);
      const event = new ClipboardEvent("paste", { bubbles: true, cancelable: true });
      // Firefox drops the data that is given to the constructor.
      const value = {
        types: ["text/plain"],
        files: [],
        getData: (type) => (/^text(\/plain)?$/.test(type) ? text : ""),
      };
      return !box.dispatchEvent(Object.defineProperty(event, "clipboardData", { value }));
    },
    [JSON.stringify(unit), times],
  );
}
