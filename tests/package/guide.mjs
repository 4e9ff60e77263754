import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../support/paths.mjs";

const pages = ["docs/embedding.md", "docs/element.md"];
const guide = pages.map((page) => readFileSync(join(root, page), "utf8")).join("\n");
const blocks = guide.matchAll(/^```\w+ title="(.+)"\r?\n([\s\S]*?)^```/gm);
const byTitle = new Map(Array.from(blocks, ([, title, code]) => [title, code]));

/** The code block of the guides with this title. */
export function snippet(title) {
  assert.ok(byTitle.has(title), `the guide has no snippet titled ${title}`);
  return byTitle.get(title);
}

/** Several snippets, as files named by their titles. */
export function snippets(...titles) {
  return Object.fromEntries(titles.map((title) => [title, snippet(title)]));
}
