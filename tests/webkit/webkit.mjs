// Debian's WebKitGTK, which Playwright cannot drive. It speaks classic WebDriver, and needs a display.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { after } from "node:test";
import { Builder } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { findProgram } from "../support/paths.mjs";
import { scratchFolder } from "../support/scratch.mjs";

const PATIENCE_MS = 60_000;

/** Starts the browser for one test file, and returns Selenium's driver. */
export async function launchWebKit() {
  const port = await findFreePort("127.0.0.1");
  const program = findProgram("WEBKIT_DRIVER", ["WebKitWebDriver"]);
  const env = { ...process.env, HOME: scratchFolder(), WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  // In a group of its own, so that the display and the browser end with it.
  const server = spawn(findProgram("XVFB_RUN", ["xvfb-run"]), ["-a", program, `--port=${port}`], {
    env,
    stdio: "ignore",
    detached: true,
  });
  const exited = once(server, "exit");
  let driver;
  after(async () => {
    await driver?.quit().catch(() => {});
    process.kill(-server.pid);
    await exited;
  });
  const url = `http://127.0.0.1:${port}`;
  await waitForServer(url, PATIENCE_MS);
  driver = await new Builder().usingServer(url).forBrowser("MiniBrowser").build();
  return driver;
}

/** Runs in the page: the first element in sight that matches and holds the text. */
function find(selector, text) {
  const roots = [document, document.querySelector("crivo-edital")?.shadowRoot];
  return roots
    .flatMap((root) => [...(root?.querySelectorAll(selector) ?? [])])
    .find((node) => node.getClientRects().length > 0 && node.textContent.includes(text));
}

/** Waits for an element to be in sight, in the page or in its `<crivo-edital>`, and returns it. */
export function sees(driver, selector, text = "") {
  const found = () => driver.executeScript(find, selector, text);
  return driver.wait(found, PATIENCE_MS, `no ${selector} with "${text}"`);
}
