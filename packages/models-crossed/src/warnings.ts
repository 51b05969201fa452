import { type Dataset, kicksOf, seasonsOf } from "@spotkick/core";
import { SIDES } from "./design/layout.ts";
import type { Fast } from "./fit.ts";
import type { Options } from "./options.ts";

/** Half of χ²'s 90% point, because an sd of 0 lies on the boundary (Self and Liang 1987). */
const CRITICAL_GAIN = 1.353;

export function warningsOf(
  data: Dataset,
  { state: { layout, names }, gains, converged }: Fast,
  options: Options,
  isSampled: boolean,
): string[] {
  const kicks = kicksOf(data, "Model crossed");
  const warnings: string[] = [];
  for (const side of SIDES) {
    if (gains[names.hyper.indexOf(`sd_${side}`)]! < CRITICAL_GAIN) {
      warnings.push(
        `No difference between ${side}s is detectable: their records differ no more than luck would make them. Treat their order as a guess.`,
      );
    }
  }
  if (!layout.parameters.includes("shootout") && kicks.shootout?.includes(1)) {
    warnings.push(
      "Every kick in the data is from a shootout, so all the chances are for shootout kicks.",
    );
  }
  const undated = seasonsOf(kicks)?.filter(Number.isNaN).length ?? 0;
  if (undated > 0 && (options.halfLife || layout.parameters.includes("sd_drift"))) {
    warnings.push(
      `Kicks with neither a date nor a season (${undated} of them) were treated as the oldest in the data.`,
    );
  }
  if (!converged) {
    warnings.push(
      isSampled
        ? "The fast fit did not converge. The estimates come from the sampler and are not affected, but this model's LOOIC may be inaccurate."
        : "The fast fit did not converge, so its estimates may be inaccurate. Check them against the method gibbs.",
    );
  }
  return warnings;
}
