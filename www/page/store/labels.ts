import type { Area, Niche } from "../../api/index";
import { compareNames } from "../format";

/** An area or a niche. */
export interface Label {
  id: string;
  name: string;
  /** The area itself, or the one that the niche is in. */
  area: Area;
}

/** What a model can answer. */
export class Labels {
  readonly all: Label[];
  readonly areas: readonly Area[];
  readonly niches: readonly Niche[];
  readonly #byId: Map<string, Label>;

  constructor(areas: readonly Area[], niches: readonly Niche[]) {
    this.areas = areas;
    this.niches = niches;
    this.all = areas.flatMap((area) => [
      { id: area.area, name: area.name, area },
      ...this.nichesOf(area.area).map(({ niche, name }) => ({ id: niche, name, area })),
    ]);
    this.#byId = new Map(this.all.map((label) => [label.id, label]));
  }

  get(id: string): Label | undefined {
    return this.#byId.get(id);
  }

  has(id: string): boolean {
    return this.#byId.has(id);
  }

  /** The empty id stands for a row with no text. */
  nameOf(id: string): string {
    return this.get(id)?.name ?? (id || "Sem texto");
  }

  nichesOf(area: string): Niche[] {
    return this.niches.filter((niche) => niche.area === area);
  }

  /** The areas under their sectors, in alphabetical order, with the catch-all sector last. */
  get sectors(): [sector: string, areas: Area[]][] {
    const sectors = new Map<string, Area[]>();
    for (const area of this.areas.toSorted((a, b) => compareNames(a.name, b.name))) {
      const sector = area.sector || "Sem setor";
      sectors.set(sector, [...(sectors.get(sector) ?? []), area]);
    }
    const all = sectors.size === 1 && sectors.get("Sem setor");
    if (all) return [["Todas as áreas", all]];
    const last = (sector: string) => Number(sector === "Sem setor");
    return [...sectors].sort(([a], [b]) => last(a) - last(b) || compareNames(a, b));
  }
}
