import { SpotkickError } from "@spotkick/core";
import type { ReadOptions } from "../source.ts";
import { isGiven } from "./reading.ts";

/** In a file's own reading, which may serve many files, these answer a question only if it comes up. */
const STANDING = ["outcomes", "dateOrder", "sides", "mirror", "noMirror", "shotUnits"] as const;

/** Whether a setting may be meant for files that are read apart from these. */
export const isShared = ({ shared }: ReadOptions, setting: string) =>
  Array.isArray(shared) ? shared.includes(setting) : shared === true;

/** Makes sure that each part of the user's reading is obeyed. One file of several is enough. */
export class UnusedSettings {
  readonly obeyed = new Set<string>();
  readonly #complaints = new Map<string, string>();

  /** `complaint` says why this file could not obey the setting, and is left out if it did. */
  report(setting: string, complaint?: string): void {
    if (complaint === undefined) this.obeyed.add(setting);
    else if (!this.#complaints.has(setting)) this.#complaints.set(setting, complaint);
  }

  /** `options` are those for all files. */
  check(options: ReadOptions): void {
    const standing: string[] = STANDING.filter((key) => !isGiven(options[key]));
    for (const [setting, complaint] of this.#complaints) {
      if (!this.obeyed.has(setting) && !isShared(options, setting) && !standing.includes(setting))
        throw new SpotkickError("input", complaint);
    }
  }
}
