/** Where the parts that load on demand come from. The script tag's build finds them its own way. */
export const assets = {
  /** Undefined for the package's `worker.js`. */
  worker: undefined as string | undefined,
  importFileForm: () => import("./file-form"),
};
