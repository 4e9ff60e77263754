// The worker's entry. It is handed its files as bytes and fetches nothing.

import type { Engine } from "../engine/engine";
import { CrivoError, messageOf } from "./errors";
import { builtin } from "./node";
import type { Opened, Reply, Request, Task } from "./protocol";
import { openEngine } from "./start";

let engine: Engine | undefined;

async function perform(task: Task): Promise<unknown> {
  if (task.kind === "classify") return engine?.classifyMany(task.texts, task.options);
  engine = await openEngine(task.files);
  return { areas: engine.areas, info: engine.info } satisfies Opened;
}

async function answer({ id, task }: Request): Promise<Reply> {
  try {
    return { id, value: await perform(task) };
  } catch (error) {
    const { code, message, url } =
      error instanceof CrivoError
        ? error
        : new CrivoError("worker-failed", `The worker failed: ${messageOf(error)}`);
    return { id, failure: { code, message, url } };
  }
}

const port = builtin("node:worker_threads")?.parentPort;
if (port) {
  port.on<Request>("message", async (request) => port.postMessage(await answer(request)));
} else {
  addEventListener("message", async (event) => postMessage(await answer(event.data)));
}
