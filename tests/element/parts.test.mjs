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
  notice: true,
  niches: [],
  also: [],
  ranking: [0.6, 0.3, 0.05].map((probability, rank) => ({ ...areas[rank], probability })),
  objeto: { text: "sabão e papel", start: 16, end: 29 },
};
const unsure = { confidence: 0.6, review: true };
const outside = [0, 16, 27].map((start) => ({ start, end: start + 5, weight: 0.3 }));

const niches = [{ niche: "n", name: "<i>n", area: "a", probability: 0.9, evidence: [outside[2]] }];
const ranking = [0.98, 0.011, 0.009].map((probability, rank) => ({ ...areas[rank], probability }));

const CASES = [
  ["a second area is named, as text", { also: ["b"] }, "chip", ["<i>b"]],
  ["a niche is named, as text", { niches }, "niche", ["<i>n 90%"]],
  ["a niche's words are highlighted", { niches }, "evidence", ["el"]],
  ["no figure claims certainty", {}, "percent", [">99%", "30%", "5%"]],
  ["no alternative is under 1%", { ranking }, "runner-up", ["<i>b 1%"]],
  ["an answer for review claims no record", unsure, "note", []],
  ["nor that it is near certain", { review: true }, "confidence", []],
  ["a text that is no notice gets no verdict", { notice: false }, "verdict", []],
  ["a model with no groups shows none", {}, "facts", []],
  ["a group is spelt for people", { group: "VEICULO" }, "facts", ["Grupo: Veículos"]],
  ["highlights stay inside the passage", { evidence: outside }, "evidence", ["sabão", "el"]],
];

test("the answer view", async (t) => {
  const { page } = await openHost(t, "", {
    routes: { "/answer.js": bundleSource("parts/answer") },
  });
  for (const [name, changes, piece, expected] of CASES) {
    await t.test(name, async () => {
      await page.evaluate(
        async ([result, context]) => {
          const { renderAnswer } = await import("/answer.js");
          document.body.replaceChildren(renderAnswer(result, context));
        },
        [
          { ...sure, ...changes },
          { text, areas, level: "yes", lang: "pt" },
        ],
      );
      assert.deepEqual(
        await page.locator(`.crivo-${piece}, [part=${piece}]`).allTextContents(),
        expected,
      );
    });
  }
});
