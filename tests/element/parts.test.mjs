// The answer view on made-up results, for the cases that no text is sure to get from a model.

import assert from "node:assert/strict";
import { test } from "node:test";
import { bundleSource } from "../support/source.mjs";
import { openHost } from "./host.mjs";

const text = "Edital. Objeto: sabão e papel. Anexos.";
const areas = ["a", "b", "c"].map((area) => ({ area, name: `<i>${area}`, group: "", sector: "" }));
const sure = {
  ...areas[0],
  confidence: 0.999,
  review: false,
  also: [],
  ranking: [0.6, 0.3, 0.05].map((probability, rank) => ({ ...areas[rank], probability })),
  objeto: { text: "sabão e papel", start: 16, end: 29 },
};
const unsure = { confidence: 0.6, review: true };
const outside = [0, 16, 27].map((start) => ({ start, end: start + 5, weight: 0.3 }));

const CASES = [
  ["a second area is named, as text", { also: ["b"] }, [], "chip", ["<i>b"]],
  ["a second area counts as theirs", { also: ["b"] }, ["b"], "verdict", ["Tem itens para você"]],
  ["an unsure area promises nothing", unsure, ["a"], "verdict", ["Pode ser para você"]],
  ["a close runner-up may be theirs", unsure, ["b"], "verdict", ["Pode ser para você"]],
  ["a distant runner-up is not", unsure, ["c"], "verdict", ["Fora das suas áreas"]],
  ["no figure claims certainty", {}, [], "percent", [">99%", "30%", "5%"]],
  ["an answer for review claims no record", { review: true }, [], "note", []],
  ["a model with no groups shows none", {}, [], "facts", []],
  ["highlights stay inside the passage", { evidence: outside }, [], "evidence", ["sabão", "el"]],
];

test("the answer view", async (t) => {
  const { page } = await openHost(t, "", {
    routes: { "/answer.js": bundleSource("parts/answer") },
  });
  for (const [name, changes, interests, piece, expected] of CASES) {
    await t.test(name, async () => {
      await page.evaluate(
        async ([result, context]) => {
          const { renderAnswer } = await import("/answer.js");
          document.body.replaceChildren(renderAnswer(result, context));
        },
        [
          { ...sure, ...changes },
          { text, areas, interests, lang: "pt" },
        ],
      );
      assert.deepEqual(
        await page.locator(`.crivo-${piece}, [part=${piece}]`).allTextContents(),
        expected,
      );
    });
  }
});
