import type { NodeEndpoint } from "comlink/dist/esm/node-adapter.mjs";

/** The little of Node that the package uses. */
interface Builtins {
  "node:fs/promises": { readFile(file: string | URL): Promise<Uint8Array<ArrayBuffer>> };
  "node:module": { createRequire(from: URL): { resolve(id: string): string } };
  "node:url": { pathToFileURL(path: string): URL };
  "node:worker_threads": {
    Worker: new (file: string | URL, options: { execArgv: string[] }) => NodeWorker;
    parentPort: NodeEndpoint | null;
  };
}

interface NodeWorker extends NodeEndpoint {
  ref(): void;
  unref(): void;
  terminate(): Promise<number>;
}

/**
 * One of Node's own modules, or undefined in a browser. Bundlers follow `import` but not this,
 * so one build serves both.
 */
export function builtin<Id extends keyof Builtins>(id: Id): Builtins[Id] | undefined {
  type Host = { process?: { getBuiltinModule?(id: Id): Builtins[Id] } };
  return (globalThis as Host).process?.getBuiltinModule?.(id);
}
