import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";

export interface Outcome<T> {
  value?: T;
  failure?: unknown;
}

/**
 * The latest result of `work`, which runs again when `inputs` change. One run is under way at a
 * time, so a burst of keystrokes becomes one more. With no `work` there is no result.
 */
export function useLatest<T>(work: (() => Promise<T>) | undefined, inputs: unknown[]): Outcome<T> {
  const outcome = useSignal<Outcome<T>>({});
  const queue = useRef(Promise.resolve());
  useLayoutEffect(() => {
    let wanted = true;
    if (!work) outcome.value = {};
    queue.current = queue.current.then(async () => {
      if (!wanted || !work) return;
      const next = await work().then(
        (value) => ({ value }),
        (failure) => ({ failure }),
      );
      if (wanted) outcome.value = next;
    });
    return () => {
      wanted = false;
    };
  }, [!work, ...inputs]);
  return outcome.value;
}
