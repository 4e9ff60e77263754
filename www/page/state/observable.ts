/** State that views redraw from. */
export class Observable {
  readonly #listeners = new Set<() => void>();

  /** Calls `listener` after each change. */
  subscribe(listener: () => void): void {
    this.#listeners.add(listener);
  }

  protected changed(): void {
    for (const listener of [...this.#listeners]) listener();
  }
}
