/** Makes an error that `shell/explain.ts` can put into Portuguese by its code. */
export function codedError(code: string, details: { line?: number; url?: string } = {}): Error {
  return Object.assign(new Error(code), { code, ...details });
}
