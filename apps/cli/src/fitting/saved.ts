import { readFileSync } from "node:fs";
import { isSavedFit, type Runner } from "@spotkick/core";
import { openSavedFit } from "@spotkick/workflow";
import { openingOf } from "../files.ts";
import { detail } from "../output/notes.ts";

/** Opens the paths that are saved fits. `earlier` holds the data of those fits, and `files` the remaining paths. */
export function openSavedFits(paths: readonly string[], runner: Runner) {
  const fitPaths = paths.filter((path) => isSavedFit(openingOf(path)));
  const fits = fitPaths.map((path) =>
    openSavedFit(path, readFileSync(path, "utf8"), { runner, detail }),
  );
  return {
    saved: fits[0],
    earlier: fits.map(({ record }, at) => ({
      name: fitPaths[at]!,
      data: record.data,
      training: record.training?.data,
    })),
    files: paths.filter((path) => !fitPaths.includes(path)),
  };
}
