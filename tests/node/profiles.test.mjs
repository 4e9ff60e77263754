// `matches`, in the package and in the command.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { CrivoError, load, loadWorker } from "../../dist/package/index.js";
import { runCrivo } from "../support/crivo.mjs";
import { NOTICES } from "../support/notices.mjs";
import { scratchFolder, writeFiles } from "../support/scratch.mjs";

const profiles = [
  { name: "Sul", areas: ["autopecas"], states: ["RS"], max_value: 500_000 },
  { name: "Frotas", words: ["frotas municipais"], without: ["bicicleta"] },
];
const notices = [
  { text: NOTICES.autopecas, state: "RS", value: "confidential" },
  { text: NOTICES.autopecas, state: "SP", value: 10 },
  { text: NOTICES.autopecas, state: "RS", value: 500_001 },
  { text: "Aquisição de pneus de bicicletas para a frota municipal" },
  { text: NOTICES.medicamentos, state: "RS" },
];
const expected = [["Sul", "Frotas"], ["Frotas"], ["Frotas"], ["Sul"], []];
const sure = ({ matches }) => matches.filter((it) => it.level === "yes").map((it) => it.profile);

for (const open of [load, loadWorker]) {
  test(`${open.name}: matches go by the text, the state, the value and known labels`, async (t) => {
    const classifier = await open();
    t.after(() => classifier.dispose());
    assert.deepEqual((await classifier.classifyMany(notices, { profiles })).map(sure), expected);
    const corrected = { text: NOTICES.medicamentos, labels: ["autopecas"] };
    assert.deepEqual(sure(await classifier.classify(corrected, { profiles })), ["Sul"]);
    assert.ok(!("matches" in (await classifier.classify(NOTICES.autopecas))));

    const options = { profiles: profiles.slice(1), explain: true };
    const { matches } = await classifier.classify(`🚗 ${NOTICES.autopecas}`, options);
    assert.deepEqual(matches, [
      { profile: "Frotas", level: "yes", words: [{ start: 29, end: 44 }] },
    ]);
  });

  test(`${open.name}: a bad profile is named, and harms no later call`, async (t) => {
    const classifier = await open();
    t.after(() => classifier.dispose());
    const cases = [
      [{ name: "A", areas: ["autopessas"] }, /profile "A".*the nearest is "autopecas"/],
      [{ name: "B", words: "pneu" }, /profile "B": words must be an array of strings/],
      [{ name: "C", max_value: "10" }, /profile "C": max_value must be a number/],
      [null, /profiles\[0\]\.name must be a string/],
    ];
    for (const [profile, message] of cases) {
      await assert.rejects(
        async () => classifier.classify("x", { profiles: [profile] }),
        (error) => error instanceof CrivoError && message.test(error.message),
      );
      assert.deepEqual(sure(await classifier.classify(notices[0], { profiles })), expected[0]);
    }
  });
}

test("the command answers every row, and takes its state and value from the list", () => {
  const folder = scratchFolder();
  const cell = (value) => (value === "confidential" ? "Sigiloso" : (value ?? ""));
  const rows = notices.map(({ text, state, value }) => [text, state, cell(value)].join(";"));
  writeFiles(folder, {
    "list.csv": ["Objeto;UF;Valor estimado", ...rows].join("\n"),
    "profiles.json": JSON.stringify({ version: 2, profiles }),
  });
  const args = ["classify", join(folder, "list.csv"), "--profiles", join(folder, "profiles.json")];
  const lines = runCrivo(...args, "--format", "jsonl")
    .trim()
    .split("\n");
  assert.deepEqual(lines.map(JSON.parse).map(sure), expected);
  assert.match(runCrivo(...args, "--format", "csv"), /;matches;maybe\r\n.*;"Sul; Frotas";\r\n/);
  assert.match(runCrivo(...args), /matches: Sul; Frotas/);
});
