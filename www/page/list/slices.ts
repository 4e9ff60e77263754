/** Long loops on the main thread, cut into slices so that keystrokes and frames get in between. */

/** A computation that yields wherever it may be paused. */
export type Work<T> = Generator<void, T>;

/** How long the page may be held: half a frame. */
const SLICE_MS = 8;
/** Items handled between two looks at the clock. */
const STEP = 256;

/** Runs `work` to its end. Rejects with the signal's reason once that aborts. */
export async function inSlices<T>(work: Work<T>, signal: AbortSignal): Promise<T> {
  let deadline = performance.now() + SLICE_MS;
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
    if (performance.now() < deadline) continue;
    await nextTask();
    signal.throwIfAborted();
    deadline = performance.now() + SLICE_MS;
  }
}

/** Unlike a timer, a message is not slowed down in a background tab. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  }).finally(() => port1.close());
}

export function* each<T>(items: readonly T[], visit: (item: T, place: number) => void): Work<void> {
  for (let index = 0; index < items.length; index++) {
    visit(items[index] as T, index);
    if (index % STEP === STEP - 1) yield;
  }
}

/** A stable sort that can be paused, which the built-in one cannot. */
export function* mergeSort<T>(items: T[], compare: (a: T, b: T) => number): Work<T[]> {
  if (items.length <= STEP) return items.sort(compare);
  const left = yield* mergeSort(items.slice(0, items.length >> 1), compare);
  const right = yield* mergeSort(items.slice(items.length >> 1), compare);
  const merged: T[] = [];
  let taken = 0;
  yield* each(left, (item) => {
    while (taken < right.length && compare(right[taken] as T, item) < 0) {
      merged.push(right[taken++] as T);
    }
    merged.push(item);
  });
  yield;
  return merged.concat(right.slice(taken));
}
