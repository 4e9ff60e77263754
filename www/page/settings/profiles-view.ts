/** Choosing, adding, renaming and removing profiles. */

import { byId, confirmed, setOptions } from "../shell/controls";
import type { App } from "../state/app";

export function startProfilesView({ profiles }: App): void {
  const choosers = [...document.querySelectorAll<HTMLSelectElement>("[data-profile-chooser]")];
  const dialog = byId<HTMLDialogElement>("profile-dialog");
  const name = byId<HTMLInputElement>("profile-name");
  let renaming = false;

  function draw(): void {
    const names = profiles.all.map((profile) => profile.name);
    for (const chooser of choosers)
      setOptions(chooser, names, profiles.all.indexOf(profiles.active));
    for (const only of document.querySelectorAll<HTMLElement>("[data-with-profiles]")) {
      only.hidden = names.length < 2;
    }
  }

  function askName(rename: boolean): void {
    renaming = rename;
    byId("profile-title").textContent = rename ? "Renomear o perfil" : "Novo perfil";
    name.value = rename ? profiles.active.name : "";
    name.setCustomValidity("");
    dialog.showModal();
    name.select();
  }

  for (const chooser of choosers) {
    chooser.addEventListener("change", () => profiles.select(chooser.selectedIndex));
  }
  name.addEventListener("input", () => {
    const namesake = profiles.named(name.value);
    const taken = namesake && !(renaming && namesake === profiles.active);
    const blank = name.value.trim() ? "" : "Escreva um nome.";
    name.setCustomValidity(taken ? "Já existe um perfil com esse nome." : blank);
  });
  byId("profile-form").addEventListener("submit", () => {
    if (renaming) profiles.update({ name: name.value.trim() });
    else profiles.add(name.value.trim());
  });
  byId("profile-cancel").addEventListener("click", () => dialog.close());
  byId("profile-add").addEventListener("click", () => askName(false));
  byId("profile-rename").addEventListener("click", () => askName(true));
  byId("profile-remove").addEventListener("click", async () => {
    if (await confirmed(`Excluir o perfil “${profiles.active.name}”?`, "Excluir"))
      profiles.remove();
  });
  profiles.subscribe(draw);
  draw();
}
