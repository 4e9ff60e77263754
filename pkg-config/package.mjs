// Builds the npm package into dist/package/, from www/ and the engine in build/.

import { execFileSync } from "node:child_process";
import { copyFile, mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, posix } from "node:path";
import { build } from "esbuild";

process.chdir(join(import.meta.dirname, ".."));
const out = "dist/package";
const entries = { index: "api/index", element: "element/index", files: "files/index" };

/** Turns `import css from "./x.css?inline"` into the bundled sheet as a string. */
const inlineCss = {
  name: "inline-css",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const sheet = await build({ entryPoints: [path], bundle: true, minify: true, write: false });
      return { contents: sheet.outputFiles[0].text, loader: "text" };
    });
  },
};

/** Has the element import the API's file, so that an app that uses both holds one engine. */
const sharedApi = (path) => ({
  name: "shared-api",
  setup: (bundler) =>
    bundler.onResolve({ filter: /\/api\/index$/ }, () => ({ path, external: true })),
});

function bundle(entry, file, { plugins = [], ...options }) {
  return build({
    entryPoints: [`www/${entry}.ts`],
    outfile: join(out, file),
    bundle: true,
    target: "es2022",
    preserveSymlinks: true,
    plugins: [inlineCss, ...plugins],
    ...options,
  });
}

/** What stands for import.meta.url in a format that lacks it. */
function ownUrl(expression, prologue = "") {
  return {
    define: { "import.meta.url": "ownUrl" },
    banner: { js: `"use strict";${prologue}const ownUrl = ${expression};` },
  };
}

async function writeCode() {
  const commonJs = {
    format: "cjs",
    platform: "node",
    ...ownUrl('require("node:url").pathToFileURL(__filename).href'),
  };
  await bundle(entries.index, "index.js", { format: "esm" });
  await bundle(entries.index, "index.cjs", commonJs);
  await bundle(entries.element, "element.js", {
    format: "esm",
    plugins: [sharedApi("./index.js")],
  });
  await bundle(entries.element, "element.cjs", {
    format: "cjs",
    platform: "node",
    plugins: [sharedApi("./index.cjs")],
  });
  await bundle(entries.files, "files.js", { format: "esm" });
  await bundle(entries.files, "files.cjs", commonJs);
  await bundle("api/worker", "worker.js", {
    format: "iife",
    minify: true,
    define: { "import.meta.url": "undefined" },
  });
  // currentScript is only set while the script first runs. The block keeps the name private.
  await bundle(entries.element, "crivo-edital.js", {
    format: "iife",
    minify: true,
    ...ownUrl("document.currentScript?.src || document.baseURI", "{"),
    footer: { js: "}" },
  });
  await copyFile("build/engine/engine_bg.wasm", join(out, "engine.wasm"));
  await copyFile("build/files/files_bg.wasm", join(out, "files.wasm"));
  await copyFile("node_modules/comlink/LICENSE", join(out, "comlink.LICENSE.txt"));
}

/** One tree of declarations, marked as CommonJS because both kinds of module can import that. */
async function writeTypes() {
  const emitted = await mkdtemp(join(tmpdir(), "crivo-types-"));
  const tsc = ["node_modules/typescript/bin/tsc", "-p", "pkg-config/tsconfig.types.json"];
  execFileSync(process.execPath, [...tsc, "--outDir", emitted], { stdio: "inherit" });

  // Only what the entries reach. A Set's iteration takes in what is added on the way.
  const reached = new Set(Object.values(entries));
  for (const name of reached) {
    const text = await readFile(join(emitted, `${name}.d.ts`), "utf8");
    await mkdir(join(out, "types", posix.dirname(name)), { recursive: true });
    await writeFile(join(out, "types", `${name}.d.ts`), text);
    for (const [, path] of text.matchAll(/(?:from |import\()"(\.[^"]+?)(?:\.[jt]s)?"/g)) {
      reached.add(posix.join(posix.dirname(name), path));
    }
  }
  await rm(emitted, { recursive: true });

  await writeFile(join(out, "types/package.json"), '{ "type": "commonjs" }\n');
  for (const [name, entry] of Object.entries(entries)) {
    for (const extension of ["d.ts", "d.cts"]) {
      await writeFile(join(out, `${name}.${extension}`), `export * from "./types/${entry}.js";\n`);
    }
  }
}

await rm(out, { recursive: true, force: true });
await writeCode();
await writeTypes();
