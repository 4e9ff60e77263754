// Fails when a file that visitors download is over its budget, in bytes after gzip.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

process.chdir(join(import.meta.dirname, ".."));
const budgets = JSON.parse(readFileSync("pkg-config/budgets.json", "utf8"));

for (const [path, budget] of Object.entries(budgets)) {
  const size = gzipSync(readFileSync(path), { level: 9 }).length;
  const figures = `${size.toLocaleString("en")} of ${budget.toLocaleString("en")} bytes gzipped`;
  console.log(`${size > budget ? "OVER" : "ok  "} ${path}: ${figures}`);
  if (size > budget) process.exitCode = 1;
}
