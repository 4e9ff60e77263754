import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { crivo } from "./paths.mjs";
import { scratchFolder, writeFiles } from "./scratch.mjs";

/** Runs the command, and returns its standard output. */
export function runCrivo(...args) {
  return execFileSync(crivo, args, { encoding: "utf8", maxBuffer: 2 ** 30, stdio: "pipe" });
}

/** Trains a bundle on a corpus and returns its path. */
export function train(corpus, algorithm) {
  const bundle = join(scratchFolder(), `${algorithm}.crivo`);
  runCrivo("train", corpus, "--algorithm", algorithm, "--out", bundle);
  return bundle;
}

/** Trains a model that tells fruit from tools, under these labels, and returns its path. */
export function trainFruitModel(fruit = "frutas", tools = "ferramentas") {
  const words = {
    [fruit]: ["banana", "laranja", "manga", "goiaba", "abacaxi", "caju"],
    [tools]: ["martelo", "serrote", "alicate", "formão", "trena", "marreta"],
  };
  const rows = Object.entries(words).flatMap(([area, list]) =>
    list.flatMap((one) => list.map((other) => `compra de ${one} e ${other},${area}`)),
  );
  const folder = scratchFolder();
  const [corpus, bundle] = [join(folder, "frutas.csv"), join(folder, "frutas.crivo")];
  writeFiles(folder, { "frutas.csv": ["text,area", ...rows].join("\n") });
  runCrivo("train", corpus, "--out", bundle);
  return bundle;
}
