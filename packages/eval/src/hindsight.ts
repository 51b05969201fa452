// A column can be filled in after the kick under any name, and then flatters even a forward test.
import {
  createRandom,
  type Fit,
  kickMatchups,
  type Matchup,
  Outcome,
  pickKicks,
  type Runner,
  rowsWhere,
} from "@spotkick/core";
import { drawPermutation, mean, variance } from "@spotkick/core/math";

/** A fall in log loss per kick. Knowing every taker's and keeper's true skill would give about 0.017. */
const BEYOND_SKILL = 0.025;
const KICKS_SCORED = 2000;
const KICKS_PROBED = 100;
const SWAPS = 8;

export interface Hindsight {
  columns: string[];
  /** The fall in log loss per kick that they give on kicks held out. */
  gain: number;
}

interface Kick {
  matchup: Matchup;
  goal: boolean;
}

type Values<Value> = Readonly<Record<string, Value>> | undefined;

/** The kicks' matchups, each with these columns from the kick `shift` places on. */
function swapped(kicks: readonly Kick[], names: readonly string[], shift: number): Matchup[] {
  const mixed = <Value>(own: Values<Value>, others: Values<Value>) =>
    Object.fromEntries([
      ...Object.entries(own ?? {}).filter(([name]) => !names.includes(name)),
      ...Object.entries(others ?? {}).filter(([name]) => names.includes(name)),
    ]);
  return kicks.map(({ matchup }, i) => {
    const other = kicks[(i + shift) % kicks.length]!.matchup;
    return {
      ...matchup,
      columns: mixed(matchup.columns, other.columns),
      covariates: mixed(matchup.covariates, other.covariates),
    };
  });
}

/** How much better each kick is forecast with its own columns than with those of other kicks. */
function gainsOf(fit: Fit, kicks: readonly Kick[], names: readonly string[]): number[] {
  const forecasts = Array.from({ length: SWAPS + 1 }, (_, shift) =>
    fit.predict(swapped(kicks, names, shift)),
  );
  return kicks.map(({ goal }, i) => {
    const [own, ...others] = forecasts.map((chances) =>
      Math.max(goal ? chances[i]! : 1 - chances[i]!, 1e-3),
    );
    return Math.log(own! / mean(others));
  });
}

/** Those of the columns that this fit takes account of. */
function columnsUsed(fit: Fit, names: readonly string[], some: readonly Kick[]): string[] {
  const before = fit.predict(swapped(some, [], 0));
  return names.filter((name) =>
    fit.predict(swapped(some, [name], 1)).some((chance, i) => chance !== before[i]),
  );
}

/** The columns of the kicks or their takers by which a fit forecasts far better than skill could, if any. */
export async function findHindsight(runner: Runner, fit: Fit): Promise<Hindsight | undefined> {
  const { data, model, options } = fit.record;
  const names = Object.keys({ ...data.kicks?.columns, ...data.takers.covariates });
  if (!data.kicks || names.length === 0) return undefined;
  const { outcome } = data.kicks;
  const matchupOf = kickMatchups(data);
  const order = drawPermutation(createRandom(runner.seed, "hindsight"), outcome.length);
  const rows = order.subarray(0, KICKS_SCORED);
  // A known taker keeps the covariates that the fit saw, so each kick is a newcomer's.
  const kicks = Array.from(rows, (kick) => ({
    matchup: { ...matchupOf(kick), taker: `newcomer at kick ${kick}` },
    goal: outcome[kick] === Outcome.goal,
  }));
  const columns = columnsUsed(fit, names, kicks.slice(0, KICKS_PROBED));
  // Forecasts of the fitted kicks are flattered, so columns that pass there need no refit.
  if (columns.length === 0 || mean(gainsOf(fit, kicks, columns)) < BEYOND_SKILL) return undefined;

  const gains: number[] = [];
  for (const half of [0, 1]) {
    const heldOut = new Set(rows.filter((_, i) => i % 2 === half));
    const others = pickKicks(
      data,
      rowsWhere(outcome.length, (kick) => !heldOut.has(kick)),
    );
    const refit = await runner.fit(model, others, {
      options,
      stream: ["hindsight", half],
      meansOnly: true,
    });
    gains.push(
      ...gainsOf(
        refit,
        kicks.filter((_, i) => i % 2 === half),
        columns,
      ),
    );
  }
  const gain = mean(gains);
  const isClear = gain > 2 * Math.sqrt(variance(gains) / gains.length);
  return gain > BEYOND_SKILL && isClear ? { columns, gain } : undefined;
}
