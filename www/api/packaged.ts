// Where the package's own files are, seen from dist/package/. Bundlers find and copy a file only
// when it is named in exactly this form: new URL("literal", import.meta.url).

import { CrivoError } from "./errors";
import { builtin } from "./node";

export function packagedWasm(): URL {
  return locate(() => new URL("./engine.wasm", import.meta.url), "dist/package/engine.wasm");
}

export function packagedWorker(): URL {
  return locate(() => new URL("./worker.js", import.meta.url), "dist/package/worker.js");
}

export function packagedModel(): URL {
  return locate(
    () => new URL("../../models/editais.crivo", import.meta.url),
    "models/editais.crivo",
  );
}

/** Mends the URL where a toolchain has left it pointing at nothing. */
export function locate(bundled: () => URL, pathInPackage: string): URL {
  let url: URL;
  try {
    url = bundled();
  } catch (cause) {
    const message = `The bundler lost track of crivo/${pathInPackage}: serve that file and pass its URL`;
    throw new CrivoError("not-found", message, { cause });
  }
  // Next.js gives server code the path that a browser would ask for.
  if (url.href.startsWith("/")) return installed(pathInPackage) ?? url;
  // Before version 8, Vite's dev server moves a dependency's code and leaves its files behind.
  const moved = /^(.*\/node_modules\/)(?:\.vite\/deps|models)\/[^/]+$/.exec(url.href);
  return moved ? new URL(`${moved[1]}crivo/${pathInPackage}`) : url;
}

/** A file of the copy of this package that Node finds from the working directory, if any. */
function installed(pathInPackage: string): URL | undefined {
  const [modules, urls] = [builtin("node:module"), builtin("node:url")];
  if (!modules || !urls) return undefined;
  try {
    const manifest = modules.createRequire(urls.pathToFileURL("./")).resolve("crivo/package.json");
    return new URL(pathInPackage, urls.pathToFileURL(manifest));
  } catch {
    return undefined;
  }
}
