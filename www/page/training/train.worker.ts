/** The worker that runs the command's trainer, compiled to wasm. */

import { initSync, type Labelled, teach, train } from "../../../build/train/train.js";
import { expose } from "../../api/rpc";

/** Sent as the training goes. It cannot wait for an answer, as a call through Comlink would. */
export interface ProgressMessage {
  stage: string;
  share: number;
}

/** The page is told no more often than this. */
const PAUSE_MS = 100;
let toldAt = 0;

function tell(stage: string, share: number): void {
  if (performance.now() < toldAt + PAUSE_MS) return;
  toldAt = performance.now();
  postMessage({ stage, share } satisfies ProgressMessage);
}

const functions = {
  start: (wasm: Uint8Array<ArrayBuffer>) => void initSync({ module: wasm }),
  train: (base: Uint8Array, examples: Labelled[], seeds: Labelled[]) =>
    train(base, examples, seeds, tell),
  teach,
};

export type TrainerFunctions = typeof functions;

expose(functions);
