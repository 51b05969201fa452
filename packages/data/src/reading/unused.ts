import { SpotkickError } from "@spotkick/core";

/** Makes sure that each part of the user's reading is obeyed. One file of several is enough. */
export class UnusedSettings {
  readonly #obeyed = new Set<string>();
  readonly #complaints = new Map<string, string>();

  /** `complaint` says why this file could not obey the setting, and is left out if it did. */
  report(setting: string, complaint?: string): void {
    if (complaint === undefined) this.#obeyed.add(setting);
    else if (!this.#complaints.has(setting)) this.#complaints.set(setting, complaint);
  }

  check(exempt: readonly string[]): void {
    for (const [setting, complaint] of this.#complaints) {
      if (!this.#obeyed.has(setting) && !exempt.includes(setting))
        throw new SpotkickError("input", complaint);
    }
  }
}
