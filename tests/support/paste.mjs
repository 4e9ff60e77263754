/**
 * Pastes `unit`, repeated, into a field. The text is made in the page, because a real clipboard is
 * slow to take so much and mends lone surrogates. Resolves to whether the page took the paste over.
 */
export function pasteRepeated(field, unit, times = 1) {
  return field.evaluate(
    (box, [json, count]) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", JSON.parse(json).repeat(count));
      const options = { clipboardData, bubbles: true, cancelable: true };
      return !box.dispatchEvent(new ClipboardEvent("paste", options));
    },
    [JSON.stringify(unit), times],
  );
}
