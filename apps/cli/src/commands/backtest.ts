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

/** With fewer forecasts than this, the standard error is too unreliable to base a verdict on. */
const FEW = 30;

function verdictOn({ n, gain, se }: WinnerScore): string {
  if (n < FEW || se === null)
    return "There are too few shootouts to say whether the plan forecasts better than a coin toss.";
  const gap = `${formatNumber(Math.abs(gain), 4)} ± ${formatNumber(se, 4)}`;
  const found = `${gain > 0 ? "better" : "worse"} than a coin toss, by ${gap} in log loss`;
  return Math.abs(gain) <= 2 * se
    ? `The plan forecast the winners about as well as a coin toss. It did ${found}, which luck alone could explain.`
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
      `The data has no complete shootout to forecast in season ${seasons[0]!.season} or later. Give an earlier season with --from.`,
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
  { forecast: "A coin toss", logLoss: coin, se: null },
];

const sideRows = ({ logLoss, foot, league, se }: SideScore) => [
  { forecast: "The scouting", logLoss, se: null },
  { forecast: "The taker's foot alone", logLoss: foot, se: se.foot },
  { forecast: "The league average", logLoss: league, se: se.league },
];

function verdictOnSides(sides: SideScore): string {
  const right = `The shot went the way that the scouting thought likeliest in ${formatPercent(sides.accuracy)} of kicks.`;
  if (sides.n < FEW) return `There are too few kicks to say which forecast is best. ${right}`;
  const against = (rival: "foot" | "league", name: string) => {
    const gain = sides[rival] - sides.logLoss;
    if (Math.abs(gain) <= 2 * sides.se[rival]!) return `did about as well as ${name}`;
    return `did ${gain > 0 ? "better" : "worse"} than ${name}`;
  };
  return `The scouting ${against("foot", "a guess from the taker's foot")}, and ${against("league", "the league average")}. ${right}`;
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
      `There is nothing to test in season ${from} or later. backtest needs complete shootouts, or a column that says where each shot went (left, centre or right).`,
    );
  }
  if (!hasShootouts && flags.plot) {
    throw new SpotkickError(
      "usage",
      "--plot draws the forecasts of who wins a shootout, but the data has no shootouts. Leave out --plot.",
    );
  }
  const tested = hasShootouts
    ? await testWinners(source, seasons, flags, session).catch((error) => {
        if (!sides || flags.plot || !isSpotkickError(error) || error.code !== "data") throw error;
        note(`Forecasts of shootout winners were not tested. ${error.message}`);
      })
    : undefined;

  const { model = null, winners } = tested ?? {};
  const basis = `in season ${from} and later, with the model ${model}`;
  return {
    json: { model, from, winners, sides },
    data,
    sections: [
      winners &&
        `Forecasts of who won ${formatCount(winners.n, "shootout")} ${basis}. Each forecast uses only earlier seasons, and knows each team's first three takers, keeper and division (if the data gives it). A lower log loss is better.`,
      winners && scoreTable(winnerRows(winners)),
      winners && verdictOn(winners),
      sides &&
        `Forecasts of where ${formatCount(sides.n, "kick")} went (left, centre or right) in season ${from} and later. Each forecast uses only earlier seasons. A lower log loss is better.`,
      sides && scoreTable(sideRows(sides), "SE of the gap"),
      sides && verdictOnSides(sides),
    ],
    csv: scoreTable([...(winners ? winnerRows(winners) : []), ...(sides ? sideRows(sides) : [])]),
    plot: ({ winnersPlot }) => winnersPlot(winners!, basis),
  };
};
