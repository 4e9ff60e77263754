import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";

/** The root of the checkout. */
export const root = resolve(import.meta.dirname, "../..");

/** The crivo binary under test. */
export const crivo = resolve(process.env.CRIVO ?? join(root, "target/debug/crivo"));

/** The shipped model. */
export const shippedModel = join(root, "models/editais.crivo");

/** The corpus and sample documents that only `*.shared.mjs` checks may read. */
export const shared = resolve(process.env.CRIVO_SHARED ?? join(root, "../shared"));

/** The program that the environment variable names, or else the first of `names` on PATH. */
export function findProgram(variable, names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env[variable] ?? candidates.find((path) => existsSync(path));
  if (!found) throw new Error(`${names[0]} is not on PATH: install it or set ${variable}`);
  return found;
}
