/** Fixing an answer, and showing one that was fixed. */

import type { Classification } from "../../api/index";
import { h } from "../../parts/dom";
import { button, field } from "../shell/controls";
import type { App } from "../state/app";

/** Lets the user give the objeto another area, or vouch for the one it has. */
export function correctionForm(app: App, result: Classification): HTMLElement {
  const select = h("select", {});
  const save = h("button", { class: "button primary" }, "Salvar correção");
  const form = h("form", { class: "row" }, field("Área certa", select), save);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    app.corrections.add([{ text: result.objeto.text, area: select.value }]);
  });
  const summary = h("summary", { "data-correction": "" }, "Corrigir a resposta");
  const details = h("details", { class: "correction" }, summary, form);
  // The answer is drawn at each keystroke, so its many options wait until they are wanted.
  const fill = () => {
    for (const [label, areas] of app.model.sectors) {
      select.append(
        h("optgroup", { label }, ...areas.map(({ name, area }) => new Option(name, area))),
      );
    }
    select.value = result.area;
  };
  details.addEventListener("toggle", fill, { once: true });
  return details;
}

/** The user's own answer, with the model's folded away under it. */
export function correctedAnswer(
  app: App,
  result: Classification,
  area: string,
  modelAnswer: HTMLElement,
): HTMLElement[] {
  const undo = button("Desfazer a correção", () => app.corrections.remove([result.objeto.text]));
  undo.dataset.correction = "";
  const { interests } = app;
  const verdict = interests.includes(area) ? "É para você." : "Fora das suas áreas.";
  return [
    h(
      "div",
      { class: "corrected" },
      h("p", { class: "tag" }, "Corrigido por você"),
      h("p", { class: "corrected-area" }, app.model.nameOf(area)),
      h("p", { class: "hint" }, app.model.area(area)?.group ?? ""),
      h("p", {}, interests.length > 0 ? verdict : ""),
      undo,
    ),
    h(
      "details",
      { class: "correction" },
      h("summary", {}, "O que o modelo respondeu"),
      modelAnswer,
    ),
  ];
}
