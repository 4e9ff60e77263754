import assert from "node:assert/strict";
import { test } from "node:test";
import { NOTICES } from "../support/notices.mjs";
import { answered } from "../support/visit.mjs";
import { attached, form, lateModel, MODEL, openHost } from "./host.mjs";

const OWN = '<crivo-edital id="edital" name="area" required></crivo-edital>';

const isFocused = (node) => node.getRootNode().activeElement === node;
const submits = () => globalThis.seen.filter(([type]) => type === "submit").map(([, sent]) => sent);
/** A held form is sent a task or two after the answer. */
const laterTasks = () => new Promise((resolve) => setTimeout(resolve, 200));

for (const [name, content] of Object.entries({ own: OWN, "host's": attached() })) {
  test(`with its ${name} field, it submits the area and resets with the form`, async (t) => {
    const { page, edital, field, press, seen } = await openHost(t, form(content));
    await field.fill(NOTICES.autopecas);
    await answered(page, "autopecas");
    await press("Salvar");
    assert.deepEqual(await seen("submit"), ["area=autopecas&act=save"]);
    await press("Limpar");
    assert.equal((await seen("crivo-clear")).length, 1);
    assert.deepEqual(await edital.evaluate((node) => [node.value, node.text]), ["", ""]);
  });
}

test("a form sent before the model arrives waits for it, and goes once", async (t) => {
  const { arrive, routes } = lateModel();
  const { field, press, seen } = await openHost(t, form(OWN), { routes });
  await field.fill(NOTICES.alimentos);
  await press("Salvar");
  await press("Salvar");
  arrive();
  assert.deepEqual(await seen("submit"), ["area=alimentos&act=save"]);
});

test("a form still goes when the model fails or never comes", async (t) => {
  for (const respond of [(_, response) => response.writeHead(503).end(), () => {}]) {
    const routes = { [MODEL]: respond };
    const { page, field, press, seen } = await openHost(t, form(attached()), { routes });
    await page.clock.install();
    await field.fill(NOTICES.alimentos);
    await press("Salvar");
    await page.clock.fastForward(10_000);
    assert.deepEqual(await seen("submit"), ["area=&act=save"]);
  }
});

test("a field changed by a script is read again on submit", async (t) => {
  const { page, field, seen } = await openHost(t, form(attached()));
  await field.fill(NOTICES.autopecas);
  await answered(page, "autopecas");
  await field.evaluate((node, text) => {
    node.value = text;
    node.form.requestSubmit();
  }, NOTICES.medicamentos);
  assert.deepEqual(await seen("submit"), ["area=medicamentos"]);
});

test("required stops an empty form and points at the field", async (t) => {
  const { page, edital, press, errors } = await openHost(t, form(OWN));
  await press("Salvar");
  assert.deepEqual(await page.evaluate(() => globalThis.seen), []);
  const state = (node) => [node.validationMessage, node.shadowRoot.activeElement?.localName];
  assert.deepEqual(await edital.evaluate(state), ["Informe o objeto do edital.", "textarea"]);
  assert.deepEqual(errors, []);
});

test("it can join a form from outside it", async (t) => {
  const { edital, field, press, seen } = await openHost(
    t,
    form("").replace("<form", "$& id=f") + OWN,
  );
  await edital.evaluate((node) => Object.assign(node, { form: "f" }).refresh());
  await field.fill(NOTICES.autopecas);
  await press("Salvar");
  assert.deepEqual(await seen("submit"), ["act=save&area=autopecas"]);
});

test("a disabled fieldset disables it", async (t) => {
  const { field, press, seen } = await openHost(t, form(OWN).replace("<fieldset", "$& disabled"));
  assert.equal(await field.isDisabled(), true);
  await press("Salvar");
  assert.deepEqual(await seen("submit"), ["act=save"]);
});

test("the host's label focuses it", async (t) => {
  const { page, field } = await openHost(t, form(`<label for="edital">Descrição</label>${OWN}`));
  await page.getByText("Descrição").click();
  assert.equal(await field.evaluate(isFocused), true);
});

test("going back to the form brings back its text and answer", async (t) => {
  const { page, field } = await openHost(t, form(OWN), { routes: { "/next.html": "<p>Next" } });
  await field.fill(NOTICES.autopecas);
  await answered(page, "autopecas");
  await page.goto(`${page.url()}next.html`);
  await page.goBack();
  await answered(page, "autopecas");
});

for (const content of [OWN, attached("required")]) {
  test(`required refuses a text that is no notice: ${content.slice(0, 13)}`, async (t) => {
    const { page, edital, field, press, set } = await openHost(t, form(content));
    await set({ text: "teste" });
    await press("Salvar");
    assert.equal(await field.evaluate(isFocused), true);
    assert.match(await edital.evaluate((node) => node.validationMessage), /Descreva o objeto/);
    assert.deepEqual(await page.evaluate(submits), []);
  });
}

test("required sends nothing while the model is late, and says why", async (t) => {
  const { arrive, routes } = lateModel();
  const { page, edital, field, press, seen } = await openHost(t, form(attached("required")), {
    routes,
  });
  await page.clock.install();
  await field.fill(NOTICES.alimentos);
  assert.equal(await edital.evaluate((node) => node.form.checkValidity()), false);
  await press("Salvar");
  await page.clock.fastForward(13_000);
  await page.getByRole("alert").getByText("ainda não terminou").waitFor();
  arrive();
  await answered(page, "alimentos");
  assert.deepEqual(await page.evaluate(submits), []);
  await press("Salvar");
  assert.deepEqual(await seen("submit"), ["area=alimentos&act=save"]);
});

test("a script's submit waits for the model, and a check of validity sends nothing", async (t) => {
  for (const [method, expected] of [
    ["requestSubmit", ["area=alimentos"]],
    ["reportValidity", []],
  ]) {
    const { arrive, routes } = lateModel();
    const { page, field } = await openHost(t, form(attached("required")), { routes });
    await field.evaluate(
      (node, [text, method]) => Object.assign(node, { value: text }).form[method](),
      [NOTICES.alimentos, method],
    );
    arrive();
    await answered(page, "alimentos");
    await page.evaluate(laterTasks);
    assert.deepEqual(await page.evaluate(submits), expected);
  }
});

test("a reset cancels a submit that is held", async (t) => {
  const { arrive, routes } = lateModel();
  const { page, field, press } = await openHost(t, form(attached()), { routes });
  await field.fill(NOTICES.alimentos);
  await press("Salvar");
  await press("Limpar");
  arrive();
  await field.fill(NOTICES.autopecas);
  await answered(page, "autopecas");
  await page.evaluate(laterTasks);
  assert.deepEqual(await page.evaluate(submits), []);
});

test("after a failed download, typing tries again, and so does submitting", async (t) => {
  for (const way of ["typing", "", "required"]) {
    const routes = { [MODEL]: (_, response) => response.writeHead(503).end() };
    const content = attached(way === "required" ? way : "");
    const { page, field, press, seen } = await openHost(t, form(content), { routes });
    await field.fill(NOTICES.autopecas);
    await seen("crivo-error");
    delete routes[MODEL];
    if (way === "typing") {
      await field.press(".");
      await answered(page, "autopecas");
    } else {
      await press("Salvar");
      assert.deepEqual(await seen("submit"), ["area=autopecas&act=save"]);
    }
  }
});

test("with for, required points at the host's field, and takes one filled by a script", async (t) => {
  const { page, field, press, seen, set, errors } = await openHost(t, form(attached("required")));
  await press("Salvar");
  assert.equal(await field.evaluate(isFocused), true);
  assert.equal(await page.getByRole("alert").textContent(), "Informe o objeto do edital.");
  await set({ text: "teste" });
  const fillAndCheck = (node, value) => Object.assign(node, { value }).form.checkValidity();
  assert.equal(await field.evaluate(fillAndCheck, NOTICES.medicamentos), true);
  await press("Salvar");
  assert.deepEqual(await seen("submit"), ["area=medicamentos&act=save"]);
  assert.equal(await field.evaluate(fillAndCheck, ""), false);
  assert.deepEqual(errors, []);
});

test("an editable element changed by a script is read again on submit", async (t) => {
  const editor = '<p id="t" role="textbox" contenteditable></p>';
  const content = `${editor}<crivo-edital for="t" name="area" required></crivo-edital>`;
  const { page, field, press, seen } = await openHost(t, form(content));
  const write = (node, text) => Object.assign(node, { textContent: text }).id;
  await field.evaluate(write, NOTICES.medicamentos);
  await press("Salvar");
  assert.deepEqual(await seen("submit"), ["area=medicamentos&act=save"]);
  await field.evaluate(write, "");
  await press("Salvar");
  await page.getByRole("alert").getByText("Informe o objeto").waitFor();
  assert.equal((await seen("submit")).length, 1);
});

test("the form's data never holds the area of an earlier text", async (t) => {
  for (const content of [OWN, attached()]) {
    const { edital, set } = await openHost(t, form(content));
    await set({ text: NOTICES.autopecas });
    const steps = await edital.evaluate((node, text) => {
      const after = (step) => {
        step();
        return globalThis.entriesOf(node.form);
      };
      const write = (text) => () => Object.assign(node, { text });
      return [write(text), () => node.form.reset(), write(text), write(text.repeat(200))].map(
        after,
      );
    }, `${NOTICES.alimentos}. `);
    assert.deepEqual(steps, ["area=alimentos", "area=", "area=alimentos", "area="]);
  }
});
