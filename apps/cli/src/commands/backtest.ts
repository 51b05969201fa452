import {
  type Fit,
  firstDayOf,
  isSpotkickError,
  SpotkickError,
  type Training,
  trainingBefore,
} from "@spotkick/core";
import { type LaterSeason, laterSeasons, scoreWinners, type WinnerScore } from "@spotkick/eval";
import { formatCount, formatNumber, formatPercent, tabulate } from "@spotkick/report/table";
import { backtestSides, hasSides, type SideScore } from "@spotkick/scouting";
import { winnerForecaster } from "@spotkick/shootout";
import { chooseModel, type Evidence } from "@spotkick/workflow";
import { followShootouts } from "@spotkick/workflow/plan";
import { modelChoiceOf, obtainEvidence } from "../fitting/obtain.ts";
import { firstSeason } from "../fitting/season.ts";
import { note } from "../output/notes.ts";
import type { backtest as command } from "../program/backtest.ts";
import type { FlagsOf } from "../program/flag-values.ts";
import type { Run } from "../program/spec.ts";
import { runStoppably } from "../session/guard.ts";
import type { Session } from "../session/session.ts";

type Flags = FlagsOf<typeof command>;

/** With fewer forecasts than this, the standard error is itself no guide. */
const FEW = 30;

function verdictOn({ n, gain, se }: WinnerScore): string {
  if (n < FEW || se === null) return "These are too few shootouts to tell the plan from a coin.";
  const gap = `${formatNumber(Math.abs(gain), 4)} ± ${formatNumber(se, 4)}`;
  const found = `${gain > 0 ? "better" : "worse"} than a coin, by ${gap}`;
  return Math.abs(gain) <= 2 * se
    ? `The plan cannot be told from a coin. It did ${found}, which luck alone could explain.`
    : `The plan forecast the winners ${found}.`;
}

async function testWinners(
  source: Evidence,
  seasons: (LaterSeason & { training?: Training })[],
  flags: Flags,
  session: Session,
) {
  const { data } = source;
  const { played } = followShootouts(data, flags, session);
  const { id: model, options } = chooseModel(source, modelChoiceOf(flags, session), session);

  const forecasts: { chance: number; won: boolean }[] = [];
  let fit: Fit | undefined;
  for (const { season, holds, earlier, training } of seasons) {
    const shootouts = played.filter(({ rows }) => holds(rows[0]!));
    if (shootouts.length === 0) continue;
    fit = await session.runner.fit(model, earlier(), {
      options,
      stream: ["before", season],
      start: fit,
    });
    const forecast = winnerForecaster(fit.withTraining(training), data);
    runStoppably(() => {
      for (const one of shootouts) forecasts.push({ chance: forecast(one), won: one.firstWon });
    });
  }
  if (forecasts.length === 0) {
    throw new SpotkickError(
      "data",
      `The data has no whole shootout from season ${seasons[0]!.season} on. Try an earlier --from.`,
    );
  }
  return { model, winners: scoreWinners(forecasts) };
}

const scoreTable = (
  rows: { forecast: string; logLoss: number; se: number | null }[],
  seLabel = "SE",
) =>
  tabulate(rows, [
    { key: "forecast", label: "Forecast" },
    { key: "logLoss", label: "Log loss", digits: 4 },
    { key: "se", label: seLabel, digits: 4 },
  ]);

const winnerRows = ({ logLoss, se, coin }: WinnerScore) => [
  { forecast: "The plan", logLoss, se },
  { forecast: "A coin", logLoss: coin, se: null },
];

const sideRows = ({ logLoss, foot, league, se }: SideScore) => [
  { forecast: "The scouting", logLoss, se: null },
  { forecast: "The foot alone", logLoss: foot, se: se.foot },
  { forecast: "The league's shares", logLoss: league, se: se.league },
];

function verdictOnSides(sides: SideScore): string {
  const right = `The likeliest side was the right one for ${formatPercent(sides.accuracy)} of kicks.`;
  if (sides.n < FEW) return `These are too few kicks to tell the forecasts apart. ${right}`;
  const against = (rival: "foot" | "league", name: string) => {
    const gain = sides[rival] - sides.logLoss;
    if (Math.abs(gain) <= 2 * sides.se[rival]!) return `cannot be told from ${name}`;
    return `did ${gain > 0 ? "better" : "worse"} than ${name}`;
  };
  return `The scouting ${against("foot", "the foot alone")}, and ${against("league", "the league's shares")}. ${right}`;
}

export const run: Run<Flags> = async (files, flags, session) => {
  const reading = { ...flags, needsSides: true };
  const source = await obtainEvidence(files, reading, session);
  const { data, training } = source;
  const seasons = laterSeasons(data, firstSeason(flags.from)).map((later) => ({
    ...later,
    training: training && trainingBefore(training, later.season, firstDayOf(data, later.season)),
  }));
  const from = seasons[0]!.season;
  const sides = hasSides(data)
    ? runStoppably(() => backtestSides(data, seasons, session.runner.seed))
    : undefined;
  const hasShootouts = data.kicks!.shootout?.includes(1);
  if (!sides && !hasShootouts) {
    throw new SpotkickError(
      "data",
      `From season ${from} on, the data has no whole shootout and no kick that says where it went.`,
    );
  }
  if (!hasShootouts && flags.plot) {
    throw new SpotkickError(
      "usage",
      "--plot draws the forecasts of winners, and the data has no shootout.",
    );
  }
  const tested = hasShootouts
    ? await testWinners(source, seasons, flags, session).catch((error) => {
        if (!sides || flags.plot || !isSpotkickError(error) || error.code !== "data") throw error;
        note(`The winners are not tested. ${error.message}`);
      })
    : undefined;

  const { model = null, winners } = tested ?? {};
  const basis = `from season ${from} on, under ${model}`;
  return {
    json: { model, from, winners, sides },
    data,
    sections: [
      winners &&
        `The winners of ${formatCount(winners.n, "shootout")} ${basis}. Each is forecast from earlier seasons, by each side's first three takers, its keeper and any division.`,
      winners && scoreTable(winnerRows(winners)),
      winners && verdictOn(winners),
      sides &&
        `The sides of ${formatCount(sides.n, "kick")} from season ${from} on, each forecast from earlier seasons. Lower is better.`,
      sides && scoreTable(sideRows(sides), "SE of the gap"),
      sides && verdictOnSides(sides),
    ],
    csv: scoreTable([...(winners ? winnerRows(winners) : []), ...(sides ? sideRows(sides) : [])]),
    plot: async () => (await import("../shootouts/plots.ts")).plotWinners(winners!, basis),
  };
};
