// Tests how well the model forecasts the sides of later kicks, against two baselines: the league's
// shares, and its shares by foot.
import { type Dataset, rowsById, type Training } from "@spotkick/core";
import { mean, variance } from "@spotkick/core/math";
import { byNaturalSide, bySide, takerHypotheses } from "./hypotheses.ts";
import { leagueShares, learnShots } from "./league.ts";
import { placementOf } from "./placed-kicks.ts";
import { meanShares } from "./shares.ts";
import { forFoot, normalized, SIDES, type Three, three } from "./sides.ts";
import { noKicks, tallyPlacement } from "./tally.ts";
import { tallyTraining } from "./training.ts";

/** A season to forecast, as `laterSeasons` of `@spotkick/eval` gives it. */
interface Season {
  holds(kick: number): boolean;
  earlier(): Dataset;
  /** The training kicks from before it. */
  training?: Training;
}

export interface SideScore {
  n: number;
  logLoss: number;
  /** The log loss of the league's shares of left, centre and right, and of its shares by foot. */
  league: number;
  foot: number;
  /** The share of kicks that went to the side forecast as likeliest. */
  accuracy: number;
  /** The standard errors of the differences from `logLoss`. Null for a single kick. */
  se: { league: number | null; foot: number | null };
}

/**
 * Forecasts the sides of each season's kicks from the earlier seasons. Returns undefined if none of
 * those kicks has a side.
 */
export function backtestSides(
  data: Dataset,
  seasons: readonly Season[],
  seed = 1,
): SideScore | undefined {
  const placement = placementOf(data);
  const losses = { own: [] as number[], league: [] as number[], foot: [] as number[] };
  let hits = 0;
  for (const season of seasons) {
    const kicks = [...data.kicks!.taker.keys()].filter(
      (kick) => season.holds(kick) && placement.side(kick),
    );
    if (kicks.length === 0) continue;
    const earlier = season.earlier();
    const tally = tallyPlacement(earlier);
    const rows = rowsById(earlier.takers);
    const populations = learnShots(tally, seed);
    const usual = leagueShares(populations);
    const training = season.training && tallyTraining(season.training, earlier, tally);
    // One kick is added to each side, so that no forecast is 0.
    const pooled = (counts: Three[]) =>
      normalized(three((k) => counts.reduce((total, each) => total + each[k]!, 1)));
    const league = pooled(tally.takers.map(({ sides }) => bySide(sides)));
    const footed = tally.takers.filter(({ foot }) => foot);
    const natural = pooled(footed.map(({ sides, foot }) => byNaturalSide(sides, foot!)));
    const forecasts = new Map<string, Three>();

    for (const kick of kicks) {
      const id = data.takers.id[data.kicks!.taker[kick]!]!;
      const taker = tally.takers[rows.get(id) ?? -1] ?? noKicks();
      // The foot is seen before the ball is struck.
      const foot = placement.foot(kick) ?? taker.foot;
      const seen = takerHypotheses(taker.sides, foot);
      const hypotheses = training?.of(id)?.addTo(seen, usual) ?? seen;
      const key = JSON.stringify(hypotheses);
      if (!forecasts.has(key)) forecasts.set(key, meanShares(hypotheses, populations));
      const own = forecasts.get(key)!;
      const side = SIDES.indexOf(placement.side(kick)!);
      losses.own.push(-Math.log(own[side]!));
      losses.league.push(-Math.log(league[side]!));
      losses.foot.push(
        -Math.log((foot && footed.length > 0 ? forFoot(natural, foot) : league)[side]!),
      );
      if (own[side] === Math.max(...own)) hits++;
    }
  }
  const n = losses.own.length;
  if (n === 0) return undefined;
  const seOf = (other: number[]) =>
    n > 1 ? Math.sqrt(variance(other.map((loss, kick) => loss - losses.own[kick]!)) / n) : null;
  return {
    n,
    logLoss: mean(losses.own),
    league: mean(losses.league),
    foot: mean(losses.foot),
    accuracy: hits / n,
    se: { league: seOf(losses.league), foot: seOf(losses.foot) },
  };
}
