import { fold } from "../format";
import { Stored } from "./stored";

/** The areas that one company serves. */
interface Profile {
  name: string;
  areas: string[];
}

interface Data {
  profiles: [Profile, ...Profile[]];
  active: number;
}

function revive(stored: unknown): Data {
  const { profiles, active } = (stored ?? {}) as Partial<Data>;
  const [first = { name: "Minha empresa", areas: [] }, ...rest] = (
    Array.isArray(profiles) ? profiles : []
  )
    .filter((profile) => typeof profile?.name === "string" && Array.isArray(profile.areas))
    .map(({ name, areas }) => ({ name, areas: areas.filter((area) => typeof area === "string") }));
  return { profiles: [first, ...rest], active: typeof active === "number" ? active : 0 };
}

/** "Minhas áreas": one profile for a supplier, one for each client for a bulletin service. */
export class Profiles extends Stored<Data> {
  constructor() {
    super("crivo.profiles", revive);
  }

  get all(): readonly Profile[] {
    return this.data.profiles;
  }

  get active(): Profile {
    return this.data.profiles[this.data.active] ?? this.data.profiles[0];
  }

  named(name: string): Profile | undefined {
    return this.all.find((profile) => fold(profile.name) === fold(name));
  }

  select(index: number): void {
    this.data.active = index;
    this.save(this.data);
  }

  add(name: string): void {
    this.select(this.data.profiles.push({ name, areas: [] }) - 1);
  }

  /** Changes the active profile. */
  update(change: Partial<Profile>): void {
    Object.assign(this.active, change);
    this.save(this.data);
  }

  /** Removes the active profile. Removing the last leaves an empty one. */
  remove(): void {
    this.data = revive({ profiles: this.all.filter((profile) => profile !== this.active) });
    this.save(this.data);
  }
}
