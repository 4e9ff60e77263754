// A stand-in for PNCP on loopback, with the limits and quirks that others have recorded of it.

import { once } from "node:events";
import { createServer } from "node:http";
import { consultationRecord, fileRecords, itemRecords, searchRecord } from "./pncp-rows.mjs";

const CORS = { "access-control-allow-origin": "*", "content-type": "application/json" };
const LISTS =
  /^\/api\/pncp\/v1\/orgaos\/(\w+)\/compras\/2026\/(\d+)\/(itens|arquivos)(\/quantidade)?$/;
const EMPTY_ZIP = Buffer.from("PK\x05\x06".padEnd(22, "\0"), "latin1");

/** Ways to fail. None sends CORS headers, so a browser sees each as a failed fetch. */
const FAULTS = {
  reset: (response) => response.socket.resetAndDestroy(),
  hang: () => {},
  cut: (response) => response.writeHead(200, CORS).write('{"items": [', () => response.destroy()),
  429: (response) => response.writeHead(429).end(),
  503: (response) =>
    response.writeHead(503, { "content-type": "text/html" }).end("<h1>Service Unavailable</h1>"),
};

/**
 * Starts a stand-in that lists `rows` (see pncp-rows.mjs), the latest update first.
 *
 * Of what it returns, `rows` may be replaced at any time, and `fault` set to a function of each
 * request's URL that names one of `FAULTS`, or else nothing. `requests` holds the URLs asked for.
 */
export async function startPncp(rows) {
  const pncp = { rows, fault: (_url) => undefined, requests: [], url: "", close };
  const spelt = new WeakMap();
  const calls = [];
  const downloaded = new Set();
  let blockedUntil = 0;

  function search(query, send) {
    const number = (name, usual) => Number(query.get(name) ?? usual);
    const [page, size] = [number("pagina", 1), number("tam_pagina", 10)];
    if (page * size > 10_000) return send(400, { message: "Janela de resultados muito grande" });
    if (!query.get("q") && !query.has("status")) return send(400, { message: "status" });
    // The last value of a repeated parameter counts, and only a bar parts several.
    const has = (name, value) => query.getAll(name).at(-1)?.split("|").includes(value) ?? true;
    const found = pncp.rows.filter(
      (row) => has("ufs", row.state) && has("modalidades", String(row.modality)),
    );
    if (query.get("ordenacao") === "data") found.reverse();
    const items = found.slice((page - 1) * size, page * size).map((row) => {
      if (!spelt.has(row)) spelt.set(row, Buffer.from(`,${JSON.stringify(searchRecord(row))}`));
      return spelt.get(row);
    });
    // A status that it does not know filters nothing.
    const total = query.get("status") === "recebendo_proposta" ? found.length : 4_000_000;
    const [head, tail] = ['{"items":[', `],"total":${total}}`].map((text) => Buffer.from(text));
    send(200, Buffer.concat([head, Buffer.concat(items).subarray(1), tail]));
  }

  function consultation(query, send, response) {
    const now = Date.now();
    const within = (seconds) => calls.filter((at) => at > now - 1000 * seconds).length;
    if (within(60) >= 20 || within(5) >= 10) blockedUntil = Math.max(blockedUntil, now + 25_000);
    if (now < blockedUntil) return FAULTS[429](response);
    calls.push(now);
    const [page, size] = [Number(query.get("pagina")), Number(query.get("tamanhoPagina") ?? 50)];
    const last = query.get("dataFinal");
    if (!page || !/^\d{8}$/.test(last)) return send(400, { status: 400, message: "Required" });
    if (size < 10 || size > 50) {
      return send(400, { status: 400, message: "Tamanho de página inválido" });
    }
    const is = (name, value) => !query.has(name) || query.get(name) === String(value);
    const found = pncp.rows.filter(
      (row) =>
        is("uf", row.state) &&
        is("codigoModalidadeContratacao", row.modality) &&
        (row.deadline ?? "").slice(0, 10).replaceAll("-", "") <= last,
    );
    const data = found.slice((page - 1) * size, page * size).map(consultationRecord);
    if (data.length === 0) return send(204);
    const totalPaginas = Math.ceil(found.length / size);
    send(200, {
      data,
      totalRegistros: found.length,
      totalPaginas,
      numeroPagina: page,
      paginasRestantes: totalPaginas - page,
      empty: false,
    });
  }

  function list([, cnpj, number, name, isCount], query, send) {
    const row = pncp.rows.find((it) => it.cnpj === cnpj && it.number === Number(number));
    if (!row) return send(404, { status: 404 });
    const all = name === "itens" ? itemRecords(row) : fileRecords(row, pncp.url);
    if (isCount) return send(200, all.length);
    const [page, size] = [
      Number(query.get("pagina") ?? 1),
      Number(query.get("tamanhoPagina") ?? 10),
    ];
    const records = all.slice((page - 1) * size, page * size);
    return records.length > 0 ? send(200, records) : send(204);
  }

  /** The first try fails, and the header is doubled, which browsers refuse. */
  function download(path, response) {
    const status = downloaded.has(path) ? 200 : 422;
    downloaded.add(path);
    const headers = { "access-control-allow-origin": ["*", "*"] };
    response.writeHead(status, { ...headers, "content-type": "application/octet-stream" });
    response.end(status === 200 ? EMPTY_ZIP : undefined);
  }

  const server = createServer((request, response) => {
    const url = new URL(request.url, pncp.url);
    pncp.requests.push(url);
    const fault = FAULTS[pncp.fault(url)];
    if (fault) return fault(response);
    const send = (status, body) =>
      response.writeHead(status, CORS).end(Buffer.isBuffer(body) ? body : JSON.stringify(body));
    const { pathname: path, searchParams: query } = url;
    if (path === "/api/search/") return search(query, send);
    if (path === "/api/consulta/v1/contratacoes/proposta") {
      return consultation(query, send, response);
    }
    if (LISTS.test(path)) return list(LISTS.exec(path), query, send);
    if (path.startsWith("/pncp-api/v1/")) return download(path, response);
    send(404, { status: 404 });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  pncp.url = `http://127.0.0.1:${server.address().port}`;

  function close() {
    server.closeAllConnections();
    return new Promise((resolve) => server.close(resolve));
  }
  return pncp;
}
