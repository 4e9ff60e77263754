// Fails when dist/ was built from other sources than these, or was edited since. With --write it
// records them. Sources are compared, not a rebuild, because compilers differ in their output.

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { parseArgs } from "node:util";

process.chdir(join(import.meta.dirname, ".."));
const STAMP = "dist/stamp.json";

const SOURCES = ["Cargo.toml", "Cargo.lock", "package-lock.json", "tsconfig.json"];
const SOURCE_FOLDERS = ["src", "www", "pkg-config"];
/** What never reaches the wasm or the bundles. */
const UNBUILT = /^src\/(main\.rs|(cli|fuzz|gpu|study)\/)|^pkg-config\/(size\.mjs|budgets\.json)/;

function filesUnder(folder) {
  return readdirSync(folder, { recursive: true })
    .map((name) => `${folder}/${name.replaceAll("\\", "/")}`)
    .filter((path) => !basename(path).startsWith(".") && statSync(path).isFile());
}

function digest(paths) {
  const hash = createHash("sha256");
  for (const path of paths.toSorted()) {
    // Git may check text out with either line ending.
    const content = readFileSync(path, "latin1").replaceAll("\r\n", "\n");
    hash.update(`${path}\0${content.length}\0${content}`, "latin1");
  }
  return hash.digest("hex");
}

function currentStamp() {
  const sources = [...SOURCES, ...SOURCE_FOLDERS.flatMap(filesUnder)];
  return {
    sources: digest(sources.filter((path) => !UNBUILT.test(path))),
    output: digest(filesUnder("dist").filter((path) => path !== STAMP)),
  };
}

function fault() {
  if (!existsSync(STAMP)) return "has not been built";
  const [recorded, current] = [JSON.parse(readFileSync(STAMP, "utf8")), currentStamp()];
  if (recorded.sources !== current.sources) return "is older than its sources";
  return recorded.output !== current.output && "was changed after it was built";
}

if (parseArgs({ options: { write: { type: "boolean" } } }).values.write) {
  writeFileSync(STAMP, `${JSON.stringify(currentStamp(), null, 2)}\n`);
} else {
  const found = fault();
  console.log(found ? `dist/ ${found}: run \`npm run build\` and commit it` : "dist/ is fresh");
  process.exitCode = found ? 1 : 0;
}
