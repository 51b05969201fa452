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

/**
 * Returns the column names of the chosen covariates. The paper's n and miss become `taken` and
 * `missed`.
 */
export function covariateColumns({ covariates }: Pick<CovariateOptions, "covariates">): string[] {
  return [...new Set(covariates.map((name) => PAPER_NAMES.get(name) ?? name))];
}

/**
 * Returns the `Model` members that all regressions share. `preset` lists the default covariates.
 */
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
