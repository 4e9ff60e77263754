import assert from "node:assert/strict";
import { test } from "node:test";
import { importSource } from "../support/source.mjs";

const { inSlices, mergeSort } = await importSource("page/list/slices");

test("the sort that pauses agrees with the built-in one, ties included", async () => {
  const items = Array.from({ length: 10_001 }, (_, id) => ({ id, key: (id * 7919) % 503 }));
  const byKey = (a, b) => a.key - b.key;
  const result = await inSlices(mergeSort([...items], byKey), new AbortController().signal);
  assert.deepEqual(result, items.toSorted(byKey));
});
