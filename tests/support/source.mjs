import { join } from "node:path";
import { buildSync } from "esbuild";
import { root } from "./paths.mjs";

/** One ES module that exports all that these files of www/ do. */
export function bundleSource(...files) {
  const contents = files.map((file) => `export * from "./${file}";`).join("\n");
  const stdin = { contents, resolveDir: join(root, "www") };
  return buildSync({ stdin, bundle: true, format: "esm", write: false }).outputFiles[0].text;
}

/** Imports files of www/ that the package does not export. */
export function importSource(...files) {
  return import(`data:text/javascript,${encodeURIComponent(bundleSource(...files))}`);
}
