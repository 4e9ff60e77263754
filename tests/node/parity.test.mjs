import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { load } from "crivo";
import { train } from "../support/crivo.mjs";
import { NOTICES } from "../support/notices.mjs";
import { root, shippedModel } from "../support/paths.mjs";
import { assertSameAsNative } from "./native.mjs";

const TEXTS = [
  ...Object.values(NOTICES),
  "AQUISICAO DE RELOGIO PONTO",
  "Material de limpeza, higiene e expediente".normalize("NFD"),
  "🚜 Locação de retroescavadeira com operador",
  "Contratação de empresa para reforma da escola e pavimentação do pátio",
  "zzzz qqqq",
];

test("the shipped model answers as the command line does", async () => {
  await assertSameAsNative(shippedModel, TEXTS);
});

for (const algorithm of ["svm", "mlp"]) {
  test(`a freshly trained ${algorithm} answers as the command line does`, async () => {
    const model = train(join(root, "samples/notices.csv"), algorithm);
    assert.match((await load({ model })).info.algorithm, new RegExp(algorithm, "i"));
    await assertSameAsNative(model, TEXTS);
  });
}
