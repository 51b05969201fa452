import type { ColumnValue, ColumnValues, Matchup, Summary, TrainingRecord } from "@spotkick/core";
import { describeValues } from "./circumstances.ts";
import { formatNumber, formatPercent, intervalColumns, type Table, tabulate } from "./table.ts";
import { trainingColumns } from "./training.ts";

export interface PredictedPlayer {
  id: string;
  player: string;
  taken: number;
  scored: number;
  /** True if the player has no kicks in the data, so that the estimate comes from the prior. */
  prior: boolean;
}

/** One player's chance of a goal. A forecast for a typical taker has no name and no record. */
export interface Forecast extends Partial<PredictedPlayer>, Omit<Summary, "shrinkage"> {
  trainingRecord?: TrainingRecord | null;
  /** The columns that were fixed, at this player's own value or at the latest date or season. */
  held: ColumnValues;
  /** The columns that the chance is averaged over. */
  averaged: string[];
  /** The chance at each value of `overColumn`. */
  over?: { value: ColumnValue; mean: number; lower: number; upper: number }[];
}

export interface Prediction {
  level: number;
  role: "taker" | "keeper";
  /** The player who was asked about, and any second one. */
  forecasts: Forecast[];
  /** The matchup behind each forecast. */
  matchups: Matchup[];
  /** The keeper whom the takers face. */
  keeper: PredictedPlayer | null;
  shootout: boolean;
  competition: string | null;
  with: ColumnValues;
  overColumn?: string;
  /** Which kicks the chances are for, in words. */
  circumstances: string;
  /** The probability that the first player is the better of the two. */
  pBetter: number | null;
  /** A sentence for each player who has no record. */
  newcomers: string[];
  warnings: string[];
}

/** Below this probability, neither player is called the better one. */
const CLEAR = 0.6;

/** The name to show for each forecast. Two players with the same name also get their ids. */
export function forecastNames({ forecasts }: Prediction): string[] {
  const namesakes = forecasts[0]!.player === forecasts[1]?.player;
  return forecasts.map(({ player, id }) =>
    player === undefined ? "A typical taker" : namesakes ? `${player} (id ${id})` : player,
  );
}

function verdictOf(prediction: Prediction): string | false {
  const { pBetter, role } = prediction;
  if (pBetter === null) return false;
  const [first, second] = forecastNames(prediction);
  const [better, sure] = pBetter >= 0.5 ? [first, pBetter] : [second, 1 - pBetter];
  const share = sure > 0.99 ? "over 99%" : formatPercent(sure);
  if (sure >= CLEAR) return `${better} is probably the better ${role} (${share}).`;
  return `There is little to choose between ${first} and ${second}${share === "50%" ? "" : ` (a ${share} chance that ${better} is the better ${role})`}.`;
}

/** What was asked, as in "The chance of scoring the next penalty against Keeper 1, in play". */
export function describePrediction(prediction: Prediction): string {
  const { role, keeper, overColumn, circumstances, forecasts } = prediction;
  // The table of a single curve has no column of names.
  const whose = overColumn && forecasts.length === 1 ? `${forecastNames(prediction)[0]}'s` : "The";
  return [
    `${whose} chance of ${role === "keeper" ? "conceding" : "scoring"} the next penalty${keeper ? ` against ${keeper.player}` : ""}`,
    overColumn && `for each value of ${overColumn}`,
    circumstances,
  ]
    .filter(Boolean)
    .join(", ");
}

function playersTable(prediction: Prediction): Table {
  const { forecasts, role, level, pBetter } = prediction;
  const names = forecastNames(prediction);
  const keepers = role === "keeper";
  return tabulate<Forecast>(forecasts, [
    {
      key: "player",
      label: keepers ? "Keeper" : "Player",
      text: (row) => names[forecasts.indexOf(row)]!,
    },
    names[0] !== forecasts[0]!.player && { key: "id", only: "csv" },
    { key: "taken", only: "csv" },
    {
      key: "scored",
      label: keepers ? "Conceded" : "Scored",
      text: ({ scored, taken }) => `${scored}/${taken}`,
    },
    ...trainingColumns(forecasts),
    { key: "mean", label: keepers ? "Concedes" : "Scores", digits: 3 },
    ...intervalColumns(level),
    { key: "prior", only: "csv" },
    pBetter !== null && {
      key: "pBetter",
      only: "csv",
      value: (row) => (row === forecasts[0] ? pBetter : 1 - pBetter),
    },
  ]);
}

function curvesTable(prediction: Prediction): Table {
  const { forecasts, overColumn, level } = prediction;
  const names = forecastNames(prediction);
  const rows = forecasts.flatMap(({ over }, at) =>
    over!.map((row) => ({ player: names[at], ...row })),
  );
  return tabulate<(typeof rows)[number]>(rows, [
    forecasts.length > 1 && { key: "player", label: "Player" },
    {
      key: "value",
      label: overColumn,
      text: ({ value }) => (typeof value === "number" ? formatNumber(value) : value),
    },
    { key: "mean", label: "Chance", digits: 3 },
    ...intervalColumns(level),
  ]);
}

/** Says which of each player's own values the forecast assumes, such as their foot and age. */
function ownValuesOf(prediction: Prediction): string {
  const names = forecastNames(prediction);
  return prediction.forecasts
    .flatMap(({ held: { season: _season, date: _date, ...own } }, at) =>
      Object.keys(own).length > 0
        ? `The forecast for ${names[at]} assumes ${describeValues(own)}.`
        : [],
    )
    .join(" ");
}

/** A prediction to read: what was asked, the chances, and who is better. */
export function predictionSections(prediction: Prediction): (string | Table)[] {
  const { overColumn, newcomers } = prediction;
  return [
    `${describePrediction(prediction)}.`,
    (overColumn ? curvesTable : playersTable)(prediction),
    verdictOf(prediction),
    ownValuesOf(prediction),
    newcomers.join(" "),
  ].filter((section) => !!section) as (string | Table)[];
}
