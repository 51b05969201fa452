import { SpotkickError } from "@spotkick/core";
import type { DatasetInput, Notes } from "@spotkick/data";
import type { InputFlags } from "./options.ts";

const COUNTS = ["taken", "scored", "saved", "missed"];
/** Hanck and Arnold's names for two of the counts, which the models also accept. */
const PAPER_NAMES = ["n", "miss"];

export const covariatesOf = ({ covariates }: InputFlags) =>
  covariates?.split(",").map((name) => name.trim()) ?? [];

/** Refuses a covariate whose column was read in a role, because a model would call it absent. */
export function checkCovariates({ data, readings }: DatasetInput & Notes, flags: InputFlags): void {
  const kept = { ...data.takers.covariates, ...data.kicks?.columns };
  const usable = [...COUNTS, ...PAPER_NAMES, ...Object.keys(kept)];
  const lost = covariatesOf(flags).filter((name) => !usable.includes(name));
  for (const { file, columns } of readings) {
    const { title, field } = columns.find((it) => it.field && lost.includes(it.title!)) ?? {};
    if (!field) continue;
    const remedy = COUNTS.includes(field)
      ? `Call it ${field} in --covariates.`
      : field === "season"
        ? `To use the season of each kick, give --formula "goal ~ season + (1|taker)" in place of --model and --covariates.`
        : "To use it as a covariate, copy it as numbers into a column with a new header.";
    throw new SpotkickError(
      "data",
      `In ${file} the column "${title}" was read in the role "${field}". ${remedy}`,
    );
  }
}
