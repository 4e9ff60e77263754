/** Which screen is shown, as the address's fragment names it. */

import { signal } from "@preact/signals";

/** In the order of the menu. The first is where a visit starts. */
export const SCREENS = {
  edital: "Início",
  lista: "Licitações",
  areas: "Minhas áreas",
  correcoes: "Correções",
  categorias: "Categorias",
  sobre: "Sobre",
} as const;

export type Screen = keyof typeof SCREENS;

function named(): Screen | undefined {
  const names = Object.keys(SCREENS) as Screen[];
  return location.hash ? names.find((name) => `#${name}` === location.hash) : names[0];
}

export const screen = signal<Screen>(named() ?? "edital");

export function showScreen(name: Screen): void {
  if (name !== screen.value) location.hash = name;
  screen.value = name;
}

addEventListener("hashchange", () => {
  screen.value = named() ?? screen.value;
});
