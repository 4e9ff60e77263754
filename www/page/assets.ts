/** The page's other files: beside it on a site, or inside it, in base64, in the single-file page. */

import { codedError } from "./errors";

/** Whether this is the page that `crivo site --single-file` writes. */
export const isSingleFile = document.querySelector("script[data-file]") !== null;

const workerUrls = new Map<string, string>();

/** The bytes of one of the page's files. */
export async function assetBytes(name: string): Promise<Uint8Array<ArrayBuffer>> {
  const base64 = document.querySelector(`script[data-file="${name}"]`)?.textContent;
  const url = base64 ? `data:application/octet-stream;base64,${base64}` : name;
  const response = await fetch(url).catch(() => undefined);
  if (!response?.ok) throw codedError("page-incomplete");
  return new Uint8Array(await response.arrayBuffer());
}

/** Where the engine should take a file from. Given a URL, it can say what went wrong with it. */
export async function assetSource(name: string): Promise<URL | Uint8Array<ArrayBuffer>> {
  return isSingleFile ? assetBytes(name) : new URL(name, document.baseURI);
}

/** A URL from which one of the page's workers can be started. */
export async function workerUrl(name: string): Promise<string> {
  if (!isSingleFile) return new URL(name, document.baseURI).href;
  const url =
    workerUrls.get(name) ??
    URL.createObjectURL(new Blob([await assetBytes(name)], { type: "text/javascript" }));
  workerUrls.set(name, url);
  return url;
}
