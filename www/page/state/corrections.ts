import { fold } from "../format";
import { Stored } from "./stored";

/** The area that the user gave to an objeto. */
export interface Correction {
  text: string;
  area: string;
}

function revive(stored: unknown): Map<string, Correction> {
  const corrections = (Array.isArray(stored) ? (stored as Correction[]) : []).filter(
    (correction) => typeof correction?.text === "string" && typeof correction.area === "string",
  );
  return new Map(corrections.map((correction) => [fold(correction.text), correction]));
}

/** The user's fixes. One applies to its text whatever the capitals, accents and spacing. */
export class Corrections extends Stored<Map<string, Correction>> {
  constructor() {
    super("crivo.corrections", revive);
  }

  /** Oldest first. */
  get all(): Correction[] {
    return [...this.data.values()];
  }

  /** The area given to an objeto, which must be folded already. */
  areaOf(folded: string): string | undefined {
    return this.data.get(folded)?.area;
  }

  add(corrections: Correction[]): void {
    for (const { text, area } of corrections) {
      this.data.delete(fold(text));
      this.data.set(fold(text), { text: text.replace(/\s+/g, " ").trim(), area });
    }
    this.save(this.all);
  }

  remove(texts: string[]): void {
    for (const text of texts) this.data.delete(fold(text));
    this.save(this.all);
  }
}
