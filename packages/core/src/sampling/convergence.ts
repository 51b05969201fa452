// Vehtari, Gelman, Simpson, Carpenter and Bürkner (2021), Bayesian Analysis 16(2).

import type { Draws } from "../contract/draws.ts";
import type { Parameter } from "../contract/model.ts";
import { mean, sortedQuantile, variance } from "../math/sample.ts";
import { listed } from "../wording.ts";
import { autocovariance } from "./autocovariance.ts";
import { effectiveSize } from "./effective-size.ts";
import { fold, normalScorer, rank } from "./ranks.ts";
import { centreChains, splitChains } from "./split-chains.ts";

const HIGHEST_RHAT = 1.01;
const MIN_ESS = 400;
const NAMES_SHOWN = 5;

const finiteOrNull = (value: number) => (Number.isFinite(value) ? value : null);

/** Eq. 1 to 4. Chains that are each stuck at a value of their own give Infinity. */
function scaleReduction(values: Float64Array, chains: number): number | null {
  const length = values.length / chains;
  const { means, centred } = centreChains(values, chains);
  const spread = autocovariance(centred, length)(0);
  const rhat = Math.sqrt(((spread + variance(means)) * (length - 1)) / (spread * length));
  return Number.isNaN(rhat) ? null : rhat;
}

function sizeAtQuantile(halves: Float64Array, chains: number, quantile: number): number | null {
  const below = new Float64Array(halves.length);
  for (let s = 0; s < halves.length; s++) below[s] = Number(halves[s]! <= quantile);
  return effectiveSize(below, chains);
}

function worse(pick: typeof Math.max, a: number | null, b: number | null): number | null {
  return a === null || b === null ? null : pick(a, b);
}

/** Each quantity's mean, sd, interval, rank-normalised split R-hat, bulk and tail ESS, and MCSE. */
export function summarizeDraws({ names, values, chains }: Draws, level = 0.95): Parameter[] {
  const splits = 2 * chains;
  let normalScores: ReturnType<typeof normalScorer> | undefined;
  return values.map((draws, index) => {
    const halves = splitChains(draws, chains);
    const ranking = rank(halves);
    const sorted = halves === draws ? ranking.sorted : draws.slice().sort();
    const sd = finiteOrNull(Math.sqrt(variance(draws)));
    const summary = {
      name: names[index]!,
      estimate: mean(draws),
      sd,
      lower: sortedQuantile(sorted, (1 - level) / 2),
      upper: sortedQuantile(sorted, (1 + level) / 2),
    };
    if (sd === null || sorted[0] === sorted.at(-1) || halves.length < 2 * splits) {
      return { ...summary, essBulk: null, essTail: null, rhat: null, mcse: null };
    }

    normalScores ??= normalScorer(halves.length);
    const bulk = normalScores(ranking);
    const folded = normalScores(fold(ranking, sortedQuantile(sorted, 0.5)));
    const tailSize = (p: number) => sizeAtQuantile(halves, splits, sortedQuantile(sorted, p));
    const meanSize = effectiveSize(halves, splits);
    return {
      ...summary,
      essBulk: effectiveSize(bulk, splits),
      essTail: worse(Math.min, tailSize(0.05), tailSize(0.95)),
      rhat: worse(Math.max, scaleReduction(bulk, splits), scaleReduction(folded, splits)),
      mcse: meanSize === null ? null : sd / Math.sqrt(meanSize),
    };
  });
}

const nameSome = (parameters: readonly Parameter[]) =>
  listed(
    parameters.map(({ name }) => name),
    NAMES_SHOWN,
  );

export const chainsDisagree = ({ rhat }: Parameter) => (rhat ?? 1) > HIGHEST_RHAT;

/**
 * Returns warnings that name the parameters with a high R-hat or a low ESS, or whose draws cannot
 * be checked.
 */
export function convergenceWarnings(parameters: readonly Parameter[]): string[] {
  const checks: [(parameter: Parameter) => boolean, (names: string) => string][] = [
    [
      chainsDisagree,
      (names) =>
        `The chains disagree on ${names} (R-hat above ${HIGHEST_RHAT}), so the results may be wrong. Ask for more draws or a longer warm-up.`,
    ],
    [
      ({ essBulk, essTail }) => Math.min(essBulk ?? MIN_ESS, essTail ?? MIN_ESS) < MIN_ESS,
      (names) =>
        `The effective sample size of ${names} is below ${MIN_ESS}, so means and intervals are rough. Ask for more draws.`,
    ],
    [
      ({ rhat, essBulk }) => rhat === null || essBulk === null,
      (names) =>
        `Convergence of ${names} cannot be checked, because the draws are too few or do not vary. Ask for more draws.`,
    ],
  ];
  return checks.flatMap(([fails, sentence]) => {
    const failed = parameters.filter(fails);
    return failed.length > 0 ? [sentence(nameSome(failed))] : [];
  });
}
