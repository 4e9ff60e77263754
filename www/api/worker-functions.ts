// A worker's side of the API. It is handed its files as bytes and fetches nothing.

import nodeEndpoint from "comlink/dist/esm/node-adapter.mjs";
import type { Engine } from "../engine/engine";
import type { ClassifyOptions, Notice } from "../engine/types";
import { answer } from "./answer";
import type { Downloads } from "./download";
import { builtin } from "./node";
import { expose } from "./rpc";
import { openEngine } from "./start";

let engine: Engine;

const functions = {
  async open(files: Downloads) {
    engine = await openEngine(files);
    return { areas: engine.areas, niches: engine.niches, info: engine.info };
  },
  classifyMany: (texts: Notice[], options: ClassifyOptions) => answer(engine, texts, options),
  findNiches: (text: string) => engine.findNiches(text),
};

export type WorkerFunctions = typeof functions;

/** Answers the thread that started this one. */
export function serve(): void {
  const port = builtin("node:worker_threads")?.parentPort;
  expose(functions, port ? nodeEndpoint(port) : undefined);
}
