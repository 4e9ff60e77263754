// Builds dist/site/: every file of the page but the model, which the CLI adds.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";

const root = join(import.meta.dirname, "..");
const out = join(root, "dist/site");
const read = (path) => readFileSync(join(root, path));
const sha256 = (content, encoding) => createHash("sha256").update(content).digest(encoding);

/** A classic script or a style sheet with all that it imports. file:// pages cannot load modules. */
async function bundle(entry, { define, ...options } = {}) {
  const { outputFiles } = await build({
    absWorkingDir: root,
    entryPoints: [entry],
    bundle: true,
    format: "iife",
    minify: true,
    target: ["chrome123", "firefox121", "safari17.5"],
    loader: { ".svg": "dataurl" },
    define: { "import.meta.url": "location.href", ...define },
    write: false,
    ...options,
  });
  return outputFiles[0].text;
}

/** The command puts `--pncp` in its place, and serves the policy below as a header too. */
const PNCP = "https://pncp.gov.br";

/** The page, under a policy that lets it reach PNCP and no other origin. */
function page({ sources, head, scripts }) {
  const policy = Object.entries({
    "default-src": "'none'",
    "base-uri": "'none'",
    "form-action": "'none'",
    ...sources,
    "connect-src": `${sources["connect-src"]} ${PNCP}`,
  }).map((directive) => directive.join(" "));
  const meta = `<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">`;
  return String(read("www/page/index.html"))
    .replace("<!-- head -->", () =>
      [meta, `<meta name="pncp" content="${PNCP}">`, ...head].join("\n"),
    )
    .replace("<!-- scripts -->", () => scripts.join("\n"));
}

/** What the page loads by name, from the site or from inside the single file. */
const assets = {
  "engine.worker.js": await bundle("www/api/worker.ts"),
  "engine.wasm": read("build/engine/engine_bg.wasm"),
  "files.worker.js": await bundle("www/page/files/files.worker.ts"),
  "files.wasm": read("build/files/files_bg.wasm"),
  "train.worker.js": await bundle("www/page/training/train.worker.ts"),
  "train.wasm": read("build/train/train_bg.wasm"),
};
const script = await bundle("www/page/main.tsx");
const styles = await bundle("www/page/styles/page.css");
const icon = read("www/page/static/icon.svg");

const site = {
  ...assets,
  "page.js": script,
  "page.css": styles,
  "icon.svg": icon,
  "manifest.webmanifest": read("www/page/static/manifest.webmanifest"),
  "index.html": page({
    sources: {
      "script-src": "'self' 'wasm-unsafe-eval'",
      "style-src": "'self'",
      "img-src": "'self' data:",
      "connect-src": "'self'",
      "manifest-src": "'self'",
    },
    head: [
      '<link rel="icon" href="icon.svg">',
      '<link rel="manifest" href="manifest.webmanifest">',
      '<link rel="stylesheet" href="page.css">',
    ],
    scripts: ['<script src="page.js"></script>'],
  }),
};

const contents = Buffer.concat(Object.values(site).map((file) => Buffer.from(file)));
const offline = { version: sha256(contents, "hex").slice(0, 16), files: Object.keys(site) };
// By this the service worker tells a whole page, and the files that go with it.
const mark = `<template data-crivo="${offline.version}"></template>`;
site["index.html"] = site["index.html"].replace("</body>", `${mark}\n</body>`);

// `crivo site --single-file` puts each file, in base64, in place of its {{name}}.
const singleFile = page({
  sources: {
    "script-src": `'sha256-${sha256(script, "base64")}' 'wasm-unsafe-eval'`,
    "style-src": `'sha256-${sha256(styles, "base64")}'`,
    "img-src": "data:",
    "connect-src": "data:",
    "worker-src": "blob:",
  },
  head: [
    `<link rel="icon" href="data:image/svg+xml;base64,${icon.toString("base64")}">`,
    `<style>${styles}</style>`,
  ],
  scripts: [
    ...[...Object.keys(assets), "model.crivo"].map(
      (name) => `<script type="application/octet-stream" data-file="${name}">{{${name}}}</script>`,
    ),
    `<script>${script}</script>`,
    `<!-- ${read("www/files/files.LICENSE.txt")}-->`,
  ],
});

const files = {
  ...site,
  "files.LICENSE.txt": read("www/files/files.LICENSE.txt"),
  "service-worker.js": await bundle("www/page/service-worker.ts", {
    define: { SITE: JSON.stringify(offline) },
  }),
  "single-file.html": singleFile,
};
rmSync(out, { recursive: true, force: true });
mkdirSync(out, { recursive: true });
for (const [name, content] of Object.entries(files)) writeFileSync(join(out, name), content);
