import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

export const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".mjs": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/**
 * Serves a folder on a free loopback port, as a static host would.
 *
 * - `base`: the sub-path that the folder appears under, with both slashes.
 * - `headers`: added to every response.
 * - `types`: content types by extension, over the usual ones.
 * - `routes`: by path, a body to send or a `(request, response)` handler. Read on each request.
 *
 * Returns `url` (ending in `base`), `requests` (each path asked for so far) and `close()`.
 */
export async function serve(folder, { base = "/", headers = {}, types = {}, routes = {} } = {}) {
  const requests = [];
  const server = createServer(async (request, response) => {
    // URL resolves any "..", so the path stays inside the folder.
    const path = new URL(request.url, "http://127.0.0.1").pathname;
    requests.push(path);
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
    if (typeof routes[path] === "function") return routes[path](request, response);

    const file = path.endsWith("/") ? `${path}index.html` : path;
    const body =
      routes[path] ??
      (file.startsWith(base) &&
        (await readFile(join(folder, file.slice(base.length))).catch(() => null)));
    if (!body) return response.writeHead(404).end("Not found");
    const type = { ...TYPES, ...types }[extname(file)] ?? "application/octet-stream";
    response.writeHead(200, { "content-type": type }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}${base}`,
    requests,
    close() {
      server.closeAllConnections();
      return new Promise((resolve) => server.close(resolve));
    },
  };
}
