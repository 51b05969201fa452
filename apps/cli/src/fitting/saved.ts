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

function openFit(path: string, runner: Runner): Fit {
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

/** Opens the saved fits among the files. `earlier` is their data, to which the other `files` add. */
export function openSavedFits(paths: readonly string[], runner: Runner) {
  const fitPaths = paths.filter((path) => isSavedFit(openingOf(path)));
  const fits = fitPaths.map((path) => openFit(path, runner));
  return {
    saved: fits[0],
    earlier: fits.map(({ record }, at) => ({ name: fitPaths[at]!, data: record.data })),
    files: paths.filter((path) => !fitPaths.includes(path)),
  };
}
