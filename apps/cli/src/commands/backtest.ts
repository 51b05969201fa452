import { type Fit, SpotkickError } from "@spotkick/core";
import { laterSeasons, scoreWinners, type WinnerScore } from "@spotkick/eval";
import { formatCount, formatNumber, tabulate } from "@spotkick/report/table";
import { winnerForecaster } from "@spotkick/shootout";
import { chooseModel, type ModelFlags, obtainSource } from "../fitting/obtain.ts";
import { firstSeason } from "../fitting/season.ts";
import type { Run } from "../program/spec.ts";
import { runStoppably } from "../session/guard.ts";
import { followShootouts, type PressureFlags } from "../shootouts/pressure.ts";

interface Flags extends ModelFlags, PressureFlags {
  from?: string;
}

/** With fewer forecasts than this, the standard error is itself no guide. */
const FEW = 30;

function verdictOn({ n, gain, se }: WinnerScore): string {
  if (n < FEW || se === null) return "These are too few shootouts to tell the plan from a coin.";
  const gap = `${formatNumber(Math.abs(gain), 4)} ± ${formatNumber(se, 4)}`;
  if (Math.abs(gain) <= 2 * se)
    return `The plan cannot be told from a coin: they differ by ${gap}.`;
  return `The plan forecast the winners ${gain > 0 ? "better" : "worse"} than a coin, by ${gap}.`;
}

export const run: Run<Flags> = async (files, flags, session) => {
  const source = await obtainSource(files, flags, session);
  const { data } = source;
  const seasons = laterSeasons(data, firstSeason(flags.from));
  const { played } = followShootouts(data, flags, session);
  const { id: model, options } = chooseModel(source, flags, session);

  const forecasts: { chance: number; won: boolean }[] = [];
  let fit: Fit | undefined;
  for (const { season, holds, earlier } of seasons) {
    const shootouts = played.filter(({ rows }) => holds(rows[0]!));
    if (shootouts.length === 0) continue;
    fit = await session.runner.fit(model, earlier(), {
      options,
      stream: ["before", season],
      start: fit,
    });
    const forecast = winnerForecaster(fit, data);
    runStoppably(() => {
      for (const one of shootouts) forecasts.push({ chance: forecast(one), won: one.firstWon });
    });
  }
  const from = seasons[0]!.season;
  if (forecasts.length === 0) {
    throw new SpotkickError(
      "data",
      `The data has no whole shootout from season ${from} on. Try an earlier --from.`,
    );
  }

  const winners = scoreWinners(forecasts);
  const basis = `from season ${from} on, under ${model}`;
  return {
    json: { model, from, winners },
    data,
    sections: [
      `The winners of ${formatCount(winners.n, "shootout")} ${basis}. Each is forecast from earlier seasons, by each side's first three takers and its keeper.`,
      tabulate(
        [
          { forecast: "The plan", logLoss: winners.logLoss, se: winners.se },
          { forecast: "A coin", logLoss: winners.coin, se: null },
        ],
        [
          { key: "forecast", label: "Forecast" },
          { key: "logLoss", label: "Log loss", digits: 4 },
          { key: "se", label: "SE", digits: 4 },
        ],
      ),
      verdictOn(winners),
    ],
    plot: async () => (await import("../shootouts/plots.ts")).plotWinners(winners, basis),
  };
};
