/** In the readers' worker: carries src/pncp's requests over `fetch`, and writes bulletins. */

import {
  Bulletins,
  DetailsJob,
  maxReplyBytes,
  requestTimeout,
  Walk,
} from "../../../build/files/files.js";
import { proxy } from "../../api/rpc";
import type { LocalTime } from "../../files/types";
import type { Details, Gap, Progress, Tender } from "./types";

type Step =
  | { step: "ask"; id: number; path: string }
  | { step: "wait"; millis: number | null }
  | { step: "done" };

interface Reply {
  id: number;
  /** 0 if the fetch failed, and -1 if it timed out. */
  status: number;
  body: Uint8Array;
}

async function get(id: number, url: string): Promise<Reply> {
  const signal = AbortSignal.timeout(requestTimeout());
  try {
    // A cached page would be out of step with the others.
    const options = {
      credentials: "omit",
      referrerPolicy: "no-referrer",
      cache: "no-store",
    } as const;
    const response = await fetch(url, { ...options, signal });
    const body = new Uint8Array(await response.arrayBuffer()).subarray(0, maxReplyBytes());
    return { id, status: response.status, body };
  } catch {
    return { id, status: signal.aborted ? -1 : 0, body: new Uint8Array() };
  }
}

/** Makes a job's requests, and yields each reply for the caller to hand back to it. */
async function* replies(job: Walk | DetailsJob, address: string): AsyncGenerator<Reply> {
  const underWay = new Map<number, Promise<Reply>>();
  for (;;) {
    const next: Step = job.step(performance.now());
    if (next.step === "done") return;
    if (next.step === "ask") {
      underWay.set(next.id, get(next.id, address + next.path));
      continue;
    }
    const { millis } = next;
    const pause = new Promise<void>((resolve) => millis === null || setTimeout(resolve, millis));
    const reply = await Promise.race([...underWay.values(), pause]);
    if (!reply) continue;
    underWay.delete(reply.id);
    yield reply;
  }
}

export const tenderFunctions = {
  /** `onReply` gets the tenders as they come. */
  async walk(
    address: string,
    states: string[],
    today: LocalTime,
    onReply: (tenders: Tender[], progress: Progress, gaps: Gap[]) => Promise<void>,
  ): Promise<void> {
    const walk = new Walk(states, today);
    let taken = onReply([], walk.progress(), walk.gaps());
    for await (const { id, status, body } of replies(walk, address)) {
      const tenders: Tender[] = walk.take(id, status, body, performance.now());
      // This thread runs at most one page ahead of the other.
      await taken;
      taken = onReply(tenders, walk.progress(), walk.gaps());
    }
    await taken;
  },

  /** Nothing for an id that is not PNCP's. */
  async details(address: string, id: string): Promise<Details | undefined> {
    const job = DetailsJob.of(id);
    if (!job) return undefined;
    for await (const { id, status, body } of replies(job, address)) {
      job.take(id, status, body, performance.now());
    }
    return job.details();
  },

  bulletins: () => proxy(new Bulletins()),
};
