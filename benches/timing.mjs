// What the benchmarks share: the site, a clock, and a way to report.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { scratchFolder } from "../tests/support/scratch.mjs";

/** The folder of a new site. */
export function writeSite(crivo, ...flags) {
  const folder = join(scratchFolder(), "site");
  execFileSync(crivo, ["site", ...flags, "--out", folder], { stdio: "ignore" });
  return folder;
}

export async function seconds(work) {
  const began = performance.now();
  await work();
  return (performance.now() - began) / 1000;
}

export function median(figures) {
  return figures.toSorted((a, b) => a - b)[figures.length >> 1];
}

/** Prints the median, and then every figure. */
export function report(name, figures, unit) {
  const sorted = figures.toSorted((a, b) => a - b).map((figure) => Number(figure.toPrecision(3)));
  console.log(`${name}: ${median(sorted)} ${unit} (${sorted.join(", ")})`);
}
