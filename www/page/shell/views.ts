/** Shows one view at a time, named by the address's fragment. */

export type View = "edital" | "lista" | "areas" | "correcoes" | "sobre";

const views = [...document.querySelectorAll<HTMLElement>("[data-view]")];
let current: View = "edital";

export function currentView(): View {
  return current;
}

export function showView(view: View): void {
  if (view !== current) location.hash = view;
  follow();
}

function follow(): void {
  const shown = views.find(({ dataset }) => `#${dataset.view}` === (location.hash || "#edital"));
  if (!shown || shown.dataset.view === current) return;
  current = shown.dataset.view as View;
  for (const view of views) view.hidden = view !== shown;
  for (const link of document.querySelectorAll<HTMLAnchorElement>("nav a")) {
    link.ariaCurrent = link.hash === `#${current}` ? "page" : null;
    if (link.ariaCurrent) document.title = `${link.textContent} · Crivo`;
  }
  scrollTo(0, 0);
  shown.focus({ preventScroll: true });
}

export function startViews(): void {
  addEventListener("hashchange", follow);
  follow();
}
