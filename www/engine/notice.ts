import type { Notice } from "./types.js";

export function textOf(notice: Notice): string {
  return typeof notice === "string" ? notice : notice.text;
}
