import { Button } from "../controls/fields";
import { formatInteger } from "../format";
import { shownLists } from "./open";
import { asked, selection } from "./shown";
import { changeView, type Tab } from "./view";

const TITLES: Record<Tab, string> = {
  mine: "Para você",
  new: "Novas",
  saved: "Salvas",
  all: "Todas",
  dismissed: "Descartadas",
};

/** A tab that could only be empty is left out. */
export function Tabs() {
  const { tabs: counts } = selection.value;
  const { tab: current, profile } = asked.value;
  const isShown = (tab: Tab) =>
    tab === current || tab === "all" || counts[tab] > 0 || (tab === "mine" && !!profile);
  function markSeen(): void {
    for (const list of shownLists.value) list.change({ newSince: Date.now() });
    changeView({ tab: undefined });
  }
  return (
    <fieldset class="tabs" aria-label="Mostrar">
      {(Object.keys(TITLES) as Tab[]).filter(isShown).map((tab) => (
        <button
          key={tab}
          type="button"
          data-tab={tab}
          aria-pressed={tab === current}
          onClick={() => changeView({ tab })}
        >
          {TITLES[tab]} <b>{formatInteger(counts[tab])}</b>
        </button>
      ))}
      {!profile && (
        <a class="link" href="#areas">
          Dizer o que eu vendo
        </a>
      )}
      {current === "new" && counts.new > 0 && (
        <Button look="link" onClick={markSeen}>
          Marcar como vistas
        </Button>
      )}
    </fieldset>
  );
}
