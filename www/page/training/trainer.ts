import { type Remote, wrap } from "../../api/rpc";
import { assetBytes, workerUrl } from "../assets";
import { codedError } from "../errors";
import type { Task } from "../store/messages";
import type { ProgressMessage, TrainerFunctions } from "./train.worker";

export type { Labelled, Report } from "../../../build/train/train.js";

/** Runs one job in a worker of its own, which cancelling the task ends. */
export async function withTrainer<T>(
  task: Task,
  job: (trainer: Remote<TrainerFunctions>) => Promise<T>,
): Promise<T> {
  task.describe("Preparando o treino…");
  const [url, wasm] = await Promise.all([workerUrl("train.worker.js"), assetBytes("train.wasm")]);
  task.signal.throwIfAborted();
  const worker = new Worker(url);
  worker.addEventListener("message", ({ data }: MessageEvent<Partial<ProgressMessage>>) => {
    if (data.stage === undefined) return;
    const fold = /Fold (\d+)/.exec(data.stage)?.[1];
    task.describe(fold ? `Medindo o acerto, rodada ${fold}…` : "Treinando…", data.share || 0.01, 1);
  });
  const stopped = new Promise<never>((_, reject) => {
    worker.onerror = () => reject(codedError("page-incomplete"));
    task.signal.addEventListener("abort", () => reject(task.signal.reason));
  });
  const trainer = wrap<TrainerFunctions>(worker);
  try {
    return await Promise.race([stopped, trainer.start(wasm).then(() => job(trainer))]);
  } finally {
    worker.terminate();
  }
}
