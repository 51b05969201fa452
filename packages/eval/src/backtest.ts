// Forecasts of events other than single kicks, each from the seasons before its own.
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
  /** Whether a kick of the whole data is of this season. */
  holds(kick: number): boolean;
  /** The kicks of all earlier seasons. */
  earlier(): Dataset;
}

/** The seasons to forecast, in order. `from` has the default of a leaderboard's forward test. */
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

/** How forecasts of who wins did against a coin, whose log loss is log 2. */
export interface WinnerScore {
  n: number;
  logLoss: number;
  /** Of the log loss, and so of the gain. Null for a single forecast. */
  se: number | null;
  coin: number;
  /** The coin's log loss less the forecasts'. */
  gain: number;
  /** A bin's `kicks` counts forecasts. */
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
