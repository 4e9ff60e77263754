import { readFileSync } from "node:fs";
import { after } from "node:test";
import { launchBrowser } from "../support/browser.mjs";
import { STRICT_CSP } from "../support/notices.mjs";
import { root, shippedModel } from "../support/paths.mjs";
import { serve } from "../support/server.mjs";
import { visit } from "../support/visit.mjs";

export const MODEL = "/models/editais.crivo";

const browser = await launchBrowser();
after(() => browser.close());

/** Keeps the element's events and the forms' data in `seen`, and stops forms from leaving. */
const RECORDER = `globalThis.seen = [];
for (const type of ["crivo-result", "crivo-clear", "crivo-error"]) {
  document.addEventListener(type, ({ detail }) => seen.push([type, detail?.area ?? detail?.code]));
}
document.addEventListener("change", ({ target }) => {
  if (target.localName === "crivo-edital") seen.push(["change", [target.value, target.chosen]]);
});
globalThis.entriesOf = (...source) => String(new URLSearchParams(new FormData(...source)));
document.addEventListener("submit", (event) => {
  event.preventDefault();
  seen.push(["submit", entriesOf(event.target, event.submitter)]);
});`;

/** A form around `content`, with a button to send it and one to reset it. */
export const form = (content) =>
  `<form><fieldset>${content}</fieldset><button name="act" value="save">Salvar</button>
   <button type="reset">Limpar</button></form>`;

/** An element with these attributes, reading the host's field. */
export const attached = (attributes = "") =>
  `<textarea id="t" aria-label="Objeto"></textarea>
   <crivo-edital for="t" name="area" ${attributes}></crivo-edital>`;

/** A route for the model that answers only after `arrive()`. */
export function lateModel() {
  let arrive;
  const arrived = new Promise((resolve) => {
    arrive = resolve;
  });
  const respond = (_, response) => arrived.then(() => response.end(readFileSync(shippedModel)));
  return { arrive, routes: { [MODEL]: respond } };
}

/** Opens a host page holding `body`, or else the checkout's page at `path`, under a strict CSP. */
export async function openHost(t, body, { path = "", csp = STRICT_CSP, routes, view } = {}) {
  routes ??= {};
  routes["/recorder.js"] = RECORDER;
  routes["/"] = `<!doctype html><html lang="pt-BR"><meta charset="utf-8"><title>Host</title>
    <script src="/recorder.js"></script><script src="/dist/package/crivo-edital.js"></script>
    <main><h1>Host</h1>${body}</main>`;
  const server = await serve(root, { headers: { "content-security-policy": csp }, routes });
  t.after(() => server.close());
  const { page, errors } = await visit(t, browser, server.url + path, view);
  const edital = page.locator("crivo-edital").first();
  return {
    page,
    errors,
    edital,
    box: page.getByRole("combobox").first(),
    press: (name) => page.getByRole("button", { name }).click(),
    /** Sets properties, and resolves to the result. */
    set: (properties) =>
      edital.evaluate((node, all) => Object.assign(node, all).refresh(), properties),
    /** What the form would send now, as a query string. */
    data: () => edital.evaluate((node) => globalThis.entriesOf(node.form)),
    requests: server.requests,
    field: page.getByRole("textbox").first(),
    downloads: () => server.requests.filter((one) => /\.(wasm|crivo)$/.test(one)).sort(),
    /** Waits for an event of this type, and returns what each so far has carried. */
    seen: (type) => page.evaluate(waitForEvents, type),
  };
}

async function waitForEvents(type) {
  for (let tries = 0; tries < 1500 && !globalThis.seen.some(([one]) => one === type); tries++) {
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
  return globalThis.seen.filter(([one]) => one === type).map(([, detail]) => detail);
}
