import type { Matchup } from "../contract/model.ts";
import { rowsInIdOrder, type Totals } from "../data/dataset.ts";
import { type TrainingRecord, trainingRecords } from "../data/training.ts";
import { SpotkickError } from "../errors.ts";
import { orderBy } from "../math/order.ts";
import type { Fit } from "../runner/fit.ts";
import { probabilitiesBest } from "./head-to-head.ts";
import { rankRanges } from "./rank-range.ts";

/** A player's place, record and estimate. For a keeper, `mean` is the chance of conceding. */
export interface RankedPlayer {
  rank: number;
  id: string;
  player: string;
  teams: readonly string[];
  taken: number;
  scored: number;
  /** Present if the fit has kicks from training. They are not in `taken` and `scored`. */
  trainingRecord?: TrainingRecord | null;
  mean: number;
  sd: number;
  lower: number;
  upper: number;
  /**
   * The plausible range of the player's true rank, at the interval's level. `rank` may lie outside
   * it.
   */
  rankLower: number;
  rankUpper: number;
  /**
   * How much of the estimate comes from the player's own record, from 0 to 1. Null if the model
   * does not say.
   */
  ownWeight: number | null;
  /**
   * The probability of being the best on the shortlist. Present only for a shortlist of two or
   * more.
   */
  pBest?: number;
}

export interface RankSettings {
  level?: number;
  /** Rank keepers, fewest conceded first. The model must see keepers, or fit `keepersAsTakers`. */
  keepers?: boolean;
  /** Rank by the chance in a shootout and not in play, if the model tells the two apart. */
  shootout?: boolean;
  /** Rank by the chance in this competition, and not by the average over competitions. */
  competition?: string;
  /** A shortlist of players, who are then ranked only against each other. */
  among?: Totals;
  /**
   * `keep` filters the rows of `contestantsOf`, and `top` limits how many are returned. Neither
   * changes a rank or an estimate.
   */
  keep?(row: number): boolean;
  top?: number;
}

/** Means that are closer than this differ only by rounding, and count as a tie. */
const TIE = 1e-10;

const NO_TEAMS: readonly string[] = [];

/** Returns the totals of the players whom a fit can rank: its takers, or its keepers. */
export function contestantsOf(fit: Fit, keepers = false): Totals {
  const { data } = fit.record;
  if (keepers === Boolean(data.takersAreKeepers)) return data.takers;
  if (keepers && data.keepers && fit.sees("keeper")) return data.keepers;
  const [wanted, own] = keepers ? ["keepers", "takers"] : ["takers", "keepers"];
  throw new SpotkickError(
    "usage",
    `This fit has no estimates for ${wanted}, because it was made to rate ${own}. To rate ${wanted}, start from the data and not from this fit.`,
  );
}

/** Each player's rank, given the order of their scores. */
function ranksOf(scores: Float64Array, order: Int32Array): Int32Array {
  const ranks = new Int32Array(order.length).fill(1);
  for (let place = 1; place < order.length; place++) {
    const above = order[place - 1]!;
    ranks[order[place]!] =
      scores[order[place]!]! - scores[above]! < TIE ? ranks[above]! : place + 1;
  }
  return ranks;
}

/** Ranks a fit's players, best first. Equal estimates share a rank. */
export function rankPlayers(
  fit: Fit,
  { level = 0.95, keepers = false, shootout, competition, among, keep, top }: RankSettings = {},
): RankedPlayer[] {
  const everyone = contestantsOf(fit, keepers);
  const totals = among ?? everyone;
  const { id, name, taken, scored, teams } = totals;
  const rows = rowsInIdOrder(totals);
  const asTakers = everyone === fit.record.data.takers;
  const matchups = rows.map(
    (row): Matchup =>
      asTakers
        ? { taker: id[row], shootout, competition }
        : { keeper: id[row], shootout, competition },
  );
  const sign = keepers ? -1 : 1;
  const means = fit.predict(matchups);
  const scores = keepers ? means : means.map((mean) => -mean);
  const order = orderBy(scores);
  const ranks = ranksOf(scores, order);

  // Intervals are most of the work, so they are computed only for the players who are returned.
  const chosen = Array.from(
    (keep ? order.filter((index) => keep(rows[index]!)) : order).subarray(0, top),
  );
  const posterior = fit.posterior(matchups);
  const summaries = posterior.summarize(level, chosen);
  const trainingOf = trainingRecords(fit.record.training, keepers);
  const rangeOf = rankRanges({ posterior, ranks, sign, level });
  const pBest = among && rows.length > 1 && probabilitiesBest(posterior, ranks, sign);

  return chosen.map((index, place) => {
    const row = rows[index]!;
    const rank = ranks[index]!;
    const { mean, sd, lower, upper, shrinkage } = summaries[place]!;
    const { best, worst } = rangeOf(index, summaries[place]!);
    return {
      rank,
      id: id[row]!,
      player: name[row]!,
      teams: teams?.[row] ?? NO_TEAMS,
      taken: taken[row]!,
      scored: scored[row]!,
      ...(fit.record.training && { trainingRecord: trainingOf(id[row]) }),
      mean,
      sd,
      lower,
      upper,
      rankLower: best,
      rankUpper: worst,
      ownWeight: shrinkage === undefined ? null : 1 - shrinkage,
      ...(pBest && { pBest: pBest[index] }),
    };
  });
}
