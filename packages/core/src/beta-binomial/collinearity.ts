import { SpotkickError } from "../errors.ts";
import { redundancies } from "../math/redundant.ts";
import { listed } from "../wording.ts";
import type { Records } from "./collapse.ts";

/** Throws if a standardized covariate is constant, or is a linear combination of earlier ones. */
export function checkCovariatesDiffer({ covariates }: Records, names: readonly string[]): void {
  if (names.length === 0) return;
  const j = redundancies([covariates[0]!.map(() => 1), ...covariates]).findIndex(Boolean) - 1;
  if (j < 0) return;
  const others = j === 0 ? "" : `, or can be calculated from ${listed(names.slice(0, j))}`;
  throw new SpotkickError(
    "data",
    `The covariate ${names[j]} is the same for everyone${others}, so its effect cannot be estimated. Leave it out.`,
  );
}
