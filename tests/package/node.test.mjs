import assert from "node:assert/strict";
import { cpSync, existsSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { findProgram, root } from "../support/paths.mjs";
import { scratchFolder, writeFiles } from "../support/scratch.mjs";
import { installTarball, run } from "./consumer.mjs";
import { snippets } from "./guide.mjs";

const { folder } = await installTarball();
writeFiles(folder, snippets("classify.mjs", "errors.mjs"));
const ANSWER = /^autopecas (0\.\d+|1) false\n$/;

test("the tarball brings no other package", () => {
  const installed = readdirSync(join(folder, "node_modules"));
  assert.deepEqual(
    installed.filter((name) => !name.startsWith(".")),
    ["crivo"],
  );
});

test("Node classifies", async () => {
  assert.match(await run(folder, ["node", "classify.mjs"]), ANSWER);
});

test("Node gets a typed error", async () => {
  assert.equal(await run(folder, ["node", "errors.mjs"]), "not-found missing.crivo\n");
});

test("CommonJS classifies, in a worker", async () => {
  const script = `require("crivo").loadWorker()
    .then((classifier) => classifier.classify("Compra de pneus"))
    .then((result) => console.log(result.area))`;
  assert.equal(await run(folder, ["node", "-e", script]), "autopecas\n");
});

test("npm installs from a git URL with no Rust on PATH", async () => {
  // A repository of the working tree, so that what is tested is what is about to be committed.
  const repository = scratchFolder();
  const tracked = (await run(root, ["git", "ls-files", "-z"])).split("\0").filter(Boolean);
  for (const path of [...tracked, "dist"].filter((path) => existsSync(join(root, path)))) {
    cpSync(join(root, path), join(repository, path), { recursive: true });
  }
  const git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.invalid"];
  await run(repository, [...git, "init"]);
  await run(repository, [...git, "add", "."]);
  await run(repository, [...git, "commit", "--quiet", "--no-gpg-sign", "--message", "Crivo"]);

  const PATH = scratchFolder();
  for (const name of ["node", "npm", "git", "sh", "sed", "basename", "uname"]) {
    symlinkSync(findProgram(`CRIVO_${name.toUpperCase()}`, [name]), join(PATH, name));
  }
  const project = scratchFolder();
  writeFiles(project, { "package.json": "{}", ...snippets("classify.mjs") });
  await run(project, ["npm", "install", `git+${pathToFileURL(repository)}`], { PATH });
  assert.match(await run(project, ["node", "classify.mjs"], { PATH }), ANSWER);
});
