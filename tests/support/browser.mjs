import axe from "axe-core";
import { chromium, firefox } from "playwright-core";
import { findProgram } from "./paths.mjs";

/** The browser under test: `chromium`, unless CRIVO_BROWSER says `firefox`. */
export const browserName = process.env.CRIVO_BROWSER ?? "chromium";

/** Options for a test that needs what Playwright can do only in Chromium. `reason` says what. */
export function chromiumOnly(reason) {
  return { skip: browserName !== "chromium" && reason };
}

/** Starts the system's browser, headless. It has Playwright's `newContext` and `close`. */
export function launchBrowser(name = browserName) {
  return { chromium: launchChromium, firefox: launchFirefox }[name]();
}

function launchChromium() {
  return chromium.launch({
    executablePath: findProgram("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]),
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
