// Builds the wasm modules into build/: `node pkg-config/wasm.mjs [--quick] [engine|files|train]`, all by
// default. With --quick they are larger and slower, and rebuild in seconds.
// It needs wasm-bindgen on PATH; pkg-config/install-tools.sh installs it.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";

const root = fileURLToPath(new URL("..", import.meta.url));
const TARGET = "wasm32-unknown-unknown";

const MODULES = {
  engine: { features: "", optLevel: "3" },
  files: { features: "files", optLevel: "3" },
  train: { features: "train", optLevel: "3" },
};

/** The dependencies that a long spreadsheet spends its time in. The others are built for size. */
const HOT_CRATES = ["crc32fast", "memchr", "quick-xml", "serde_json", "zlib-rs"];

const { values, positionals } = parseArgs({
  options: { quick: { type: "boolean" } },
  allowPositionals: true,
});

function run(command, args, env) {
  execFileSync(command, args, { cwd: root, stdio: "inherit", env: { ...process.env, ...env } });
}

/** Returns the path of the module. */
function compile(name) {
  const { features, optLevel } = MODULES[name];
  // Panic messages name source files, and must not name the folders of whoever built them.
  const registry = join(process.env.CARGO_HOME ?? join(homedir(), ".cargo"), "registry", "src");
  const remapped = readdirSync(registry).map(
    (index) => `--remap-path-prefix=${join(registry, index)}=crates`,
  );
  const folder = join(root, "target", `wasm-${name}`);
  const profile = values.quick ? "dev" : "release";
  const crate = ["--lib", "--no-default-features", "--features", features];
  const levels = [['"*"', '"s"'], ...HOT_CRATES.map((hot) => [hot, 3])];
  const forSize = (name === "files" ? levels : []).map(
    ([names, level]) => `--config=profile.release.package.${names}.opt-level=${level}`,
  );
  run("cargo", ["build", ...crate, ...forSize, "--target", TARGET, "--profile", profile], {
    CARGO_ENCODED_RUSTFLAGS: ["-Ctarget-feature=+simd128", ...remapped].join("\x1f"),
    CARGO_PROFILE_RELEASE_OPT_LEVEL: optLevel,
    CARGO_PROFILE_RELEASE_LTO: "true",
    CARGO_PROFILE_RELEASE_CODEGEN_UNITS: "1",
    CARGO_TARGET_DIR: folder,
  });
  return join(folder, TARGET, values.quick ? "debug" : "release", "crivo.wasm");
}

function optimise(wasm, level) {
  const enabled = [
    "bulk-memory",
    "simd",
    "nontrapping-float-to-int",
    "sign-ext",
    "reference-types",
    "multivalue",
  ].map((feature) => `--enable-${feature}`);
  // Browsers compile and optimise a function at a time, so one huge function starts slowly.
  const keepFunctions = "--one-caller-inline-max-function-size=20";
  const flags = [`-O${level}`, keepFunctions, "--strip-producers", ...enabled];
  const wasmOpt = join(root, "node_modules/binaryen/bin/wasm-opt");
  run(process.execPath, [wasmOpt, ...flags, wasm, "-o", wasm]);
}

function build(name) {
  const out = join(root, "build", name);
  run("wasm-bindgen", [compile(name), "--target", "web", "--out-dir", out, "--out-name", name]);
  if (!values.quick) optimise(join(out, `${name}_bg.wasm`), MODULES[name].optLevel);

  // Callers always pass the module. Left in, this default makes users' bundlers look for the file,
  // and these tests make Node load its HTTP client, which takes longer than loading the model.
  const glue = join(out, `${name}.js`);
  const plain = readFileSync(glue, "utf8")
    .replace(`new URL('${name}_bg.wasm', import.meta.url)`, "undefined")
    .replace(/typeof (Request|Response) === 'function'/g, "false");
  writeFileSync(glue, plain);
}

for (const name of positionals.length > 0 ? positionals : Object.keys(MODULES)) build(name);
