// Builds the npm package into dist/package/, from www/ and the engine in build/.

import { execFileSync } from "node:child_process";
import { copyFile, mkdir, mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, posix } from "node:path";
import { build } from "esbuild";
import { minify } from "terser";
import { elementManifest } from "./manifest.mjs";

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

/** Leaves what reads files in modules of its own, for the element to import on demand. */
const readersApart = {
  name: "readers-apart",
  setup(bundler) {
    const apart = (filter, path) => bundler.onResolve({ filter }, () => ({ path, external: true }));
    apart(/^\.\/file-form$/, "./file-form.js");
    apart(/^\.\.\/files\/index$/, "./files.js");
  },
};

function bundle(entry, file, { plugins = [], ...options }) {
  return build({
    entryPoints: [`www/${entry}.ts`],
    outfile: join(out, file),
    bundle: true,
    target: "es2022",
    preserveSymlinks: true,
    plugins: [inlineCss, readersApart, ...plugins],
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

/** The file for a script tag, which every visitor downloads, so it is made as small as can be. */
async function writeScript() {
  // currentScript is only set while the script first runs. The block keeps the name private.
  const { define, banner } = ownUrl(
    "self.document?.currentScript?.src || self.document?.baseURI",
    "{",
  );
  const { outputFiles } = await bundle("element/script", "crivo-edital.js", {
    format: "iife",
    minify: true,
    define: { ...define, "globalThis.process": "undefined" },
    banner,
    footer: { js: "}" },
    write: false,
  });
  const [{ path, text }] = outputFiles;
  const options = { ecma: 2022, compress: { passes: 3 }, format: { ascii_only: true } };
  await writeFile(path, (await minify(text, options)).code);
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
  await bundle("element/file-form", "file-form.js", { format: "esm" });
  await bundle("api/worker", "worker.js", {
    format: "iife",
    minify: true,
    define: { "import.meta.url": "undefined" },
  });
  await writeScript();
  await copyFile("build/engine/engine_bg.wasm", join(out, "engine.wasm"));
  await copyFile("build/files/files_bg.wasm", join(out, "files.wasm"));
  await copyFile("www/files/files.LICENSE.txt", join(out, "files.LICENSE.txt"));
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

/** `crivo/react` and the like are the element, with that framework's types for its tag. */
async function writeFrameworkTypes() {
  for (const file of await readdir("pkg-config/frameworks")) {
    const types = await readFile(join("pkg-config/frameworks", file), "utf8");
    await writeFile(join(out, file), types);
    const commonJs = types.replaceAll("./element.js", "./element.cjs");
    await writeFile(join(out, file.replace(/ts$/, "cts")), commonJs);
  }
}

await rm(out, { recursive: true, force: true });
await writeCode();
await writeTypes();
await writeFrameworkTypes();
const manifest = elementManifest(await readFile("docs/element.md", "utf8"));
await writeFile(join(out, "custom-elements.json"), `${JSON.stringify(manifest, null, 2)}\n`);
