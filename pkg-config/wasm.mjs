// Builds the wasm modules into build/: `node pkg-config/wasm.mjs [engine|files]`, both by default.
// It needs wasm-pack and wasm-bindgen on PATH; pkg-config/install-tools.sh installs them.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));

const MODULES = {
  engine: { features: [], optLevel: "3", wasmOpt: "-O3" },
  files: { features: ["--features", "files"], optLevel: "s", wasmOpt: "-Os" },
};

// Panic messages name source files, and must not name the folders of whoever built them.
const registry = join(process.env.CARGO_HOME ?? join(homedir(), ".cargo"), "registry", "src");
const remapped = readdirSync(registry).map(
  (index) => `--remap-path-prefix=${join(registry, index)}=crates`,
);

function build(name) {
  const { features, optLevel, wasmOpt } = MODULES[name];
  const out = join(root, "build", name);
  const run = (command, args, env) =>
    execFileSync(command, args, { cwd: root, stdio: "inherit", env: { ...process.env, ...env } });

  const layout = ["--target", "web", "--no-pack", "--out-dir", out, "--out-name", name];
  run(
    "wasm-pack",
    ["build", "--mode", "no-install", ...layout, "--no-default-features", ...features],
    {
      CARGO_ENCODED_RUSTFLAGS: ["-Ctarget-feature=+simd128", ...remapped].join("\x1f"),
      CARGO_PROFILE_RELEASE_OPT_LEVEL: optLevel,
      CARGO_PROFILE_RELEASE_LTO: "true",
      CARGO_PROFILE_RELEASE_CODEGEN_UNITS: "1",
      CARGO_TARGET_DIR: join(root, "target", `wasm-${name}`),
    },
  );

  const wasm = join(out, `${name}_bg.wasm`);
  const enabled = [
    "bulk-memory",
    "simd",
    "nontrapping-float-to-int",
    "sign-ext",
    "reference-types",
    "multivalue",
  ];
  // Browsers compile and optimise a function at a time, so one huge function starts slowly.
  const keepFunctions = "--one-caller-inline-max-function-size=20";
  const flags = [wasmOpt, keepFunctions, "--strip-producers"];
  flags.push(...enabled.map((feature) => `--enable-${feature}`));
  run(process.execPath, [
    join(root, "node_modules/binaryen/bin/wasm-opt"),
    ...flags,
    wasm,
    "-o",
    wasm,
  ]);

  // Callers always pass the module. Left in, this default makes users' bundlers look for the file,
  // and these tests make Node load its HTTP client, which takes longer than loading the model.
  const glue = join(out, `${name}.js`);
  const plain = readFileSync(glue, "utf8")
    .replace(`new URL('${name}_bg.wasm', import.meta.url)`, "undefined")
    .replace(/typeof (Request|Response) === 'function'/g, "false");
  writeFileSync(glue, plain);
}

for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(MODULES))
  build(name);
