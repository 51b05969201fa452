// The lists of players, for a page, the terminal and CSV.
import {
  type Career,
  type Game,
  type GoalsSaved,
  type ScoutedKeeper,
  type ScoutedTaker,
  SIDES,
  type Side,
} from "@spotkick/scouting";
import { type Column, formatNumber, formatPercent, type Table, tabulate } from "../table/table.ts";
import { chanceOf, diveWords, placedCount, shareOf, shotWords } from "./wording.ts";

type Player = ScoutedTaker | ScoutedKeeper;

export interface ListSettings {
  /** Also shows the intervals, and the figures behind each piece of advice. CSV always has them. */
  detailed?: boolean;
}

const capital = (word: string) => word[0]!.toUpperCase() + word.slice(1);
const countsOf = (counts: Record<Side, number> | null) =>
  counts ? SIDES.map((side) => counts[side]).join("-") : "";

function nameColumns(players: readonly Player[], label: string): Column<Player>[] {
  const namesRepeat = new Set(players.map(({ player }) => player)).size < players.length;
  return [
    { key: "id", label: "Id", only: namesRepeat ? undefined : "csv" },
    { key: "player", label },
  ];
}

const recordColumn = (label: string): Column<Career> => ({
  key: "record",
  label,
  value: ({ career }) => career.scored,
  text: ({ career: { scored, taken } }) => (taken > 0 ? `${scored}/${taken}` : "none"),
  only: "people",
});

function estimateColumns(players: readonly Career[], label: string, detailed: boolean) {
  const has = (test: (player: Career) => unknown) => (players.some(test) ? undefined : "csv");
  const columns: Column<Career>[] = [
    {
      key: "estimate",
      label,
      value: ({ estimate }) => estimate?.mean,
      text: ({ estimate }) =>
        !estimate ? "" : detailed ? shareOf(estimate) : formatPercent(estimate.mean),
      only: has(({ estimate }) => estimate),
    },
    {
      key: "pBestOfList",
      label: "Chance of being best",
      value: ({ estimate }) => estimate?.pBest,
      text: ({ estimate }) => (estimate?.pBest === undefined ? "" : chanceOf(estimate.pBest)),
      only: has(({ estimate }) => estimate?.pBest !== undefined),
    },
    {
      key: "trend",
      label: "Lately",
      value: ({ trend }) => trend.verdict,
      text: ({ trend }) => (trend.verdict === "unknown" ? "" : trend.verdict),
      only: has(({ trend }) => trend.verdict !== "unknown"),
    },
  ];
  return columns;
}

function sideColumns(players: readonly Player[], detailed: boolean): (Column<Player> | false)[] {
  const counted = (key: "counts" | "trainingCounts", label: string): Column<Player> | false =>
    players.some((player) => player[key]) && {
      key,
      label,
      value: (player) => player[key]?.left,
      text: (player) => countsOf(player[key]),
      only: "people",
    };
  const shares = SIDES.flatMap((side): Column<Player>[] => [
    {
      key: side,
      label: capital(side),
      value: (row) => row[side]?.mean,
      text: (row) => (detailed ? shareOf(row[side]!) : formatPercent(row[side]!.mean)),
    },
    { key: `${side}Lower`, value: (row) => row[side]?.lower, only: "csv" },
    { key: `${side}Upper`, value: (row) => row[side]?.upper, only: "csv" },
  ]);
  return [counted("counts", "L-C-R"), counted("trainingCounts", "In training"), ...shares];
}

export function takersTable(
  takers: readonly ScoutedTaker[],
  { detailed = false }: ListSettings = {},
): Table {
  const only = detailed ? undefined : "csv";
  const ifCalled = ({ dive }: ScoutedTaker, text: string) => (dive === "either" ? "" : text);
  const sides: (Column<ScoutedTaker> | false)[] = [
    {
      key: "foot",
      label: "Foot",
      text: ({ foot, bothFeet }) => (bothFeet ? "both" : (foot ?? "")),
    },
    { key: "kicks", only: "csv" },
    ...sideColumns(takers, detailed),
    { key: "dive", label: "Dive", text: ({ dive }) => diveWords(dive!) },
    {
      key: "pBetter",
      label: "Chance it is right",
      text: (taker) => ifCalled(taker, chanceOf(taker.pBetter!)),
      only,
    },
    { key: "pBest", only: "csv" },
    {
      key: "saves",
      label: "Extra saves per 100",
      value: ({ saves }) => saves?.mean,
      text: (taker) => ifCalled(taker, formatNumber(taker.saves!.mean, 1)),
      only,
    },
    { key: "predictable", only: "csv" },
  ];
  return tabulate<ScoutedTaker>(takers, [
    ...nameColumns(takers, "Taker"),
    recordColumn("Scored"),
    ...(takers.some(({ dive }) => dive) ? sides : []),
    { key: "taken", value: ({ career }) => career.taken, only: "csv" },
    { key: "scored", value: ({ career }) => career.scored, only: "csv" },
    ...estimateColumns(takers, "Scores next", detailed),
  ]);
}

export function keepersTable(
  keepers: readonly ScoutedKeeper[],
  { detailed = false }: ListSettings = {},
): Table {
  const figure = (key: keyof GoalsSaved, label: string, only?: "csv"): Column<ScoutedKeeper> => ({
    key,
    label,
    only,
    digits: 1,
    value: ({ goalsSaved }) => goalsSaved?.[key],
  });
  const dives: (Column<ScoutedKeeper> | false)[] = [
    ...sideColumns(keepers, detailed),
    { key: "shoot", label: "Right-footers shoot", text: ({ shoot }) => shotWords(shoot!) },
    {
      key: "shootLeftFoot",
      label: "Left-footers shoot",
      value: ({ against }) => against?.left.shoot,
      text: ({ against }) => shotWords(against!.left.shoot),
    },
  ];
  const hasDives = keepers.some(
    ({ kicks, trainingCounts }) => kicks + placedCount(trainingCounts) > 0,
  );
  return tabulate<ScoutedKeeper>(keepers, [
    ...nameColumns(keepers, "Keeper"),
    recordColumn("Conceded"),
    figure("faced", "Faced", "csv"),
    figure("conceded", "Conceded", "csv"),
    figure("expected", "Expected", detailed ? undefined : "csv"),
    figure("saved", "Goals saved"),
    figure("luck", "Margin of luck"),
    ...(hasDives ? dives : []),
    keepers.some(({ onTarget }) => onTarget) && {
      key: "goalsPrevented",
      label: "Goals prevented",
      digits: 1,
    },
    ...estimateColumns(keepers, "Concedes next", detailed),
  ]);
}

/** The chance of a goal for each shot and dive. */
export function gameTable({ goals }: Game): Table {
  const dives = {
    natural: "Keeper dives to natural side",
    centre: "Stays",
    other: "Dives to other side",
  };
  const sides = Object.keys(dives) as (keyof typeof dives)[];
  return tabulate(sides, [
    { key: "shot", label: "Goals from a shot to", value: (shot) => shot },
    ...sides.map(
      (dive): Column<typeof dive> => ({
        key: dive,
        label: dives[dive],
        value: (shot) => goals[shot][dive],
        text: (shot) => formatPercent(goals[shot][dive]),
      }),
    ),
  ]);
}
