/** The page's other files: beside it on a site, or inside it, in base64, in the single-file page. */

import { fromBase64 } from "./base64";
import { codedError } from "./errors";

/** Whether this is the page that `crivo site --single-file` writes. */
export const isSingleFile = document.querySelector("script[data-file]") !== null;

const workerUrls = new Map<string, string>();

/** The bytes of one of the page's files. */
export async function assetBytes(name: string): Promise<Uint8Array<ArrayBuffer>> {
  const base64 = document.querySelector(`script[data-file="${name}"]`)?.textContent;
  if (base64) return fromBase64(base64);
  const response = await fetch(name, { cache: "no-cache" }).catch(() => undefined);
  if (response?.status === 404) throw codedError("not-found", { url: response.url });
  const bytes = response?.ok ? await response.arrayBuffer().catch(() => undefined) : undefined;
  if (!bytes?.byteLength) throw codedError("page-incomplete");
  return new Uint8Array(bytes);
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
