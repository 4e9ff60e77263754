// Times a first visit over a slow link, from the address to the answer for a pasted objeto.
// Usage: node benches/first-visit.mjs CRIVO

import { readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { seesArea, type } from "../tests/browser/harness.mjs";
import { launchChromium } from "../tests/support/browser.mjs";
import { serve, TYPES } from "../tests/support/server.mjs";
import { report, seconds, writeSite } from "./timing.mjs";

const RUNS = 5;
const OBJETO =
  "Registro de preços para futura e eventual aquisição de pneus, câmaras de ar e protetores, novos e " +
  "de primeira linha, para a frota das secretarias municipais, pelo período de doze meses, conforme " +
  "as condições, quantidades e exigências estabelecidas no termo de referência.";
const BYTES_A_MS = 10e6 / 8 / 1000;
const ROUND_TRIP_MS = 40;
const PIECE_BYTES = 16_000;

/** When the link, which all replies share, is next free. */
let freeAt = 0;
let sent = 0;

function slowly(name, bytes) {
  const body = gzipSync(bytes);
  const type = TYPES[extname(name)] ?? "application/octet-stream";
  return async (_, response) => {
    await pause(ROUND_TRIP_MS);
    response.writeHead(200, { "content-type": type, "content-encoding": "gzip" });
    for (let at = 0; at < body.length && !response.destroyed; at += PIECE_BYTES) {
      const piece = body.subarray(at, at + PIECE_BYTES);
      // A timer that fires a little late must not slow the link.
      freeAt = Math.max(freeAt, performance.now() - 5) + piece.length / BYTES_A_MS;
      await pause(freeAt - performance.now());
      response.write(piece);
      sent += piece.length;
    }
    response.end();
  };
}

const site = writeSite(process.argv[2]);
const routes = Object.fromEntries(
  readdirSync(site).map((name) => [`/${name}`, slowly(name, readFileSync(join(site, name)))]),
);
const browser = await launchChromium();
const [times, sizes] = [[], []];
for (let turn = 0; turn < RUNS; turn++) {
  const [host, context] = await Promise.all([serve(site, { routes }), browser.newContext()]);
  const page = await context.newPage();
  sent = 0;
  const visit = async () => {
    await page.goto(`${host.url}index.html`, { waitUntil: "commit" });
    await type(page, OBJETO);
    await page.waitForFunction(() => document.querySelector(".crivo-answer[data-area]"));
  };
  times.push(await seconds(visit));
  sizes.push(sent / 1000);
  if (turn === 0) console.log(`Asked for by then: ${host.requests.join(" ")}`);
  await seesArea(page, "autopecas");
  await Promise.all([context.close(), host.close()]);
}
await browser.close();
report("From the address to the answer", times, "s");
report("Downloaded by then", sizes, "KB");
