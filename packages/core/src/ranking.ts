import { rowsInIdOrder, type Totals } from "./data/dataset.ts";
import { SpotkickError } from "./errors.ts";
import type { Fit } from "./fit.ts";
import { orderBy } from "./math/order.ts";
import type { Matchup } from "./model.ts";
import { rankRanges } from "./rank-range.ts";

/** A player's place, record and estimate. For a keeper, `mean` is the chance that he concedes. */
export interface RankedPlayer {
  rank: number;
  id: string;
  player: string;
  teams: readonly string[];
  taken: number;
  scored: number;
  mean: number;
  sd: number;
  lower: number;
  upper: number;
  /** The plausible range of the rank, at the level of the interval. */
  rankLower: number;
  rankUpper: number;
  /** The share of the estimate that is the player's own record, where the model says. */
  ownWeight: number | null;
}

export interface RankSettings {
  level?: number;
  /** Rank keepers, fewest conceded first. The model must see keepers, or fit `keepersAsTakers`. */
  keepers?: boolean;
}

/** Means this close are equal but for rounding. */
const TIE = 1e-10;

const NO_TEAMS: readonly string[] = [];

function contestants(fit: Fit, keepers: boolean): [Totals, (id: string) => Matchup] {
  const { data } = fit.record;
  if (keepers === Boolean(data.takersAreKeepers)) return [data.takers, (taker) => ({ taker })];
  if (keepers && data.keepers && fit.model.sees?.includes("keeper")) {
    return [data.keepers, (keeper) => ({ keeper })];
  }
  const [wanted, remedy] = keepers ? ["keepers", "Fit with"] : ["takers", "Add"];
  throw new SpotkickError("usage", `This fit has no estimates for ${wanted}. ${remedy} --keepers.`);
}

/** Everyone in a fit, best first. Equal estimates share a rank. */
export function rankPlayers(
  fit: Fit,
  { level = 0.95, keepers = false }: RankSettings = {},
): RankedPlayer[] {
  const [totals, matchupOf] = contestants(fit, keepers);
  const { id, name, taken, scored, teams } = totals;
  const rows = rowsInIdOrder(totals);
  const posterior = fit.posterior(rows.map((row) => matchupOf(id[row]!)));
  const summaries = posterior.summarize(level);
  const sign = keepers ? -1 : 1;
  const order = orderBy(summaries.map(({ mean }) => -sign * mean));
  const rangeOf = rankRanges({ posterior, summaries, sign, level });

  let rank = 0;
  let above = Number.NaN;
  return Array.from(order, (index, place) => {
    const row = rows[index]!;
    const { mean, sd, lower, upper, shrinkage } = summaries[index]!;
    const { best, worst } = rangeOf(index);
    if (!(Math.abs(above - mean) < TIE)) rank = place + 1;
    above = mean;
    return {
      rank,
      id: id[row]!,
      player: name[row]!,
      teams: teams?.[row] ?? NO_TEAMS,
      taken: taken[row]!,
      scored: scored[row]!,
      mean,
      sd,
      lower,
      upper,
      rankLower: Math.min(best, rank),
      rankUpper: Math.max(worst, rank),
      ownWeight: shrinkage === undefined ? null : 1 - shrinkage,
    };
  });
}
