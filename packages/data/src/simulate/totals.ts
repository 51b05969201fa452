import { createRandom, type Dataset } from "@spotkick/core";
import { drawBeta, drawBinomial, drawNormal, logistic, logit } from "@spotkick/core/math";
import { drawWorkload, numberedPlayers } from "./players.ts";
import { checkRange, type TotalsSettings } from "./settings.ts";

export interface SimulatedTotals {
  data: Dataset;
  /** `rates` has a row for each of `data.takers`. */
  truth: { mean: number; precision: number; rates: Float64Array };
}

export function simulateTotals(settings: TotalsSettings): SimulatedTotals {
  const { seed = 1, mean = 0.75, precision = 40, taken: load = 5, savedShare = 0.7 } = settings;
  const { takers = typeof load === "number" ? 500 : load.length, covariates = {} } = settings;
  checkRange("a whole number of 1 or more", { takers });
  checkRange("between 0 and 1", { mean });
  checkRange("from 0 to 1", { savedShare });
  checkRange("above 0", { precision });
  checkRange("a number", covariates);
  if (typeof load === "number") checkRange("1 or more", { taken: load });

  const random = createRandom(seed, "league", "totals");
  const column = (draw: (row: number) => number) =>
    new Float64Array(takers).map((_, row) => draw(row));
  const taken = column((row) => {
    if (typeof load === "number")
      return 1 + Math.floor((load - 1) * drawWorkload(random) + random());
    checkRange("a whole number of 1 or more", { taken: load[row % load.length]! });
    return load[row % load.length]!;
  });
  const terms = Object.entries(covariates).map(([name, slope]) => ({
    name,
    slope,
    values: column(() => drawNormal(random)),
  }));
  const rates = column((row) => {
    const shift = terms.reduce((sum, { slope, values }) => sum + slope * values[row]!, 0);
    const mu = shift === 0 ? mean : logistic(logit(mean) + shift);
    return Number.isFinite(precision) ? drawBeta(random, mu * precision, (1 - mu) * precision) : mu;
  });
  const scored = column((row) => drawBinomial(random, taken[row]!, rates[row]!));
  const saved = column((row) => drawBinomial(random, taken[row]! - scored[row]!, savedShare));
  const totals = {
    ...numberedPlayers("Taker", takers),
    taken,
    scored,
    saved,
    missed: column((row) => taken[row]! - scored[row]! - saved[row]!),
    covariates: Object.fromEntries(terms.map(({ name, values }) => [name, values])),
  };
  return { data: { takers: totals }, truth: { mean, precision, rates } };
}
