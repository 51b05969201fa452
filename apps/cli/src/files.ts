// A look at a file that may not be there. Whoever reads or writes it says what is wrong.
import { closeSync, openSync, readSync, type Stats, statSync } from "node:fs";

export function statOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

/** The first characters of a regular file. Reading those of a pipe would use them up. */
export function openingOf(path: string): string {
  if (!statOf(path)?.isFile()) return "";
  try {
    const file = openSync(path, "r");
    const opening = Buffer.alloc(500);
    const length = readSync(file, opening);
    closeSync(file);
    return opening.toString("utf8", 0, length);
  } catch {
    return "";
  }
}
