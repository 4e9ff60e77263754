// Playwright drives only its own build of Firefox, so here the page reports back by itself.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { json } from "node:stream/consumers";
import { findProgram } from "../support/paths.mjs";
import { scratchFolder, writeFiles } from "../support/scratch.mjs";
import { serve } from "../support/server.mjs";

/** With no name lookups and no proxy, Firefox reaches nothing but the test's server. */
const PREFERENCES = `user_pref("network.dns.disabled", true);
user_pref("network.proxy.type", 0);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
user_pref("datareporting.policy.dataSubmissionEnabled", false);`;

const GIVE_UP_MS = 180_000;

/** Serves `folder`, opens `html` in Firefox and returns the value of `expression` there. */
export async function reportFromFirefox(t, folder, options, { html, expression }) {
  const routes = {
    "/": `<meta charset="utf-8">${html}<script type="module" src="/probe.js"></script>`,
    "/probe.js": `const report = await (async () => ${expression})().catch(String);
      fetch("/report", { method: "POST", body: JSON.stringify(report) });`,
  };
  const server = await serve(folder, { ...options, routes });
  const profile = scratchFolder();
  writeFiles(profile, { "user.js": PREFERENCES });
  const program = findProgram("FIREFOX", ["firefox-esr", "firefox"]);
  const args = ["--headless", "--no-remote", "--profile", profile, server.url];
  const env = { ...process.env, HOME: profile };
  const firefox = spawn(program, args, { env, stdio: "ignore", timeout: GIVE_UP_MS });
  const exited = once(firefox, "exit");
  t.after(() => Promise.all([firefox.kill(), exited, server.close()]));

  return new Promise((resolve, reject) => {
    routes["/report"] = (request, response) => resolve(json(request).finally(() => response.end()));
    exited.then(
      () => reject(new Error(`Firefox ended after asking for ${server.requests}`)),
      reject,
    );
  });
}
