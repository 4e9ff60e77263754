import type { Area, Classification } from "../api/index";

/** What the element has to show for its text. */
export type State =
  | { kind: "empty" }
  | { kind: "loading" }
  | { kind: "answer"; text: string; result: Classification; areas: readonly Area[] }
  | { kind: "error"; error: unknown; canRetry: boolean };
