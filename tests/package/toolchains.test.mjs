import assert from "node:assert/strict";
import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { launchBrowser } from "../support/browser.mjs";
import { NOTICES } from "../support/notices.mjs";
import { writeFiles } from "../support/scratch.mjs";
import { serve } from "../support/server.mjs";
import { answered, assertClassifies, assertReadsFile, visit } from "../support/visit.mjs";
import { installTarball, run, startServer } from "./consumer.mjs";
import { snippet, snippets } from "./guide.mjs";

const { folder, tarball } = await installTarball({ tools: true });
const browser = await launchBrowser();
after(() => browser.close());

const VITES = {
  "Vite 8": "node_modules/vite/bin/vite.js",
  "Vite 7": "node_modules/vite7/bin/vite.js",
  "Vite 6": "node_modules/vite6/bin/vite.js",
};
const NEXT = "node_modules/next/dist/bin/next";
const tool = (name, ...args) => run(folder, [join(folder, "node_modules/.bin", name), ...args]);

/** Leaves in the project only what is installed, and these files. */
function startProject(files) {
  const made = readdirSync(folder).filter((name) => !/^(node_modules|package.*\.json)$/.test(name));
  for (const name of [...made, "node_modules/.vite"]) {
    rmSync(join(folder, name), { recursive: true, force: true });
  }
  writeFiles(folder, files);
}

function html(body, script) {
  return `<!doctype html><meta charset="utf-8">${body}<script type="module" src="${script}"></script>`;
}

/** Serves a build under a sub-path and the guide's strict CSP. */
async function serveBuild(t) {
  const headers = { "content-security-policy": snippet("policy").trim() };
  const server = await serve(join(folder, "dist"), { base: "/app/", headers });
  t.after(() => server.close());
  return server.url;
}

async function assertAppWorks(t, url) {
  const { page, errors } = await visit(t, browser, url);
  await page.locator("title").waitFor({ state: "attached" });
  assert.equal(await page.title(), "autopecas, medicamentos");
  await assertClassifies(page);
  assert.deepEqual(errors, []);
}

const ELEMENT = "<crivo-edital></crivo-edital>";
const viteApp = { ...snippets("src/index.js"), "index.html": html(ELEMENT, "/src/index.js") };

for (const [name, vite] of Object.entries(VITES)) {
  test(`${name} in dev`, async (t) => {
    startProject(viteApp);
    await assertAppWorks(t, await startServer(t, folder, [vite, "--host", "127.0.0.1"]));
  });

  test(`${name} in build`, async (t) => {
    startProject(viteApp);
    await run(folder, ["node", vite, "build", "--base", "/app/"]);
    await assertAppWorks(t, await serveBuild(t));
  });
}

test("webpack", async (t) => {
  startProject(snippets("src/index.js"));
  await tool("webpack", "--mode", "production");
  const page = html(ELEMENT, "main.js").replace('type="module"', "defer");
  writeFiles(folder, { "dist/index.html": page });
  await assertAppWorks(t, await serveBuild(t));
});

test("esbuild, told where the files are", async (t) => {
  startProject({ ...snippets("esbuild.js"), "dist/index.html": html("", "esbuild.js") });
  const [command] = snippet("esbuild.js").split("\n");
  await tool(...command.replace("// ", "").split(" "));
  const { page } = await visit(t, browser, await serveBuild(t));
  await page.locator("title").waitFor({ state: "attached" });
  assert.equal(await page.title(), "autopecas");

  const untold =
    'import { load } from "crivo"; load().catch((error) => console.log(error.message))';
  writeFiles(folder, { "untold.js": untold });
  await tool("esbuild", "untold.js", "--bundle", "--outdir=dist");
  assert.match(await run(folder, ["node", "dist/untold.js"]), /lost track of .*engine\.wasm/);
});

/** The guide's React and Vue apps behave alike: `output` shows the state that is bound. */
async function assertBindsBothWays(t) {
  await run(folder, ["node", VITES["Vite 8"], "build", "--base", "/app/"]);
  const { page, errors } = await visit(t, browser, await serveBuild(t));
  const [field, box] = [page.getByRole("textbox"), page.getByRole("combobox")];
  const bound = (area) => page.locator("output", { hasText: area }).waitFor();
  await assertClassifies(page);
  await bound("autopecas");

  // A suggestion that went through the binding still follows the text.
  await field.clear();
  await page.locator("output:empty").waitFor({ state: "attached" });
  await field.pressSequentially(NOTICES.medicamentos);
  await bound("medicamentos");
  assert.equal(await field.inputValue(), NOTICES.medicamentos);

  await box.fill("generos alim");
  await box.press("Enter");
  await bound("alimentos");
  await page.getByRole("button", { name: "Obras" }).click();
  await field.fill(NOTICES.autopecas);
  await answered(page, "autopecas");
  assert.equal(await page.locator("crivo-edital").evaluate((node) => node.value), "obras");
  await bound("obras");
  await page.getByRole("button", { name: "Desfazer" }).click();
  await bound("autopecas");
  assert.deepEqual(errors, []);
}

const ROOT = html('<div id="root"></div>', "/src/main.jsx");

function tsconfig(jsxImportSource, more) {
  const checks = { noEmit: true, strict: true, module: "preserve", target: "es2022", types: [] };
  const compilerOptions = { ...checks, jsx: "react-jsx", jsxImportSource };
  return JSON.stringify({ compilerOptions, include: ["src"], ...more });
}

const WRONG_JSX = `// @ts-expect-error: not a boolean
  export const wrong = <crivo-edital compact={5} />;
  export const right = <crivo-edital niches-name="ramo" niches={["pneus"]} id="a" confirm />;`;

test("React, type-checked, binds the value both ways", async (t) => {
  startProject({
    ...snippets("src/App.tsx"),
    "src/more.tsx": WRONG_JSX,
    "tsconfig.json": tsconfig("react"),
    "index.html": ROOT,
    "src/main.jsx": `import { StrictMode } from "react";
      import { createRoot } from "react-dom/client";
      import App from "./App";
      createRoot(document.querySelector("#root")).render(<StrictMode><App /></StrictMode>);`,
  });
  await tool("tsc");
  await assertBindsBothWays(t);
});

test("Preact does so with the same code", async (t) => {
  startProject({
    "src/App.tsx": snippet("src/App.tsx")
      .replace("crivo/react", "crivo/preact")
      .replace('"react"', '"preact/hooks"')
      .replace("onChange", "onInput"),
    "src/more.tsx": WRONG_JSX,
    "tsconfig.json": tsconfig("preact"),
    "index.html": ROOT,
    "src/main.jsx": `import { h, render } from "preact";
      import App from "./App";
      render(h(App), document.querySelector("#root"));`,
  });
  await tool("tsc");
  await assertBindsBothWays(t);
});

test("Vue, type-checked, binds the value both ways", async (t) => {
  startProject({
    ...snippets("src/App.vue", "vite.config.js"),
    "src/More.vue": `<script setup lang="ts"></script><template>
      <!-- @vue-expect-error -->
      <crivo-edital :compact="5" />
      <crivo-edital niches-name="ramo" id="a" confirm @change="void $event.target.chosen" /></template>`,
    "tsconfig.json": tsconfig("vue", { vueCompilerOptions: { strictTemplates: true } }),
    "index.html": ROOT,
    "src/main.jsx": `import { createApp } from "vue";
      import App from "./App.vue";
      createApp(App).mount("#root");`,
  });
  await tool("vue-tsc");
  await assertBindsBothWays(t);
});

test("a bundled element reads a file", async (t) => {
  startProject({
    "src/index.js": 'import "crivo/element";',
    "index.html": html("<crivo-edital dropzone></crivo-edital>", "/src/index.js"),
  });
  await run(folder, ["node", VITES["Vite 8"], "build", "--base", "/app/"]);
  const { page, errors } = await visit(t, browser, await serveBuild(t));
  await assertReadsFile(page);
  assert.deepEqual(errors, []);
});

test("Next.js renders on the server and classifies on both sides", async (t) => {
  startProject({
    ...snippets("app/edital.jsx", "app/page.jsx"),
    "app/layout.jsx": `export default function Layout({ children }) {
      return <html lang="pt-BR"><body>{children}</body></html>;
    }`,
  });
  await run(folder, ["nice", "node", NEXT, "build"]);
  const url = await startServer(t, folder, [NEXT, "start", "-H", "127.0.0.1", "-p", "0"]);
  const { page, errors } = await visit(t, browser, url);
  await assertClassifies(page);
  assert.deepEqual(errors, []);

  const rendered = await (await fetch(`${url}?objeto=${encodeURI(NOTICES.alimentos)}`)).text();
  assert.match(rendered, /<h1>Gêneros alimentícios<\/h1><crivo-edital name="area">/);
});

test("the types hold under Node's own resolution, from both kinds of module", async () => {
  const source = `import { type Classification, CrivoError, load, loadWorker } from "crivo";
    import "crivo/element";
    export async function use(error: unknown) {
      const here: Classification = (await load()).classify("", { top: 5, explain: true });
      const there: Classification[] = await (await loadWorker({ worker: new Worker("") })).classifyMany([""]);
      const edital = document.createElement("crivo-edital");
      edital.addEventListener("crivo-result", (event) => event.detail.area.length);
      // @ts-expect-error: no such code
      if (error instanceof CrivoError && error.code === "unheard-of") return;
      // @ts-expect-error: no such field
      return [here.aera, there, edital.result?.confidence];
    }`;
  startProject({ "use.mts": source, "use.cts": source });
  const flags = "--noEmit --strict --module node16 --target es2022";
  assert.equal(await tool("tsc", ...flags.split(" "), "use.mts", "use.cts"), "");
});

test("publint reports nothing", async () => {
  assert.match(await tool("publint", tarball, "--strict"), /All good/);
});

test("attw reports nothing", async () => {
  assert.match(await tool("attw", tarball), /No problems found/);
});
