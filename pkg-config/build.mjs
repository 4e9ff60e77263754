// Builds everything in dist/. With --no-wasm it reuses the wasm already in build/.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { parseArgs } from "node:util";

const { values } = parseArgs({ options: { "no-wasm": { type: "boolean" } } });

function run(script, ...args) {
  execFileSync(process.execPath, [join(import.meta.dirname, script), ...args], {
    cwd: join(import.meta.dirname, ".."),
    stdio: "inherit",
  });
}

if (!values["no-wasm"]) run("wasm.mjs");
run("package.mjs");
run("site.mjs");
run("stamp.mjs", "--write");
