import { type Dataset, kicksOf, seasonsOf } from "@spotkick/core";
import { SIDES } from "./design/layout.ts";
import type { Options } from "./options.ts";
import type { Learned } from "./scales/learn.ts";

export function warningsOf(
  data: Dataset,
  learned: Learned,
  options: Options,
  isSampled: boolean,
): string[] {
  const kicks = kicksOf(data, "Model crossed");
  const { layout } = learned.gaussian.design;
  const warnings: string[] = [];
  for (const side of SIDES) {
    if (learned.grids[side]?.detectable === false) {
      warnings.push(
        `No difference between ${side}s is detectable: the kicks fit equal ${side}s about as well. Read their order as a guess.`,
      );
    }
  }
  if (!layout.coefficients.includes("shootout") && kicks.shootout?.includes(1)) {
    warnings.push("Every kick is from a shootout, so every chance is that of a shootout kick.");
  }
  const undated = seasonsOf(kicks)?.filter(Number.isNaN).length ?? 0;
  if (undated > 0 && (options.halfLife || layout.scales.includes("drift"))) {
    warnings.push(`Kicks with neither date nor season (${undated}) were counted as the oldest.`);
  }
  if (!learned.converged && !isSampled) {
    warnings.push("The fast fit did not settle. Check its estimates with the method nuts.");
  }
  return warnings;
}
