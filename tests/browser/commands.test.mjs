import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import { runCrivo, trainFruitModel } from "../support/crivo.mjs";
import { crivo } from "../support/paths.mjs";
import { CLOCK, editalPdf, FOOD, LIST_CSV } from "./documents.mjs";
import { dropFiles, sees, seesArea, type, useSite } from "./harness.mjs";

const site = useSite();

/** Starts `crivo serve` on a free port, in the test's folder, and returns the URL that it prints. */
async function startServer(t, ...args) {
  const server = spawn(crivo, ["serve", "--port", "0", ...args], { cwd: site.folder });
  t.after(() => server.kill());
  const [line] = await Promise.race([once(server.stdout, "data"), once(server, "exit")]);
  return /http:\S+/.exec(line)[0];
}

test("serve brings up a working page on loopback", async (t) => {
  const url = await startServer(t);
  assert.equal(new URL(url).hostname, "127.0.0.1");
  const page = await site.visit(t, { url, serviceWorkers: "allow" });
  await type(page, CLOCK);
  await sees(page, "Automação e segurança eletrônica");
  await sees(page, "Pronto para usar sem internet");
  await dropFiles(page, { "edital.pdf": await editalPdf(site.browser, FOOD) });
  await seesArea(page, "alimentos");
  await dropFiles(page, { "editais.csv": LIST_CSV });
  await sees(page, /^5 editais/);
});

test("serve gives out the site, with the model it was given, and nothing else", async (t) => {
  const model = trainFruitModel();
  writeFileSync(join(site.folder, "frutas.csv"), "text,area");
  const url = await startServer(t, "--model", model);
  assert.deepEqual(
    Buffer.from(await (await fetch(`${url}model.crivo`)).arrayBuffer()),
    readFileSync(model),
  );
  for (const path of [
    "/frutas.csv",
    "/site/../frutas.csv",
    "/site/index.html",
    "/single-file.html",
  ]) {
    const [response] = await once(get(url, { path }), "response");
    assert.equal(response.resume().statusCode, 404, path);
  }
  assert.equal((await fetch(url, { method: "POST" })).status, 405);
});

test("serve says so when its port is taken", () => {
  const { port } = new URL(site.host.url);
  assert.throws(() => runCrivo("serve", "--port", port), new RegExp(`cannot listen on .*${port}`));
});

test("site refuses a bad model or the wrong kind of path, and damages nothing", () => {
  const file = join(site.folder, "notas.txt");
  writeFileSync(file, "minhas notas");
  const out = join(site.folder, "never");
  assert.throws(() => runCrivo("site", "--out", out, "--model", file), /notas\.txt/);
  assert.equal(existsSync(out), false);
  assert.throws(() => runCrivo("site", "--out", file), /--single-file/);
  assert.throws(() => runCrivo("site", "--single-file", "--out", site.folder), /is a folder/);
  assert.equal(readFileSync(file, "utf8"), "minhas notas");
});
