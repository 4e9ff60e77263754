import { textOf } from "../engine/notice";
import type {
  Area,
  Classification,
  ClassifyOptions,
  ModelInfo,
  Niche,
  Notice,
} from "../engine/types";
import { checkNotice, checkNotices, checkOptions, checkText, disposedError } from "./arguments";
import { Channel } from "./channel";
import { type Downloads, type LoadOptions, withDownloads } from "./download";
import { packagedWorker } from "./packaged";
import { absolute } from "./source";
import type { WebWorker } from "./thread";
import type { WorkerFunctions } from "./worker-functions";

export interface LoadWorkerOptions extends LoadOptions {
  /** The package's `worker.js`, as its URL or already started. `dispose()` ends it. */
  worker?: string | URL | WebWorker | undefined;
}

export interface WorkerClassifyOptions extends ClassifyOptions {
  /** Aborting rejects the call with the signal's reason. The classifier stays usable. */
  signal?: AbortSignal | undefined;
}

export interface WorkerClassifyManyOptions extends WorkerClassifyOptions {
  /** Called after each batch, the last time with `done` equal to `total`. */
  onProgress?: ((done: number, total: number) => void) | undefined;
}

/** A loaded model that answers from a worker, leaving the calling thread free. */
export interface WorkerClassifier {
  /** Every area that it can answer. */
  readonly areas: readonly Area[];
  /** Every line of trade within them. Empty for a model that has none. */
  readonly niches: readonly Niche[];
  readonly info: ModelInfo;
  /** Classifies an objeto, or a whole edital by the objeto found in it. */
  classify(text: Notice, options?: WorkerClassifyOptions): Promise<Classification>;
  /** One result per text, in order. Other calls are answered between its batches. */
  classifyMany(
    texts: readonly Notice[],
    options?: WorkerClassifyManyOptions,
  ): Promise<Classification[]>;
  /** The niches that everyday words or a description of a business point to, best first. */
  findNiches(text: string): Promise<Niche[]>;
  /** Ends the worker. Calls still waiting reject with the code `disposed`. */
  dispose(): Promise<void>;
}

// A batch ends at whichever comes first. Smaller ones let other calls in sooner but cost messages.
const BATCH_TEXTS = 500;
const BATCH_CHARACTERS = 200_000;

/** Loads the engine and a model in a worker. Rejects with a `CrivoError`. */
export function loadWorker(options: LoadWorkerOptions = {}): Promise<WorkerClassifier> {
  return inWorker(options.worker, (open) => withDownloads(options, open));
}

/**
 * Starts a worker, and has it open the files that `supply` gets.
 * @internal
 */
export async function inWorker(
  given: LoadWorkerOptions["worker"],
  supply: (open: (files: Downloads) => Promise<Opened>) => Promise<Opened>,
): Promise<WorkerClassifier> {
  const worker = given ?? packagedWorker();
  const started = typeof worker === "object" && "postMessage" in worker;
  const channel = new Channel(started ? worker : absolute(String(worker)));
  try {
    const opened = await supply((files) => channel.ask((remote) => remote.open(files)));
    return classifierOver(channel, opened);
  } catch (error) {
    channel.close(disposedError());
    throw error;
  }
}

type Opened = Awaited<ReturnType<WorkerFunctions["open"]>>;

function classifierOver(channel: Channel, opened: Opened): WorkerClassifier {
  async function run(texts: Notice[], given: WorkerClassifyManyOptions | undefined) {
    const options = checkOptions(given);
    const results: Classification[] = [];
    // An empty list still makes one trip, so that it too reports progress, aborts and disposal.
    do {
      const batch = batchAt(texts, results.length);
      results.push(
        ...(await channel.ask((remote) => remote.classifyMany(batch, options), given?.signal)),
      );
      given?.onProgress?.(results.length, texts.length);
    } while (results.length < texts.length);
    return results;
  }
  return {
    ...opened,
    classify: async (text, options) =>
      (await run([checkNotice(text)], options))[0] as Classification,
    classifyMany: async (texts, options) => run(checkNotices(texts), options),
    async findNiches(text) {
      checkText(text);
      return channel.ask((remote) => remote.findNiches(text));
    },
    dispose: async () => channel.close(disposedError()),
  };
}

function batchAt(texts: Notice[], start: number): Notice[] {
  const batch: Notice[] = [];
  let characters = 0;
  for (const text of texts.slice(start, start + BATCH_TEXTS)) {
    batch.push(text);
    characters += textOf(text).length;
    if (characters >= BATCH_CHARACTERS) break;
  }
  return batch;
}
