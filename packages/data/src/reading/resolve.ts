// Each source's role and reading, worked out once before it is opened.
import { SpotkickError } from "@spotkick/core";
import type { Job, ReadOptions, Source } from "../source.ts";
import { quoted } from "../wording.ts";
import { overlay, type Reading, readingIn } from "./reading.ts";

/** All that the rules know about a file, apart from its content. */
export interface Resolved {
  file: string;
  options: Reading & Job;
  isTraining: boolean;
  /** True if this is the only file, so that its dates are not needed to find overlaps. */
  isAlone: boolean;
  /** Its reading was given for it alone, and not for several files at once. */
  hasOwnReading: boolean;
}

/** A folder's name stands for the files in it. */
const isNamed = (file: string, name: string) =>
  file === name || file.startsWith(name.replace(/[\\/]?$/, file.includes("\\") ? "\\" : "/"));

/** Whether a file is, or is in, one of the named paths. With no names, every file is. */
export const isFor = (file: string, names: ReadOptions["for"] = file) =>
  [names].flat().some((name) => isNamed(file, name));

export function resolver(sources: readonly Source[], options: ReadOptions) {
  const names = [options.for ?? []].flat();
  const stray = names.find((name) => !sources.some((source) => isNamed(source.name, name)));
  if (stray !== undefined) {
    throw new SpotkickError(
      "usage",
      `You gave settings for the file ${quoted(stray)}, but it is not among the files being read. Spell its path exactly as you gave it there.`,
    );
  }
  const { keepers, takers, needsSides, keepsTraining, earlier = [] } = options;
  const isAlone = sources.length + earlier.length === 1;
  // A saved fit needs its own covariates from the new files too.
  const needsCovariates = earlier
    .flatMap(({ data }) => Object.keys(data.takers.covariates))
    .concat(options.needsCovariates ?? []);
  return ({ name, role, reading }: Pick<Source, "name" | "role" | "reading">): Resolved => {
    const merged = overlay(reading, isFor(name, options.for) ? readingIn(options) : {});
    return {
      file: name,
      options: { ...merged, keepers, takers, needsSides, keepsTraining, needsCovariates },
      isTraining: role === "training",
      isAlone,
      hasOwnReading: sources.length === 1 || names.length > 0 || reading?.mirror === true,
    };
  };
}
