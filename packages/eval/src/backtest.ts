// Tests forecasts of events such as who wins a shootout. Each season is forecast from the earlier
// ones.
import {
  type Dataset,
  kicksOf,
  pickKicks,
  rowsWhere,
  SpotkickError,
  seasonsOf,
} from "@spotkick/core";
import { type CalibrationBin, calibrate } from "./forecast/calibration.ts";
import { planTest } from "./forecast/plan.ts";
import { totalOf } from "./pointwise.ts";

export interface LaterSeason {
  season: number;
  /** Whether this kick, given by its row in the whole data, belongs to the season. */
  holds(kick: number): boolean;
  /** The kicks of all earlier seasons. */
  earlier(): Dataset;
}

/**
 * Returns the seasons to forecast, in order, starting at `from`. The default start is that of
 * `planTest`.
 */
export function laterSeasons(data: Dataset, from?: number): LaterSeason[] {
  const seasons = seasonsOf(kicksOf(data, "A backtest"));
  const hasTwo = seasons && new Set(seasons.filter((season) => !Number.isNaN(season))).size > 1;
  const plan = hasTwo ? planTest(data, { from }) : undefined;
  if (!seasons || plan?.kind !== "forward") {
    throw new SpotkickError(
      "data",
      "A backtest needs kicks with dates or seasons, from two seasons or more.",
    );
  }
  return plan.periods.map((season) => ({
    season,
    holds: (kick) => seasons[kick] === season,
    earlier: () =>
      pickKicks(
        data,
        rowsWhere(seasons.length, (kick) => seasons[kick]! < season),
      ),
  }));
}

/** The score of forecasts of who wins, compared with tossing a coin, whose log loss is log 2. */
export interface WinnerScore {
  n: number;
  logLoss: number;
  /** The standard error of `logLoss`, and so of `gain`. Null for a single forecast. */
  se: number | null;
  coin: number;
  /** The coin's log loss minus that of the forecasts. Above 0 is better than a coin. */
  gain: number;
  /** Here each bin's `kicks` is its number of forecasts. */
  calibration: CalibrationBin[];
}

export function scoreWinners(forecasts: readonly { chance: number; won: boolean }[]): WinnerScore {
  const values = Float64Array.from(
    forecasts,
    ({ chance, won }) => -Math.log(won ? chance : 1 - chance),
  );
  const { estimate, se, units: n } = totalOf({ values });
  return {
    n,
    logLoss: estimate / n,
    se: se === null ? null : se / n,
    coin: Math.LN2,
    gain: Math.LN2 - estimate / n,
    calibration: calibrate(
      forecasts.map(({ chance }) => chance),
      forecasts.map(({ won }) => Number(won)),
      values.map(() => 1),
    ),
  };
}
