import { fold, oneLine } from "../format";
import { Stored } from "./stored";

/** The area that the user gave to an objeto. */
export interface Correction {
  text: string;
  area: string;
}

/** Corrections by their folded text, oldest first. */
type Data = Map<string, Correction>;

function put(data: Data, { text, area }: Correction): void {
  const key = fold(text);
  data.delete(key);
  // A correction of no text would apply to every blank row.
  if (key) data.set(key, { text: oneLine(text), area });
}

function revive(stored: unknown): Data {
  const data: Data = new Map();
  for (const item of Array.isArray(stored) ? stored : []) {
    if (typeof item?.text === "string" && typeof item.area === "string") put(data, item);
  }
  return data;
}

/** The user's fixes. One applies to its text whatever the capitals, accents and spacing. */
export class Corrections extends Stored<Data> {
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
    for (const correction of corrections) put(this.data, correction);
    this.save(this.all);
  }

  remove(texts: string[]): void {
    for (const text of texts) this.data.delete(fold(text));
    this.save(this.all);
  }
}
