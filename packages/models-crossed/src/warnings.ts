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
        `No difference between ${side}s is detectable: the kicks fit equal ${side}s about as well. Read their order as a guess.`,
      );
    }
  }
  if (!layout.parameters.includes("shootout") && kicks.shootout?.includes(1)) {
    warnings.push("Every kick is from a shootout, so every chance is that of a shootout kick.");
  }
  const undated = seasonsOf(kicks)?.filter(Number.isNaN).length ?? 0;
  if (undated > 0 && (options.halfLife || layout.parameters.includes("sd_drift"))) {
    warnings.push(`Kicks with neither date nor season (${undated}) were counted as the oldest.`);
  }
  if (!converged && !isSampled) {
    warnings.push("The fast fit did not settle. Check its estimates with a sampler.");
  }
  return warnings;
}
