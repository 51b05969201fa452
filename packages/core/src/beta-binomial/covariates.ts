import { RECORD_COLUMNS } from "../contract/matchups.ts";
import type { OptionSchema } from "../contract/options.ts";

/** The options of a regression on takers' covariates. */
export interface CovariateOptions {
  covariates: readonly string[];
  outcomeCovariates: readonly string[];
}

const PAPER_NAMES = new Map([
  ["n", "taken"],
  ["miss", "missed"],
]);

/** The chosen covariates as columns. The paper's n and miss are `taken` and `missed`. */
export function covariateColumns({ covariates }: Pick<CovariateOptions, "covariates">): string[] {
  return [...new Set(covariates.map((name) => PAPER_NAMES.get(name) ?? name))];
}

/** The parts of a `Model` that every regression on covariates shares. `preset` is its default. */
export function regressionOn(preset: readonly string[]) {
  const options = {
    covariates: {
      type: "strings",
      default: preset,
      description: "Numeric columns that shift a taker's prior mean",
    },
    outcomeCovariates: {
      type: "strings",
      default: [],
      description:
        "Which of the covariates depend on how the kicks went. A comparison then marks the model as seeing the outcomes",
    },
  } satisfies OptionSchema;
  return {
    options,
    needs: covariateColumns,
    sees: [],
    outcomeCovariates: (chosen: CovariateOptions) =>
      covariateColumns(chosen).filter(
        (name) => RECORD_COLUMNS.includes(name) || chosen.outcomeCovariates.includes(name),
      ),
  };
}
