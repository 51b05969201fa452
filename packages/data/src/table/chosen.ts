import { SpotkickError } from "@spotkick/core";
import type { ReadOptions } from "../source.ts";
import { FIELDS } from "../vocabulary/headers.ts";
import { wordKey } from "../vocabulary/words.ts";
import { flag, quoted } from "../wording.ts";
import type { Header } from "./header.ts";
import { astrayError } from "./no-header.ts";

/** The user's columns under the fields' own spelling. A field that no layout has is refused. */
export function checkFields(columns: ReadOptions["columns"] = {}): Record<string, string> {
  return Object.fromEntries(
    Object.entries(columns).map(([typed, title]) => {
      const fieldOf = (text: string) => FIELDS.find((field) => wordKey(field) === wordKey(text));
      const field = fieldOf(typed);
      if (field) return [field, title];
      const remedy = fieldOf(title)
        ? `The field comes first: ${flag("column", `${fieldOf(title)}=${typed}`)}.`
        : `The fields are ${FIELDS.join(", ")}.`;
      throw new SpotkickError("usage", `--column names no field ${quoted(typed)}. ${remedy}`);
    }),
  );
}

/** Makes sure that each column which the user named is there. One file of several is enough. */
export class ChosenColumns {
  readonly #options: ReadOptions;
  readonly #found = new Set<string>();
  readonly #strays = new Map<string, SpotkickError>();

  constructor(options: ReadOptions) {
    this.#options = options;
  }

  see(file: string, header: Header): void {
    for (const [field, name] of header.chosen) {
      if (!header.astray.includes(field)) this.#found.add(name);
      else if (!this.#strays.has(name)) {
        this.#strays.set(name, astrayError(file, header, field, this.#options));
      }
    }
  }

  check(): void {
    if (this.#options.shared) return;
    for (const [name, error] of this.#strays) if (!this.#found.has(name)) throw error;
  }
}
