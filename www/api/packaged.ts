// Where the package's own files are, seen from dist/package/. Bundlers find and copy a file only
// when it is named in exactly this form: new URL("literal", import.meta.url).

export function packagedWasm(): URL {
  return locate(new URL("./engine.wasm", import.meta.url), "dist/package/engine.wasm");
}

export function packagedWorker(): URL {
  return locate(new URL("./worker.js", import.meta.url), "dist/package/worker.js");
}

export function packagedModel(): URL {
  return locate(new URL("../../models/editais.crivo", import.meta.url), "models/editais.crivo");
}

/** Before version 8, Vite's dev server moves a dependency's code and leaves its files behind. */
function locate(url: URL, pathInPackage: string): URL {
  const moved = /^(.*\/node_modules\/)(?:\.vite\/deps|models)\/[^/]+$/.exec(url.href);
  return moved ? new URL(`${moved[1]}crivo/${pathInPackage}`) : url;
}
