// These never throw. If a file is missing or unreadable, the code that goes on to use it reports that.
import { closeSync, openSync, readSync, type Stats, statSync } from "node:fs";

export function statOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

/** The first 500 bytes of a file, as text. A pipe gives "", because reading it would consume its data. */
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
