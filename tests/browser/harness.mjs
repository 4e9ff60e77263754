// What the page's tests share: a browser, the site on a host, and a user's moves.

import assert from "node:assert/strict";
import { join } from "node:path";
import { after, before } from "node:test";
import { downloaded, launchBrowser, watchErrors } from "../support/browser.mjs";
import { runCrivo } from "../support/crivo.mjs";
import { startPncp } from "../support/pncp.mjs";
import { scratchFolder } from "../support/scratch.mjs";
import { serve } from "../support/server.mjs";

/** Sets up one test file. The site is written by `crivo site` and hosted under a sub-path. */
export function useSite() {
  const folder = scratchFolder();
  const site = {
    folder,
    root: join(folder, "site"),

    /** A first visit. The test fails on a logged error, or a call to another origin that it did not expect. */
    async visit(
      t,
      {
        url = site.host.url,
        expectErrors = false,
        ready = true,
        asksPncp = false,
        ...options
      } = {},
    ) {
      const context = await site.browser.newContext({
        locale: "pt-BR",
        serviceWorkers: "block",
        permissions: ["clipboard-read", "clipboard-write"],
        ...options,
      });
      const outside = [];
      context.on("request", (request) => {
        const inside = ["data:", "blob:", new URL(".", url).href];
        if (asksPncp) inside.push(`${site.pncp.url}/`);
        if (!inside.some((start) => request.url().startsWith(start))) outside.push(request.url());
      });
      const page = await context.newPage();
      const errors = watchErrors(page);
      t.after(async () => {
        await context.close();
        assert.deepEqual(outside, []);
        if (!expectErrors) assert.deepEqual(errors, []);
      });
      await page.goto(url);
      if (ready) await modelReady(page);
      return page;
    },

    /** A visit by someone whose localStorage holds these items already. */
    visitWith(t, items) {
      const localStorage = Object.entries(items).map(([name, value]) => ({ name, value }));
      const origins = [{ origin: new URL(site.host.url).origin, localStorage }];
      return site.visit(t, { storageState: { cookies: [], origins } });
    },
  };
  before(async () => {
    site.pncp = await startPncp([]);
    runCrivo("site", "--out", site.root, "--pncp", site.pncp.url);
    site.host = await serve(site.root, { base: "/compras/crivo/" });
    site.browser = await launchBrowser();
  });
  after(async () => {
    await site.browser?.close();
    await site.host?.close();
    await site.pncp?.close();
  });
  return site;
}

export function modelReady(page) {
  return page.locator("body[data-model=ready]").waitFor();
}

/** Waits until `text` is in sight, within `scope`. */
export function sees(scope, text) {
  return scope.getByText(text).filter({ visible: true }).first().waitFor();
}

/** Waits until the answer in sight has this area, by its id. */
export function seesArea(page, area) {
  return page.locator(`.crivo-answer[data-area="${area}"]:visible`).waitFor();
}

export function press(scope, name) {
  return scope.getByRole("button", { name, exact: true }).click();
}

export function goTo(page, view) {
  return page.getByRole("navigation").getByRole("link", { name: view }).click();
}

export const noticeBox = (page) => page.getByLabel("Objeto ou edital inteiro");
export const passageBox = (page) => page.getByLabel("Objeto encontrado").filter({ visible: true });
export const cellsBox = (page) => page.getByLabel("Ou cole células");

export function type(page, text) {
  return noticeBox(page).fill(text);
}

/** Pastes through the real clipboard. */
export async function paste(box, text) {
  await box.evaluate((_, copied) => navigator.clipboard.writeText(copied), text);
  await box.press("ControlOrMeta+V");
}

/** Chooses files, given as `{name: content}`. */
export async function openFiles(page, files, button = "Abrir arquivos") {
  const chooser = page.waitForEvent("filechooser");
  await press(page, button);
  const payload = ([name, content]) => ({ name, mimeType: "", buffer: Buffer.from(content) });
  await (await chooser).setFiles(Object.entries(files).map(payload));
}

/** Drops files, given as `{name: content}`, on the page. */
export async function dropFiles(page, files) {
  const encoded = Object.entries(files).map(([name, content]) => [
    name,
    Buffer.from(content).toString("base64"),
  ]);
  const dataTransfer = await page.evaluateHandle((entries) => {
    const transfer = new DataTransfer();
    for (const [name, base64] of entries) {
      transfer.items.add(new File([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))], name));
    }
    return transfer;
  }, encoded);
  for (const event of ["dragenter", "drop"])
    await page.dispatchEvent("main", event, { dataTransfer });
}

/** Presses a button and returns the name and bytes of what it downloads. */
export async function download(page, button) {
  const menu = page.locator("#downloads", { hasText: button });
  if (await menu.count()) await menu.locator("summary").click();
  return downloaded(page, () => press(page, button));
}

/** Waits until the table's rows show these texts, in this order, in the column of that class. */
export async function seesColumn(page, kind, texts) {
  const selector = `.table-row > .${kind}`;
  const matches = ([cells, wanted]) => {
    const shown = [...document.querySelectorAll(cells)].map((cell) => cell.textContent);
    return shown.length === wanted.length && wanted.every((text, i) => shown[i].includes(text));
  };
  await page.waitForFunction(matches, [selector, texts]).catch(async () => {
    assert.deepEqual(await page.locator(selector).allTextContents(), texts);
  });
}

export async function correct(page, area) {
  await page.getByText("Corrigir a resposta", { exact: true }).filter({ visible: true }).click();
  await page.getByRole("combobox", { name: "Área certa" }).selectOption(area);
  await press(page, "Salvar correção");
}
