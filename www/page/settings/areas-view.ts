/** "Minhas áreas": the active profile's areas, by sector. */

import type { Area } from "../../api/index";
import { h } from "../../parts/dom";
import { counted, fold, searchWords } from "../format";
import { button, byId, checkbox } from "../shell/controls";
import type { App } from "../state/app";

export function startAreasView(app: App): void {
  const search = byId<HTMLInputElement>("area-search");
  let marks: (() => void)[] = [];

  function drawSectors(): void {
    const words = searchWords(search.value);
    const matches = (text: string) => words.every((word) => text.includes(word));
    const sectors = app.model.sectors
      .map(([name, areas]) => ({
        name,
        areas: areas.filter((area) => matches(fold(`${name} ${area.name}`))),
      }))
      .filter(({ areas }) => areas.length > 0)
      .map(({ name, areas }) => sector(app, name, areas));
    marks = sectors.map(({ mark }) => mark);
    byId("sectors").replaceChildren(...sectors.map(({ element }) => element));
    byId("no-areas").hidden = sectors.length > 0;
    drawChoices();
  }

  function drawChoices(): void {
    for (const mark of marks) mark();
    const { length } = app.interests;
    byId("areas-count").textContent =
      length > 0 ? counted(length, "área escolhida", "áreas escolhidas") : "Nenhuma área escolhida";
    byId("areas-hint").hidden = length > 0;
  }

  search.addEventListener("input", drawSectors);
  app.model.subscribe(drawSectors);
  app.profiles.subscribe(drawChoices);
}

/** One sector's boxes. `mark` ticks them as the active profile has them. */
function sector({ profiles }: App, name: string, areas: Area[]) {
  const ids = areas.map(({ area }) => area);
  const has = (area: string) => profiles.active.areas.includes(area);
  const choose = (changed: string[], chosen: boolean) => {
    const others = profiles.active.areas.filter((area) => !changed.includes(area));
    profiles.update({ areas: chosen ? [...others, ...changed] : others });
  };
  const boxes = areas.map(({ area, name }) => checkbox(name, (on) => choose([area], on)));
  const all = button("", () => choose(ids, !ids.every(has)), "link");
  const element = h("fieldset", { class: "card sector" }, h("legend", {}, name), ...boxes, all);
  function mark(): void {
    for (const [place, input] of element.querySelectorAll("input").entries()) {
      input.checked = has(ids[place] ?? "");
    }
    all.textContent = ids.every(has) ? "Desmarcar todas" : "Marcar todas";
  }
  return { element, mark };
}
