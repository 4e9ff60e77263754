import axe from "axe-core";
import { chromium } from "playwright-core";
import { findProgram } from "./paths.mjs";

/** Starts the system's Chromium, headless, and returns Playwright's `Browser`. */
export function launchChromium() {
  return chromium.launch({
    executablePath: findProgram("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]),
    args: ["--disable-gpu", "--disable-quic"],
  });
}

/** A list that fills with the page's uncaught errors and console errors, CSP reports included. */
export function watchErrors(page) {
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => {
    const favicon = message.location().url.endsWith("/favicon.ico");
    if (message.type() === "error" && !favicon) errors.push(message.text());
  });
  return errors;
}

/** What axe finds wrong with the page as it stands, one line a violation. */
export async function axeViolations(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => globalThis.axe.run());
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target).join(", ")}`);
}
