// Drives one Chromium tab and watches nothing in it. Playwright has the browser keep a copy of every
// reply, which would count as the page's memory.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import { findChromium } from "../tests/support/browser.mjs";
import { scratchFolder } from "../tests/support/scratch.mjs";

const FLAGS = [
  ...["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--window-size=1280,720"],
  ...["--disable-background-networking", "--disable-component-update", "--disable-sync"],
  ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
  "--remote-debugging-pipe",
];

/** A function that sends a command of the DevTools protocol, and resolves to its result. */
function connect({ stdio: [, , , commands, replies] }) {
  const waiting = [];
  let rest = "";
  replies.setEncoding("utf8").on("data", (text) => {
    const messages = (rest + text).split("\0");
    rest = messages.pop();
    for (const message of messages.map((json) => JSON.parse(json))) waiting[message.id]?.(message);
  });
  return async (method, params, sessionId) => {
    const { result, error } = await new Promise((resolve) => {
      const id = waiting.push(resolve) - 1;
      commands.write(`${JSON.stringify({ id, method, params, sessionId })}\0`);
    });
    if (error) throw new Error(`${method}: ${error.message}`);
    return result;
  };
}

export async function openTab(url) {
  const browser = spawn(findChromium(), [...FLAGS, `--user-data-dir=${scratchFolder()}`], {
    stdio: ["ignore", "ignore", "ignore", "pipe", "pipe"],
  });
  const send = connect(browser);
  const { targetId } = await send("Target.createTarget", { url });
  const { sessionId } = await send("Target.attachToTarget", { targetId, flatten: true });

  async function evaluate(work, argument) {
    const expression = `(${work})(${JSON.stringify(argument)})`;
    const options = { expression, awaitPromise: true, returnByValue: true, userGesture: true };
    const { result, exceptionDetails } = await send("Runtime.evaluate", options, sessionId);
    if (exceptionDetails) throw new Error(result.description);
    return result.value;
  }

  return {
    evaluate,
    /** Waits until `test` is true in the page, through any navigation. */
    async until(test, argument) {
      const signal = AbortSignal.timeout(120_000);
      while (!(await evaluate(test, argument).catch(() => false))) await pause(20, 0, { signal });
    },
    async choose(path) {
      const expression = "document.querySelector('input[type=file]')";
      const { objectId } = (await send("Runtime.evaluate", { expression }, sessionId)).result;
      await send("DOM.setFileInputFiles", { files: [path], objectId }, sessionId);
    },
    /**
     * The most that the tab's process, with its workers, has had in memory, in MB, and the part of
     * that which is not the browser's own shared code. Linux only.
     */
    async peakMemory() {
      const { processInfo } = await send("SystemInfo.getProcessInfo");
      const peaks = processInfo
        .filter(({ type }) => type === "renderer")
        .map(({ id }) => {
          const status = readFileSync(`/proc/${id}/status`, "utf8");
          const megabytes = (name) => (status.match(`${name}:\\s*(\\d+)`)[1] * 1024) / 1e6;
          return { resident: megabytes("VmHWM"), own: megabytes("VmHWM") - megabytes("RssFile") };
        });
      return peaks.toSorted((a, b) => b.resident - a.resident)[0];
    },
    async close() {
      send("Browser.close").catch(() => {});
      await once(browser, "exit");
    },
  };
}
