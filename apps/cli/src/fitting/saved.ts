import { closeSync, openSync, readFileSync, readSync, statSync } from "node:fs";
import {
  type Fit,
  isSavedFit,
  isSpotkickError,
  loadFit,
  type Runner,
  SpotkickError,
} from "@spotkick/core";
import { note } from "../output/notes.ts";

function holdsSavedFit(path: string): boolean {
  try {
    // Reading from a pipe would use up its start.
    if (!statSync(path).isFile()) return false;
    const file = openSync(path, "r");
    const opening = Buffer.alloc(100);
    readSync(file, opening);
    closeSync(file);
    return isSavedFit(opening.toString());
  } catch {
    // The data reader says what is wrong with the path.
    return false;
  }
}

/** The saved fit that stands in for the data, if one was given. */
export function openSavedFit(files: readonly string[], runner: Runner): Fit | undefined {
  const path = files.find(holdsSavedFit);
  if (path === undefined) return undefined;
  if (files.length > 1) {
    throw new SpotkickError(
      "usage",
      `${path} is a saved fit, and cannot be combined with other files.`,
    );
  }
  try {
    const fit = loadFit(readFileSync(path, "utf8"), runner);
    note(`Read ${path}: a saved fit of ${fit.record.model}.`);
    return fit;
  } catch (error) {
    throw isSpotkickError(error)
      ? new SpotkickError(error.code, `${path}: ${error.message}`)
      : error;
  }
}
