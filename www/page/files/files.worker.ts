/** The worker that runs the command's readers and writers, compiled to wasm. */

import * as wasm from "../../../build/files/files.js";
import { expose, proxy } from "../../api/rpc";
import { tenderFunctions } from "../tenders/in-worker";

const bytesOf = async (file: Blob) => new Uint8Array(await file.arrayBuffer());

const functions = {
  start(module: WebAssembly.Module): void {
    wasm.initSync({ module });
  },
  open: async (file: Blob, name: string, column?: string) =>
    proxy(wasm.Opened.fromFile(name, await bytesOf(file), column)),
  gather: (contents: string[]) => proxy(wasm.Opened.gathered(contents)),
  readCorpus: async (file: File, labels: string) =>
    wasm.readCorpus(file.name, await bytesOf(file), labels),
  writer: (isWorkbook: boolean) => proxy(new wasm.Writer(isWorkbook)),
  findFacts: wasm.findFacts,
  asPurchases: wasm.asPurchases,
  settle: wasm.settle,
  readProfiles: async (file: Blob, areas: unknown, niches: unknown) =>
    wasm.readProfiles(await bytesOf(file), areas, niches),
  ...tenderFunctions,
  isCells: wasm.isCells,
  parseAmount: wasm.parseAmount,
};

export type FilesFunctions = typeof functions;

expose(functions);
