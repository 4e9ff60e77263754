// Races Crivo against fastText in wasm, in turns, in Node and then in Chromium.

import { execFileSync } from "node:child_process";
import { join, relative } from "node:path";
import { pathToFileURL } from "node:url";
import { launchChromium } from "../tests/support/browser.mjs";
import { root } from "../tests/support/paths.mjs";
import { serve } from "../tests/support/server.mjs";
import { median } from "./timing.mjs";

const ROUNDS = 7;
const TURNS = [
  { name: "crivo", method: "many" },
  { name: "fastText", method: "many" },
  { name: "crivo", method: "one" },
];
const work = relative(root, process.argv[2]);

function urlsOf(name, build, base) {
  const core = `${work}/node_modules/fasttext.wasm.js/dist/core/fastText.${build}`;
  const files =
    name === "crivo"
      ? {
          module: "dist/package/index.js",
          wasm: "dist/package/engine.wasm",
          model: "models/editais.crivo",
        }
      : { module: `${core}.js`, wasm: `${core}.wasm`, model: `${work}/niches.ftz` };
  const all = Object.entries({
    ...files,
    texts: `${work}/texts.json`,
    turn: "benches/contestants.mjs",
  });
  return Object.fromEntries(all.map(([key, path]) => [key, new URL(path, base).href]));
}

async function race(title, play) {
  const results = TURNS.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [number, turn] of TURNS.entries()) results[number].push(await play(turn));
  }
  const usual = (turns, key) => median(turns.map((turn) => turn[key]));
  const [ours, theirs, singly] = results;
  const rates = (turns, key) => {
    const [rate, peer] = [turns, theirs].map((turns) => Math.round(usual(turns, key)));
    const shown = [rate, peer].map((rate) => rate.toLocaleString("en"));
    return `Crivo ${shown[0]}, fastText ${shown[1]}, ${(rate / peer).toFixed(1)}x`;
  };
  const first = (turns) => `${usual(turns, "firstAnswer").toFixed(1)} ms`;
  console.log(title);
  console.log(`  notices a second, the first 20,000: ${rates(ours, "cold")}`);
  console.log(`  the next 20,000: ${rates(ours, "warm")}`);
  console.log(`  the same with one call for each notice: ${rates(singly, "warm")}`);
  console.log(`  from bytes to the first answer: Crivo ${first(ours)}, fastText ${first(theirs)}`);
}

await race(`Node ${process.versions.node}`, (turn) => {
  const urls = urlsOf(turn.name, "node", pathToFileURL(join(root, "/")));
  const script = `
    import { readFile } from "node:fs/promises";
    import { turn } from ${JSON.stringify(urls.turn)};
    const read = async (url) => new Uint8Array(await readFile(new URL(url)));
    console.log(JSON.stringify(await turn(${JSON.stringify({ ...turn, urls })}, read)));`;
  return JSON.parse(execFileSync(process.execPath, ["--input-type=module", "--eval", script]));
});

const [browser, server] = await Promise.all([launchChromium(), serve(root)]);
await race(`Chromium ${browser.version()}`, async (turn) => {
  const page = await browser.newPage();
  await page.goto(new URL("benches/blank.html", server.url).href);
  const play = async (turn) => {
    const read = async (url) => new Uint8Array(await (await fetch(url)).arrayBuffer());
    return (await import(turn.urls.turn)).turn(turn, read);
  };
  const result = await page.evaluate(play, {
    ...turn,
    urls: urlsOf(turn.name, "common", server.url),
  });
  await page.close();
  return result;
});
await Promise.all([browser.close(), server.close()]);
