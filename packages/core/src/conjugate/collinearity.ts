import { SpotkickError } from "../errors.ts";
import { cholesky } from "../math/cholesky.ts";
import type { Records } from "../math/collapse.ts";

/** Each standardized covariate must add something to the intercept and those before it. */
export function checkCovariatesDiffer({ covariates }: Records, names: readonly string[]): void {
  const columns = [covariates[0]?.map(() => 1), ...covariates] as Float64Array[];
  names.forEach((name, j) => {
    const size = j + 2;
    const products = Float64Array.from({ length: size * size }, (_, cell) =>
      columns[cell % size]!.reduce(
        (total, x, group) => total + x * columns[Math.floor(cell / size)]![group]!,
        0,
      ),
    );
    if ((cholesky(products, size)?.at(-1) ?? 0) < 1e-5) {
      const others = j === 0 ? "" : `, or follows from ${names.slice(0, j).join(" and ")}`;
      throw new SpotkickError(
        "data",
        `The covariate ${name} is the same for everyone${others}, so its effect cannot be estimated. Leave it out.`,
      );
    }
  });
}
