// The longest task on the page's thread while a whole edital is pasted into the element and then
// typed in. Usage: node benches/element.mjs EDITAL.txt [CHECKOUT…], each with its dist/ built.
// Tasks are timed by the thread's CPU clock, which other programs on the machine do not advance.

import { readFileSync } from "node:fs";
import { launchChromium } from "../tests/support/browser.mjs";
import { root } from "../tests/support/paths.mjs";
import { serve } from "../tests/support/server.mjs";

const ROUNDS = 5;
const [file, ...others] = process.argv.slice(2);
const text = readFileSync(file, "utf8");
const browser = await launchChromium();

async function longestTask(page, act) {
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
  await act();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const threads = traceEvents.filter(({ args }) => args?.name === "CrRendererMain");
  const tasks = traceEvents.filter(
    ({ name, pid, tid }) =>
      name === "RunTask" && threads.some((it) => it.pid === pid && it.tid === tid),
  );
  return Math.max(...tasks.map(({ tdur = 0 }) => tdur)) / 1000;
}

/** A first visit: the paste comes before the model, whose loading is counted with it. */
async function round(url) {
  const context = await browser.newContext({ permissions: ["clipboard-read", "clipboard-write"] });
  const page = await context.newPage();
  await page.goto(url);
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  const answered = async (act) => {
    await page.evaluate(() => {
      globalThis.answered = new Promise((resolve) => {
        document.addEventListener("crivo-result", () => setTimeout(resolve, 300));
      });
    });
    await act();
    await page.evaluate(() => globalThis.answered);
  };
  const paste = async () => {
    await page.keyboard.press("Tab");
    await page.keyboard.press("ControlOrMeta+V");
  };
  const type = () => page.keyboard.type(" e outros itens", { delay: 80 });
  const times = [];
  for (const act of [paste, type]) times.push(await longestTask(page, () => answered(act)));
  await context.close();
  return times;
}

console.log(`${text.length} characters; the longest task in ms, median and worst of ${ROUNDS}`);
for (const checkout of [root, ...others]) {
  const html = `<meta charset="utf-8"><script src="/dist/package/crivo-edital.js"></script>
    <form><crivo-edital name="area"></crivo-edital></form>`;
  const server = await serve(checkout, { routes: { "/": html } });
  const rounds = [];
  while (rounds.length < ROUNDS) rounds.push(await round(server.url));
  await server.close();
  const figures = ["pasting", "typing"].map((name, at) => {
    const times = rounds.map((one) => one[at]).sort((a, b) => a - b);
    return `${name} ${times[ROUNDS >> 1].toFixed(0)}, ${times.at(-1).toFixed(0)}`;
  });
  console.log(`${checkout}: ${figures.join("; ")}`);
}
await browser.close();
