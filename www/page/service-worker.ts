/**
 * Keeps the site working offline. Every file is asked of the host first, so a newly deployed model
 * is used on the next visit; the kept copy answers when the host fails or is slow.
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
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

/** How long the host has to start answering before the kept copy is used. */
const PATIENCE_MS = 3_000;

const { scope } = self.registration;
const CACHE_PREFIX = `crivo ${scope} `;
const CACHE = CACHE_PREFIX + SITE.version;
const PAGE = `${scope}index.html`;
const URLS = SITE.files.map((file) => new URL(file, scope).href);

/** Whether this is the file itself, and not an error page sent in its place. */
function isSound(url: string, response: Response): boolean {
  const isPage = response.headers.get("Content-Type")?.startsWith("text/html");
  return response.ok && (url === PAGE || !isPage);
}

async function fetchFresh(url: string): Promise<Response> {
  const response = await fetch(url, { cache: "no-cache" });
  // Some hosts redirect index.html to its folder, and a redirected response cannot open a page.
  return response.redirected ? new Response(response.body, response) : response;
}

async function keep(url: string, response: Response): Promise<void> {
  await (await caches.open(CACHE)).put(url, response);
}

async function install(): Promise<void> {
  await Promise.all(
    URLS.map(async (url) => {
      const response = await fetchFresh(url);
      if (!isSound(url, response)) throw new Error(`cannot keep ${url}`);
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

async function answer(url: string, event: WorkerEvent): Promise<Response> {
  const kept = await caches.match(url, { cacheName: CACHE, ignoreVary: true });
  if (!kept) return fetch(event.request);
  const fresh = fetchFresh(url).then((response) => {
    if (!isSound(url, response)) return kept;
    event.waitUntil(keep(url, response.clone()));
    return response;
  });
  const settled = fresh.catch(() => kept);
  event.waitUntil(settled);
  const late = new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  return Promise.race([settled, late]);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const url = event.request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  if (event.request.method === "GET" && URLS.includes(url)) event.respondWith(answer(url, event));
});

export {};
