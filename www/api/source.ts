import { CrivoError, loadError, messageOf } from "./errors";
import { builtin } from "./node";

/** A file, as its URL or its bytes. In Node a string that is not a URL is a path. */
export type Source = string | URL | ArrayBuffer | ArrayBufferView | Blob;

/** A file's bytes, with what an error should say of it. */
export interface Download {
  role: "model" | "wasm";
  url?: string;
  bytes: Uint8Array<ArrayBuffer>;
}

/** Gets a source's bytes. Whole bytes are read, so the host's MIME types do not matter. */
export async function readSource(role: Download["role"], source: Source): Promise<Download> {
  if (ArrayBuffer.isView(source)) {
    const view = new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
    return { role, bytes: view.slice() };
  }
  if (isA<ArrayBuffer>(source, "ArrayBuffer")) {
    return { role, bytes: new Uint8Array(source.slice(0)) };
  }
  if (isA<Blob>(source, "Blob", "File")) {
    return { role, bytes: await readBytes({ role }, source) };
  }
  if (source === "" || !isA<string | URL>(source, "String", "URL")) {
    throw new CrivoError("invalid-argument", `The ${role} must be a URL, bytes or a Blob`);
  }
  const file = { role, url: absolute(String(source)) };
  return { ...file, bytes: await readUrl(file) };
}

/** `url` resolved against the page, or as it is where there is no page. */
export function absolute(url: string): string {
  try {
    return new URL(url, globalThis.document?.baseURI ?? globalThis.location.href).href;
  } catch {
    return url;
  }
}

/** Unlike `instanceof`, this holds for objects made in an iframe or a test sandbox. */
function isA<T>(value: unknown, ...kinds: string[]): value is T {
  return kinds.includes(Object.prototype.toString.call(value).slice("[object ".length, -1));
}

type Remote = { role: string; url: string };

async function readUrl(file: Remote): Promise<Download["bytes"]> {
  const fs = builtin("node:fs/promises");
  if (!fs || /^(https?|data|blob):/i.test(file.url)) return fetchBytes(file);
  try {
    return await fs.readFile(/^file:/i.test(file.url) ? new URL(file.url) : file.url);
  } catch (error) {
    throw (error as { code?: string }).code === "ENOENT"
      ? loadError("not-found", file, "there is no such file", error)
      : loadError("download-failed", file, messageOf(error), error);
  }
}

async function fetchBytes(file: Remote): Promise<Download["bytes"]> {
  const response = await fetch(file.url).catch((error) => {
    const hint = file.url.startsWith("file:")
      ? "A page opened from disk cannot fetch files: serve it over HTTP"
      : "Check the network, the host's CORS headers and the page's connect-src";
    throw loadError("download-failed", file, `the request failed. ${hint}`, error);
  });
  if (response.ok) return readBytes(file, response);
  await response.body?.cancel().catch(() => {});
  const code = [404, 410].includes(response.status) ? "not-found" : "download-failed";
  throw loadError(code, file, `the host answered HTTP ${response.status}`);
}

async function readBytes(file: { role: string; url?: string }, body: Blob | Response) {
  try {
    return new Uint8Array(await body.arrayBuffer());
  } catch (error) {
    throw loadError("download-failed", file, `reading stopped: ${messageOf(error)}`, error);
  }
}
