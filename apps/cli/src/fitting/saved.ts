import { readFileSync } from "node:fs";
import {
  type Fit,
  isSavedFit,
  isSpotkickError,
  loadFit,
  type Runner,
  SpotkickError,
} from "@spotkick/core";
import { openingOf } from "../files.ts";
import { note } from "../output/notes.ts";

/** The saved fit that stands in for the data, if one was given. */
export function openSavedFit(files: readonly string[], runner: Runner): Fit | undefined {
  const path = files.find((file) => isSavedFit(openingOf(file)));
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
