import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { axeViolations } from "../support/browser.mjs";
import { MIXED, NOTICES } from "../support/notices.mjs";
import { root } from "../support/paths.mjs";
import { answered } from "../support/visit.mjs";
import { openHost } from "./host.mjs";

const EVERYTHING = `<crivo-edital name="area" niches-name="ramo" also-name="outra" confirm dropzone
  interests="limpeza"></crivo-edital>`;
/** Each is set over the one before. */
const STATES = [
  { text: "" },
  { text: "teste" },
  { text: "Aquisição de pneus e de medicamentos para a farmácia básica", threshold: 0 },
  { text: MIXED, threshold: 1 },
  { value: "obras" },
  { value: "", model: "/missing.crivo" },
];

test("it answers as the text changes, and tells the host", async (t) => {
  const { page, field, seen, errors } = await openHost(t, "<crivo-edital></crivo-edital>");
  for (const area of ["autopecas", "alimentos"]) {
    await field.fill(NOTICES[area]);
    await answered(page, area);
  }
  assert.match((await page.locator("mark").allTextContents()).join(" "), /alimentícios/);
  await page.getByRole("status").getByText("Gêneros alimentícios. Confiança").waitFor();
  await field.clear();
  assert.equal((await seen("crivo-clear")).length, 1);
  assert.deepEqual(await seen("crivo-result"), ["autopecas", "alimentos"]);
  assert.equal(await page.locator("[part=panel]").isVisible(), false);
  assert.deepEqual(errors, []);
});

test("it speaks Portuguese unless told to speak English", async (t) => {
  const { page, set } = await openHost(t, "<crivo-edital></crivo-edital>");
  await page.getByLabel("Objeto ou texto do edital").fill(NOTICES.autopecas);
  await page.getByText("Trecho classificado").waitFor();
  await set({ lang: "en-GB" });
  await page.getByText("Passage classified").waitFor();
  assert.equal(await page.getByLabel("The notice").inputValue(), NOTICES.autopecas);
});

test("top and threshold take effect, and bad values give the defaults", async (t) => {
  const { page, set } = await openHost(t, '<crivo-edital top="5"></crivo-edital>');
  const { ranking } = await set({ text: MIXED });
  assert.equal(ranking.length, 5);
  const likely = ranking.filter(({ probability }) => probability >= 0.01);
  assert.equal(await page.locator("[part=ranking] li").count(), likely.length - 1);
  await set({ top: 1, threshold: 1 });
  assert.equal(await page.locator("[part=ranking]").count(), 0);
  assert.match(await page.locator("[part=review]").textContent(), /Vale conferir/);
  const result = await set({ top: "many", threshold: 70, text: NOTICES.autopecas });
  assert.deepEqual([result.ranking.length, result.review], [3, false]);
});

test("it says whether a notice is in the reader's areas or niches", async (t) => {
  const { page, set } = await openHost(t, "<crivo-edital></crivo-edital>");
  const warnings = [];
  page.on("console", (message) => warnings.push(message.text()));
  const verdict = async (properties) => {
    await set(properties);
    return (await page.locator("[part=verdict]").allTextContents()).join();
  };
  assert.equal(await verdict({ text: NOTICES.autopecas }), "");
  for (const interests of [
    "obras autopecas",
    "obras,autopecas",
    "autopecas veiculos, limpeza",
    "obras; AUTOPECAS",
    ["pneus"],
  ]) {
    assert.equal(await verdict({ interests }), "É para você", String(interests));
  }
  assert.equal(await verdict({ interests: ["obras", "carnes"] }), "Fora das suas áreas");
  assert.equal(await verdict({ text: NOTICES.alimentos }), "Pode ser para você");
  assert.equal(await verdict({ interests: "carne" }), "");
  assert.match(warnings.join(), /"carne" in interests/);
});

test("top does not change the verdict", async (t) => {
  const { page, set } = await openHost(t, '<crivo-edital threshold="1"></crivo-edital>');
  const { ranking } = await set({ text: MIXED });
  for (const top of [3, 1]) {
    await set({ top, interests: ranking[1].area });
    assert.match(await page.locator("[part=verdict]").textContent(), /para você/);
  }
});

test("it names the niches, and tells a text that is no notice", async (t) => {
  const { page, set } = await openHost(t, "<crivo-edital></crivo-edital>");
  await set({ text: NOTICES.autopecas });
  assert.match(await page.locator("[data-niche=pneus]").textContent(), /^Pneus/);
  await set({ text: "teste" });
  assert.match(await page.locator("[part=answer]").textContent(), /^Este texto não parece/);
  assert.equal(await page.locator("[part=area]").count(), 0);
});

test("it follows a host's field that comes later, is replaced or is editable", async (t) => {
  const { page, field } = await openHost(t, '<crivo-edital for="objeto"></crivo-edital><p></p>');
  assert.equal(await page.getByRole("textbox").count(), 0);
  for (const [area, markup] of [
    ["autopecas", '<input id="objeto">'],
    ["alimentos", '<span id="objeto" role="textbox" contenteditable>…</span>'],
  ]) {
    await page.evaluate((markup) => {
      document.querySelector("main > p").innerHTML = markup;
    }, markup);
    await field.fill(NOTICES[area]);
    await answered(page, area);
  }
});

test("properties set before it was defined take effect", async (t) => {
  const body = "<template><crivo-edital></crivo-edital></template>";
  const { page } = await openHost(t, body);
  await page.evaluate((text) => {
    const early = document.querySelector("template").content.firstChild;
    document.body.append(Object.assign(early, { text, top: 2 }));
  }, NOTICES.medicamentos);
  await answered(page, "medicamentos");
  assert.equal(
    await page.locator("crivo-edital").evaluate((node) => node.result.ranking.length),
    2,
  );
});

test("its manifest lists its attributes, members and parts", async (t) => {
  const read = (file) => readFileSync(join(root, "dist/package", file), "utf8");
  const [manifest] = JSON.parse(read("custom-elements.json")).modules[0].declarations;
  const listed = (kind) => manifest[kind].map(({ name }) => name).sort();
  const { page, edital, set, box } = await openHost(t, EVERYTHING);

  const { observed, members } = await edital.evaluate((node) => {
    const members = [];
    for (let own = node.constructor; own !== HTMLElement; own = Object.getPrototypeOf(own)) {
      members.push(...Object.getOwnPropertyNames(own.prototype));
    }
    return { observed: node.constructor.observedAttributes, members };
  });
  assert.deepEqual([...observed, "disabled", "form"].sort(), listed("attributes"));
  const open = members.filter((name) => !/^constructor$|Callback$/.test(name));
  assert.deepEqual(open.sort(), listed("members"));

  await page.locator("[part=drop-zone]").waitFor();
  // These show only for a moment, or with a file open.
  const parts = new Set(["loading", "fact", "remove-file"]);
  for (const properties of STATES) {
    await set(properties);
    await box.press("ArrowDown");
    const shown = await page.locator("[part]").evaluateAll((all) => all.map(({ part }) => part[0]));
    for (const name of shown) parts.add(name);
  }
  assert.deepEqual([...parts].sort(), listed("cssParts"));
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing in any state, in the ${colorScheme} theme`, async (t) => {
    const { page, set, box } = await openHost(t, EVERYTHING);
    await page.evaluate((colorScheme) => {
      Object.assign(document.documentElement.style, { colorScheme, background: "Canvas" });
    }, colorScheme);
    await page.locator("[part=drop-zone]").waitFor();
    for (const properties of STATES) {
      await set(properties);
      assert.deepEqual(await axeViolations(page), [], JSON.stringify(properties));
    }
    await set({ model: null, text: MIXED, compact: true });
    for (const query of ["limp", "zzzz"]) {
      await box.fill(query);
      assert.deepEqual(await axeViolations(page), [], query);
    }
  });
}

test("the demo sends the area, fits a phone and passes axe", async (t) => {
  const view = { viewport: { width: 360, height: 700 }, colorScheme: "dark" };
  const { page, errors } = await openHost(t, "", { path: "docs/demo/", view });
  await page.getByRole("button", { name: "pneus" }).click();
  await page.getByRole("button", { name: "Salvar" }).click();
  await page.getByText("area: autopecas").waitFor();
  const overflow = (html) => html.scrollWidth - html.clientWidth;
  assert.equal(await page.locator("html").evaluate(overflow), 0);
  assert.deepEqual(errors, []);
  assert.deepEqual(await axeViolations(page), []);
});
