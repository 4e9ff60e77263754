import { oneLine } from "../format";

const MARKS = /\p{M}/gu;

export function fold(text: string): string {
  return oneLine(text.replace(MARKS, "").normalize("NFD").replace(MARKS, "").toLowerCase());
}
