/**
 * Keeps the site working offline. The page is always asked of the host first, and says which
 * version of the site it belongs to. That version's files never change, so the kept ones answer.
 * The model is the page's own business: only the engine can tell a sound one.
 */

/** Set by pkg-config/site.mjs. A new version makes browsers fetch all the files again. */
declare const SITE: { version: string; files: string[] };

// The DOM library, which the rest of www/ needs, lacks the service worker's types.
interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

/** How long the host has to send the whole page before the kept copy is used. */
const PATIENCE_MS = 3_000;
/** How index.html ends. A page without it was cut short, or is not Crivo's. */
const VERSION = /<template data-crivo="(\w+)">/;

const { scope } = self.registration;
const CACHE_PREFIX = `crivo ${scope} `;
const CACHE = CACHE_PREFIX + SITE.version;
const PAGE = `${scope}index.html`;
const MODEL = `${scope}model.crivo`;
const URLS = SITE.files.map((file) => new URL(file, scope).href);

/** False while the host's page is of another version, or another program's. */
let isCurrent = true;

/** The whole of a file, so that one which stalls or is cut after its headers counts as failed. */
async function fetchWhole(url: string, signal?: AbortSignal): Promise<Response> {
  const response = await fetch(url, { cache: "no-cache", signal });
  // Some hosts redirect index.html to its folder, and a redirected response cannot open a page.
  return new Response(await response.blob(), response);
}

async function versionOf(page: Response): Promise<string | undefined> {
  return page.ok ? VERSION.exec(await page.clone().text())?.[1] : undefined;
}

function isHtml(response: Response): boolean {
  return response.headers.get("Content-Type")?.startsWith("text/html") ?? false;
}

async function keep(url: string, response: Response): Promise<void> {
  await (await caches.open(CACHE)).put(url, response);
}

function kept(url: string): Promise<Response | undefined> {
  return caches.match(url, { cacheName: CACHE, ignoreVary: true });
}

async function install(): Promise<void> {
  await Promise.all(
    URLS.map(async (url) => {
      const response = await fetchWhole(url);
      const isSound =
        url === PAGE
          ? (await versionOf(response)) === SITE.version
          : response.ok && !isHtml(response);
      if (!isSound) throw new Error(`cannot keep ${url}`);
      await keep(url, response);
    }),
  );
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name.startsWith(CACHE_PREFIX) && name !== CACHE) await caches.delete(name);
  }
  await self.clients.claim();
}

/** The host's page, unless it is Crivo's host and failing. */
async function freshPage(url: string): Promise<Response | undefined> {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const page = await fetchWhole(url, signal);
  const version = await versionOf(page);
  if (version === SITE.version) {
    await keep(PAGE, page.clone()).catch(() => {});
  } else if (!version) {
    // Another program may have taken the address, as happens to ports on one's own computer.
    const script = await fetchWhole(location.href, signal);
    const isGone = script.status === 404 || script.status === 410;
    if (isGone) await self.registration.unregister();
    else if (!(page.ok && script.ok && isHtml(script))) return undefined;
  }
  isCurrent = version === SITE.version;
  return page;
}

async function answerPage(request: Request): Promise<Response> {
  isCurrent = true;
  const fresh = await freshPage(request.url).catch(() => undefined);
  return fresh ?? (await kept(PAGE)) ?? fetch(request);
}

async function answerFile(url: string, request: Request): Promise<Response> {
  return (isCurrent && (await kept(url))) || fetch(request, { cache: "no-cache" });
}

/** An empty answer sends the page to its own copy, without an error in the console. */
function answerModel(request: Request): Promise<Response> {
  return fetch(request).catch(() => new Response(null, { status: 204 }));
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  if (request.method !== "GET") return;
  if (url === PAGE) event.respondWith(answerPage(request));
  else if (url === MODEL) event.respondWith(answerModel(request));
  else if (URLS.includes(url)) event.respondWith(answerFile(url, request));
});

export {};
