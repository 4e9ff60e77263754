import assert from "node:assert/strict";
import { test } from "node:test";
import { MIXED, NOTICES } from "../support/notices.mjs";
import { answered } from "../support/visit.mjs";
import { attached, form, lateModel, openHost } from "./host.mjs";

const ALL = 'niches-name="ramo" also-name="outra"';

async function pick(box, query, name) {
  await box.fill(query);
  await box.page().getByRole("option", { name }).first().click();
}

test("an alternative is one click away, and stays until it is undone", async (t) => {
  const { page, field, press, seen, set, data, errors } = await openHost(t, form(attached()));
  const { area, ranking } = await set({ text: MIXED });
  const other = ranking[1];
  await page.locator("[part=ranking]").getByRole("button", { name: other.name }).click();
  assert.equal(await data(), `area=${other.area}`);
  await field.fill(NOTICES.autopecas);
  await answered(page, "autopecas");
  assert.equal(await data(), `area=${other.area}`);
  await press("Desfazer");
  assert.equal(await data(), "area=autopecas");
  assert.deepEqual(await seen("change"), [
    [area, false],
    [other.area, true],
    ["autopecas", false],
  ]);
  assert.deepEqual(errors, []);
});

test("any area or niche is found by its name or in everyday words", async (t) => {
  const { page, box, data } = await openHost(t, form(attached(ALL)));
  await pick(box, "GENEROS alim", "Gêneros alimentícios");
  assert.equal(await data(), "area=alimentos");
  await pick(box, "hortif", "Hortifrúti");
  assert.equal(await data(), "area=alimentos&ramo=hortifruti");
  await pick(box, "remédio", "edicamentos");
  assert.match(await data(), /^area=medicamentos/);
  await box.fill("zzzz");
  await page.getByText("Nada encontrado").waitFor();
  await box.press("Escape");
  assert.match(await box.inputValue(), /^Medicamentos/);
  await box.click();
  assert.equal(await page.getByRole("option").count(), 56 + 278);
});

test("the keyboard alone chooses, adds, removes, undoes and sends", async (t) => {
  const { page, data, seen } = await openHost(t, form(attached(ALL)));
  const { keyboard } = page;
  const keys = async (...all) => {
    for (const key of all) await keyboard.press(key);
  };
  await keys("Tab");
  await keyboard.insertText(NOTICES.autopecas);
  await answered(page, "autopecas");
  await keys("Tab");
  await keyboard.type("carnes");
  const box = page.getByRole("combobox", { expanded: true });
  const active = await box.getAttribute("aria-activedescendant");
  assert.match(await page.locator(`#${active}`).textContent(), /^Carnes/);
  await keys("Enter");
  assert.equal(await data(), "area=alimentos&ramo=carnes");
  // Past the undo button and the one chip, to the second combobox.
  await keys("Tab", "Tab", "Tab");
  await keyboard.type("baterias auto");
  await keys("Enter");
  assert.equal(await data(), "area=alimentos&outra=autopecas&ramo=carnes&ramo=baterias");
  await keys("Shift+Tab", "Shift+Tab", "Space");
  assert.equal(await data(), "area=alimentos&outra=autopecas&ramo=baterias");
  await keys("Shift+Tab", "Shift+Tab", "Enter");
  assert.equal(await data(), "area=alimentos");
  await keys("Shift+Tab", "Enter");
  assert.equal(await data(), "area=autopecas&ramo=pneus");
  // The likeliest area comes first, and then the whole list.
  await keys("ArrowDown", "ArrowDown", "ArrowDown", "ArrowUp", "Enter", "Tab", "Tab", "Tab");
  await keys("Enter");
  assert.deepEqual(await seen("submit"), ["area=alimentos&act=save"]);
});

test("a saved value outlasts a late model, and a reset goes back to it", async (t) => {
  const { arrive, routes } = lateModel();
  const content = attached(`${ALL} required value="alimentos" niches="carnes, paes" also=""`);
  const host = await openHost(t, form(content), { routes });
  const { page, field, box, press, seen, set, data } = host;
  const saved = "area=alimentos&ramo=carnes&ramo=paes";
  await field.fill(NOTICES.autopecas);
  await press("Salvar");
  assert.deepEqual(await seen("submit"), [`${saved}&act=save`]);
  arrive();
  await answered(page, "autopecas");
  assert.deepEqual([await data(), await box.inputValue()], [saved, "Gêneros alimentícios"]);

  await set({ value: "obras", defaultValue: "limpeza" });
  assert.equal(await data(), "area=obras");
  await set({ defaultValue: "alimentos" });
  await press("Limpar");
  assert.equal(await data(), saved);
});

for (const [whose, content] of [
  ["the host's", attached(ALL)],
  ["its own", `<crivo-edital name="area" ${ALL}></crivo-edital>`],
]) {
  test(`with ${whose} field, a value fires nothing and a suggestion handed back stays one`, async (t) => {
    const { page, edital, field, set, seen } = await openHost(t, form(content));
    const state = () => edital.evaluate(({ value, niches, chosen }) => [value, niches, chosen]);
    await edital.evaluate((node) =>
      node.addEventListener("input", () => {
        const { value, niches, also } = node;
        queueMicrotask(() => Object.assign(node, { value, niches, also }));
      }),
    );
    for (const area of ["alimentos", "autopecas"]) {
      await field.fill(NOTICES[area]);
      await answered(page, area);
      await set({});
    }
    assert.deepEqual(await state(), ["autopecas", ["pneus"], false]);

    // A saved record that happens to agree with the suggestion on show is still a choice.
    await set({ text: "Compra de baterias", value: "autopecas", niches: ["pneus"] });
    assert.deepEqual(await state(), ["autopecas", ["pneus"], true]);
    await set({ text: NOTICES.medicamentos, value: "obras", niches: [] });
    assert.deepEqual(await state(), ["obras", [], true]);
    assert.equal((await seen("change")).length, 2);
    await set({ value: "" });
    assert.deepEqual((await seen("change")).at(-1), ["medicamentos", false]);
  });
}

test("going back to the form brings back the choice", async (t) => {
  const routes = { "/next.html": "<!doctype html><p>Next" };
  const { page, box, set, data } = await openHost(t, form(attached(ALL)), { routes });
  await set({ text: NOTICES.autopecas });
  await pick(box, "carnes", "Carnes");
  await page.goto(`${page.url()}next.html`);
  await page.goBack();
  await page.getByRole("button", { name: "Remover Carnes" }).waitFor();
  assert.equal(await data(), "area=alimentos&ramo=carnes");
});

test("with confirm, an unsure answer counts only once the person confirms it", async (t) => {
  const { page, press, set, seen, data } = await openHost(t, form(attached("confirm")));
  await set({ text: NOTICES.autopecas });
  assert.equal(await data(), "area=autopecas");
  await set({ threshold: 1 });
  assert.equal(await data(), "area=");
  await press("Salvar");
  await page.keyboard.press("Enter");
  await press("Salvar");
  assert.deepEqual(await seen("submit"), ["area=autopecas&act=save"]);
});

test("a choice satisfies required, whatever the text", async (t) => {
  const { box, press, set, seen } = await openHost(t, form(attached("required")));
  await set({ text: "teste" });
  await pick(box, "generos", "Gêneros");
  await press("Salvar");
  assert.deepEqual(await seen("submit"), ["area=alimentos&act=save"]);
});

for (const width of [360, 900]) {
  test(`compact never moves the page, at ${width} px`, async (t) => {
    const view = { viewport: { width, height: 700 } };
    const content = attached(`compact confirm required ${ALL}`);
    const { page, box, press, set } = await openHost(t, form(content), { view });
    const layout = () =>
      page.evaluate(() => [
        document.querySelector("button").getBoundingClientRect().top + scrollY,
        document.documentElement.scrollWidth,
      ]);
    const before = await layout();
    for (const step of [
      () => press("Salvar"),
      () => set({ text: NOTICES.autopecas }),
      () => press("Ramos e outras áreas"),
      () => press("Remover Pneus"),
      () => set({ value: "", text: MIXED, threshold: 1 }),
      () => box.click(),
      () => set({ text: "teste" }),
      () => set({ model: "/missing.crivo" }),
    ]) {
      await step();
      assert.deepEqual(await layout(), before, String(step));
    }
  });
}

test("readonly offers no choice, and a host's label names the line", async (t) => {
  const content = `<label for="e">Categoria</label>${attached('id="e"')}`;
  const { page, set } = await openHost(t, form(content));
  await page.getByText("Categoria").click();
  await page.keyboard.type("obras");
  assert.equal(await page.getByRole("combobox", { name: "Categoria" }).inputValue(), "obras");
  await set({ text: MIXED, readOnly: true });
  assert.equal(
    await page.locator("crivo-edital").locator("button:visible, input:visible").count(),
    0,
  );
});
