/** State that views redraw from. */
export class Observable {
  readonly #listeners = new Set<() => void>();

  /** Calls `listener` after each change, until `signal` aborts. */
  subscribe(listener: () => void, signal?: AbortSignal): void {
    this.#listeners.add(listener);
    signal?.addEventListener("abort", () => this.#listeners.delete(listener));
  }

  protected changed(): void {
    for (const listener of [...this.#listeners]) listener();
  }
}
