import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { NOTICES } from "../support/notices.mjs";
import { shippedModel } from "../support/paths.mjs";
import { answered } from "../support/visit.mjs";
import { MODEL, openHost } from "./host.mjs";

const OWN = '<crivo-edital id="edital" name="area" required></crivo-edital>';
const ATTACHED = '<textarea id="t"></textarea><crivo-edital for="t" name="area"></crivo-edital>';
const form = (content) =>
  `<form><fieldset>${content}</fieldset><button name="act" value="save">Salvar</button>
   <button type="reset">Limpar</button></form>`;
const press = (page, name) => page.getByRole("button", { name }).click();

for (const [name, content] of Object.entries({ own: OWN, "host's": ATTACHED })) {
  test(`with its ${name} field, it submits the area and resets with the form`, async (t) => {
    const { page, edital, field, seen } = await openHost(t, form(content));
    await field.fill(NOTICES.autopecas);
    await answered(page, "autopecas");
    await press(page, "Salvar");
    assert.deepEqual(await seen("submit"), [{ area: "autopecas", act: "save" }]);
    await press(page, "Limpar");
    assert.equal((await seen("crivo-clear")).length, 1);
    assert.deepEqual(await edital.evaluate((node) => [node.value, node.text]), ["", ""]);
  });
}

test("a form sent before the model arrives waits for it, and goes once", async (t) => {
  let arrive;
  const arrived = new Promise((resolve) => {
    arrive = resolve;
  });
  const routes = { [MODEL]: (_, response) => arrived.then((bytes) => response.end(bytes)) };
  const { page, field, seen } = await openHost(t, form(OWN), { routes });
  await field.fill(NOTICES.alimentos);
  await press(page, "Salvar");
  await press(page, "Salvar");
  arrive(readFileSync(shippedModel));
  assert.deepEqual(await seen("submit"), [{ area: "alimentos", act: "save" }]);
});

test("a form still goes when the model fails or never comes", async (t) => {
  for (const respond of [(_, response) => response.writeHead(503).end(), () => {}]) {
    const routes = { [MODEL]: respond };
    const { page, field, seen } = await openHost(t, form(ATTACHED), { routes });
    await page.clock.install();
    await field.fill(NOTICES.alimentos);
    await press(page, "Salvar");
    await page.clock.fastForward(10_000);
    assert.deepEqual(await seen("submit"), [{ area: "", act: "save" }]);
  }
});

test("a field changed by a script is read again on submit", async (t) => {
  const { page, field, seen } = await openHost(t, form(ATTACHED));
  await field.fill(NOTICES.autopecas);
  await answered(page, "autopecas");
  await field.evaluate((node, text) => {
    node.value = text;
    node.form.requestSubmit();
  }, NOTICES.medicamentos);
  assert.deepEqual(await seen("submit"), [{ area: "medicamentos" }]);
});

test("required stops an empty form and points at the field", async (t) => {
  const { page, edital, errors } = await openHost(t, form(OWN));
  await press(page, "Salvar");
  assert.deepEqual(await page.evaluate(() => globalThis.seen), []);
  const state = (node) => [node.validationMessage, node.shadowRoot.activeElement?.localName];
  assert.deepEqual(await edital.evaluate(state), ["Informe o objeto do edital.", "textarea"]);
  assert.deepEqual(errors, []);
});

test("it can join a form from outside it", async (t) => {
  const { page, edital, field, seen } = await openHost(
    t,
    form("").replace("<form", "$& id=f") + OWN,
  );
  await edital.evaluate((node) => Object.assign(node, { form: "f" }).refresh());
  await field.fill(NOTICES.autopecas);
  await press(page, "Salvar");
  assert.deepEqual(await seen("submit"), [{ act: "save", area: "autopecas" }]);
});

test("a disabled fieldset disables it", async (t) => {
  const { page, field, seen } = await openHost(t, form(OWN).replace("<fieldset", "$& disabled"));
  assert.equal(await field.isDisabled(), true);
  await press(page, "Salvar");
  assert.deepEqual(await seen("submit"), [{ act: "save" }]);
});

test("the host's label focuses it", async (t) => {
  const { page, field } = await openHost(t, form(`<label for="edital">Descrição</label>${OWN}`));
  await page.getByText("Descrição").click();
  assert.equal(await field.evaluate((node) => node.matches(":focus")), true);
});

test("going back to the form brings back its text and answer", async (t) => {
  const { page, field } = await openHost(t, form(OWN), { routes: { "/next.html": "<p>Next" } });
  await field.fill(NOTICES.autopecas);
  await answered(page, "autopecas");
  await page.goto(`${page.url()}next.html`);
  await page.goBack();
  await answered(page, "autopecas");
});
