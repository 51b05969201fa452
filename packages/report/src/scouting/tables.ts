import {
  type Aim,
  type Estimate,
  type Game,
  type PlacedKick,
  type Scouting,
  SIDES,
  type Side,
  type TakerProfile,
  type TieScouting,
} from "@spotkick/scouting";
import {
  type Column,
  cellOf,
  formatNumber,
  formatPercent,
  type Table,
  tabulate,
} from "../table/table.ts";
import { keeperCall } from "./card.ts";
import { chanceOf, diveWords, shareOf, shotWords } from "./wording.ts";

type Keeper = Scouting["keepers"][number];

const capital = (word: string) => word[0]!.toUpperCase() + word.slice(1);
const countsOf = (counts: Record<Side, number> | null) =>
  counts ? SIDES.map((side) => counts[side]).join("-") : "";

function shareColumns<Row extends Record<Side, Estimate>>(): Column<Row>[] {
  return SIDES.flatMap((side): Column<Row>[] => [
    {
      key: side,
      label: capital(side),
      value: (row) => row[side].mean,
      text: (row) => shareOf(row[side]),
    },
    { key: `${side}Lower`, value: (row) => row[side].lower, only: "csv" },
    { key: `${side}Upper`, value: (row) => row[side].upper, only: "csv" },
  ]);
}

const idColumn = <Row extends { player: string }>(rows: readonly Row[]): Column<Row> => ({
  key: "id",
  label: "Id",
  only: new Set(rows.map(({ player }) => player)).size < rows.length ? undefined : "csv",
});

const ifCalled = (dive: string, text: string) => (dive === "either" ? "" : text);

const VERDICT: Column<TakerProfile>[] = [
  { key: "pBetter", label: "Sure", text: ({ dive, pBetter }) => ifCalled(dive, chanceOf(pBetter)) },
  { key: "pBest", only: "csv" },
  {
    key: "saves",
    label: "Saves per 100",
    value: ({ saves }) => saves.mean,
    text: ({ dive, saves }) => ifCalled(dive, formatNumber(saves.mean, 1)),
  },
];

const FOOT: Column<TakerProfile> = {
  key: "foot",
  label: "Foot",
  text: ({ foot, bothFeet }) => (bothFeet ? "both" : (foot ?? "")),
};

const RECORD: Column<{ counts: Record<Side, number> }> = {
  key: "counts",
  label: "L-C-R",
  value: ({ counts }) => counts.left,
  text: ({ counts }) => countsOf(counts),
  only: "people",
};

const trainingColumn = (rows: readonly TakerProfile[]): Column<TakerProfile> | false =>
  rows.some(({ trainingCounts }) => trainingCounts) && {
    key: "training",
    label: "In training",
    text: ({ trainingCounts }) => countsOf(trainingCounts),
    only: "people",
  };

export function takersTable(takers: readonly TakerProfile[]): Table {
  return tabulate<TakerProfile>(takers, [
    idColumn(takers),
    { key: "player", label: "Taker" },
    FOOT,
    { key: "kicks", only: "csv" },
    RECORD,
    trainingColumn(takers),
    ...shareColumns<TakerProfile>(),
    { key: "dive", label: "Dive", text: ({ dive }) => diveWords(dive) },
    ...VERDICT,
    { key: "predictable", only: "csv" },
  ]);
}

export function keepersTable(keepers: readonly Keeper[]): Table {
  const hasDives = keepers.some(({ kicks }) => kicks > 0);
  const dives: Column<Keeper>[] = [
    RECORD,
    ...shareColumns<Keeper>(),
    { key: "shoot", label: "Right-footers shoot", text: ({ shoot }) => shotWords(shoot) },
    {
      key: "shootLeftFoot",
      label: "Left-footers shoot",
      value: ({ against }) => against.left.shoot,
      text: ({ against }) => shotWords(against.left.shoot),
    },
  ];
  const figure = (
    key: "faced" | "conceded" | "expected" | "saved" | "luck",
    label: string,
    digits = 1,
  ): Column<Keeper> => ({
    key,
    label,
    digits,
    value: ({ goalsSaved }) => goalsSaved?.[key],
  });
  return tabulate(keepers, [
    idColumn(keepers),
    { key: "player", label: "Keeper" },
    figure("faced", "Faced", 0),
    figure("conceded", "Conceded", 0),
    figure("expected", "Expected"),
    figure("saved", "Goals saved"),
    figure("luck", "Luck ±"),
    ...(hasDives ? dives : []),
  ]);
}

/** The chance of a goal for each shot and dive. */
export function gameTable({ goals }: Game): Table {
  const dives = { natural: "Keeper goes natural", centre: "Stays", other: "Goes other" };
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

/** The card as text. Its sides are the keeper's. */
export function cardTable({ card }: TieScouting): Table {
  return tabulate<TieScouting["card"][number]>(card, [
    card.some(({ number }) => number !== null) && { key: "number", label: "No." },
    {
      key: "player",
      label: "Taker",
      text: ({ player, status }) => (status === "bench" ? `${player} (bench)` : player),
    },
    FOOT,
    { key: "kicks", label: "Kicks" },
    card.some(({ trainingCounts }) => trainingCounts) && {
      key: "training",
      label: "In training",
      value: ({ trainingCounts: counts }) => counts && counts.left + counts.centre + counts.right,
    },
    {
      key: "dive",
      label: "Dive (keeper's view)",
      text: ({ dive }) =>
        SIDES.includes(dive as Side) && dive !== "centre"
          ? `your ${keeperCall(dive)}`
          : diveWords(dive),
    },
    ...VERDICT,
  ]);
}

export function aimsTable(aims: readonly Aim[]): Table {
  return tabulate<Aim>(aims, [
    { key: "player", label: "Taker" },
    FOOT,
    RECORD,
    trainingColumn(aims),
    {
      key: "shoot",
      label: "Shoot",
      text: ({ shoot, readAs }) => (readAs && shoot === "either" ? "vary it" : shotWords(shoot)),
    },
    {
      key: "pShoot",
      label: "Best",
      text: ({ shoot, pShoot }) => ifCalled(shoot, chanceOf(pShoot)),
    },
    {
      key: "gains",
      label: "Adds per 100",
      text: ({ shoot, gains }) => ifCalled(shoot, formatNumber(gains, 1)),
    },
  ]);
}

/** A player's kicks. A column that is blank throughout is left out. */
export function recordTable(record: readonly PlacedKick[], role: "taker" | "keeper"): Table {
  const columns: Column<PlacedKick>[] = [
    { key: "date", label: "Date", value: ({ date, season }) => date ?? season?.toString() },
    ...(role === "taker"
      ? [
          { key: "opponent", label: "Against" },
          { key: "keeper", label: "Keeper" },
        ]
      : [
          { key: "team", label: "Against" },
          { key: "taker", label: "Taker" },
        ]),
    { key: "shootout", label: "Shootout", value: ({ shootout }) => (shootout ? "yes" : null) },
    { key: "foot", label: "Foot" },
    { key: "side", label: "Side" },
    { key: "height", label: "Height" },
    { key: "dive", label: "Dive" },
    {
      key: "outcome",
      label: "Outcome",
      value: ({ outcome }) => (outcome === "failed" ? "no goal" : outcome),
    },
  ];
  return tabulate(
    record,
    columns.filter((column) => record.some((kick) => cellOf(column, kick))),
  );
}

/** A keeper's dives so far, and his next against each foot. */
export function divesTable({ counts, against }: Keeper): Table {
  return tabulate(SIDES, [
    { key: "side", label: "He goes to", text: (side) => shotWords(side) },
    { key: "dives", label: "So far", value: (side) => counts[side] },
    ...(["right", "left"] as const).map(
      (foot): Column<Side> => ({
        key: foot,
        label: `Against a ${foot}-footer`,
        value: (side) => against[foot][side].mean,
        text: (side) => shareOf(against[foot][side]),
      }),
    ),
  ]);
}
