import { codedError } from "../errors";
import { Observable } from "./observable";

/** The version written beside all that is stored. What another version wrote is never overwritten. */
const VERSION = 1;

/** A value kept in the browser as `{version, data}`, in step between tabs. */
export abstract class Stored<T> extends Observable {
  /** Told when a change holds only until the page is closed. */
  onUnsaved: (error: Error) => void = () => {};
  protected data: T;
  readonly #key: string;
  #foreign = false;

  /** `revive` makes a sound value from whatever was stored, or from nothing. */
  constructor(key: string, revive: (stored: unknown) => T) {
    super();
    this.#key = key;
    this.data = revive(this.#read());
    addEventListener("storage", (event) => {
      if (event.key !== key && event.key !== null) return;
      this.data = revive(this.#read());
      this.changed();
    });
  }

  /** Keeps `stored`, the form of `data` that `revive` reads, and tells the views. */
  protected save(stored: unknown): void {
    try {
      if (this.#foreign) throw new Error("stored by a newer version");
      localStorage.setItem(this.#key, JSON.stringify({ version: VERSION, data: stored }));
    } catch {
      this.onUnsaved(codedError("not-saved"));
    }
    this.changed();
  }

  #read(): unknown {
    try {
      const { version, data } = JSON.parse(localStorage.getItem(this.#key) ?? "{}");
      this.#foreign = version > VERSION;
      return version === VERSION ? data : undefined;
    } catch {
      return undefined;
    }
  }
}
