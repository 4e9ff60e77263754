import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import axe from "axe-core";
import { chromium, firefox } from "playwright-core";
import { findProgram } from "./paths.mjs";
import { scratchFolder } from "./scratch.mjs";

const firefoxDownloads = scratchFolder();

/** The browser under test: `chromium`, unless CRIVO_BROWSER says `firefox`. */
const browserName = process.env.CRIVO_BROWSER ?? "chromium";

/** Options for a test that needs what Playwright can do only in Chromium. `reason` says what. */
export function chromiumOnly(reason) {
  return { skip: browserName !== "chromium" && reason };
}

/** Starts the system's browser, headless. It has Playwright's `newContext` and `close`. */
export function launchBrowser(name = browserName) {
  // Chromium's shell draws no window around a page, and opens one in under half the time.
  return name === "firefox" ? launchFirefox() : launchChromium("chromium-headless-shell");
}

/** The whole browser, as users have it, unless one of `preferred` is on PATH. */
export function findChromium(...preferred) {
  return findProgram("CHROMIUM", [...preferred, "chromium", "chromium-browser", "google-chrome"]);
}

export function launchChromium(...preferred) {
  return chromium.launch({
    executablePath: findChromium(...preferred),
    args: ["--disable-gpu", "--disable-quic"],
  });
}

/**
 * A stock Firefox, driven through WebDriver BiDi. Playwright 1.65 and later send it a command that
 * ESR 153 lacks. The theme and the clipboard are preferences here, so each theme has its process.
 */
function launchFirefox() {
  const running = {};
  const start = (colorScheme) =>
    firefox.launch({
      channel: "moz-firefox",
      executablePath: findProgram("FIREFOX", ["firefox-esr", "firefox"]),
      downloadsPath: firefoxDownloads,
      firefoxUserPrefs: {
        "layout.css.prefers-color-scheme.content-override": colorScheme === "dark" ? 0 : 1,
        "dom.events.testing.asyncClipboard": true,
        // As in Playwright's Chromium, going back loads the page again.
        "browser.sessionhistory.max_total_viewers": 0,
        // With no name lookups and no proxy, it reaches nothing but the test's server.
        "network.dns.disabled": true,
        "network.proxy.type": 0,
        "network.captive-portal-service.enabled": false,
        "network.connectivity-service.enabled": false,
      },
    });
  return {
    async newContext({ colorScheme = "light", permissions: _, ...options } = {}) {
      running[colorScheme] ??= start(colorScheme);
      return (await running[colorScheme]).newContext(options);
    },
    close: () => Promise.all(Object.values(running).map(async (one) => (await one).close())),
  };
}

/** Does `act`, and returns the name and bytes of what the page then downloads. */
export async function downloaded(page, act) {
  if (browserName === "chromium") {
    const [file] = await Promise.all([page.waitForEvent("download"), act()]);
    return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
  }
  // Firefox gives a blob's download no id, so Playwright tells of none. It is looked for on disk.
  const saved = () => readdirSync(firefoxDownloads);
  for (const name of saved()) rmSync(join(firefoxDownloads, name));
  await act();
  for (let tries = 0; tries < 600; tries++) {
    await pause(100);
    // Until it ends, it is a .part file beside an empty one.
    const [name, ...others] = saved();
    if (!name || others.length > 0 || name.endsWith(".part")) continue;
    const bytes = readFileSync(join(firefoxDownloads, name));
    if (bytes.length > 0) return { name, bytes };
  }
  throw new Error("nothing was downloaded");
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
