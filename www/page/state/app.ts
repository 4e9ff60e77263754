import { Corrections } from "./corrections";
import { Model } from "./model";
import { Profiles } from "./profiles";

/** The state that every view shares. */
export class App {
  readonly model = new Model();
  readonly profiles = new Profiles();
  readonly corrections = new Corrections();

  /** The active profile's areas that the model in use can answer. */
  get interests(): string[] {
    return this.profiles.active.areas.filter((area) => this.model.area(area));
  }

  /** The area that the user gave to a folded objeto, if the model in use has that area. */
  correctionOf(folded: string): string | undefined {
    return this.model.area(this.corrections.areaOf(folded) ?? "")?.area;
  }
}
