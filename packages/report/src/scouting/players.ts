// The page of one taker, and of one keeper.
import {
  type Career,
  type Estimate,
  FEET,
  HEIGHTS,
  type KeeperProfile,
  type ScoutedKeeper,
  type ScoutedTaker,
  type Scouting,
  SIDES,
  type Side,
  type TakerProfile,
} from "@spotkick/scouting";
import type { Block, Blocks, Section } from "../page/page.ts";
import { type Column, formatNumber, formatPercent, tabulate } from "../table/table.ts";
import { goalSvg } from "./goal.ts";
import { recordBlocks } from "./record.ts";
import { seasonsSvg, seasonsTable } from "./seasons.ts";
import {
  diveSentence,
  diveWords,
  goalsPreventedSentence,
  goalsSavedSentence,
  placedCount,
  rangeOf,
  shareOf,
  shotSentence,
  shotWords,
  trendSentence,
} from "./wording.ts";

function headlines({ career, estimate }: Career, { typical }: Scouting, inGoal: boolean): Block {
  const { scored, taken, saved, missed } = career;
  const stats = [
    taken > 0 && {
      label: `${inGoal ? "Conceded" : "Scored"} in matches`,
      value: `${scored} of ${taken}`,
      detail: saved === null ? undefined : `${saved} saved, ${missed} missed`,
    },
    estimate && {
      label: inGoal ? "Chance of conceding the next" : "Chance of scoring the next",
      value: formatPercent(estimate.mean),
      detail: `Could be ${rangeOf(estimate)}. Typical is ${formatPercent(typical!)}`,
    },
  ];
  return { stats: stats.filter((stat) => !!stat) };
}

function careerBlocks(player: Career & { player: string }, inGoal: boolean): Blocks {
  const { seasons, trend } = player;
  const svg = seasonsSvg(seasons);
  return [
    seasons.length > 0 && trendSentence(player.player, trend, inGoal),
    !!svg && { svg },
    seasons.length > 0 && seasonsTable(seasons, inGoal),
  ];
}

/**
 * A height with a smaller share than this is taken to be missing from the source. Sofascore, for
 * example, has no "mid".
 */
const UNRECORDED = 0.025;

const heightsOf = (heights: Record<string, Estimate>) =>
  `Likely height of the next kick: ${HEIGHTS.filter((height) => heights[height]!.upper > UNRECORDED)
    .map((height) => `${height} ${shareOf(heights[height]!)}`)
    .join(", ")}.`;

const percentColumn = (label: string, share: (side: Side) => number): Column<Side> => ({
  key: label,
  value: share,
  text: (side) => formatPercent(share(side)),
});

function countColumns({ counts, trainingCounts }: TakerProfile | KeeperProfile) {
  const columns: (Column<Side> | false)[] = [
    { key: "In matches", value: (side) => counts[side] },
    !!trainingCounts && { key: "In training", value: (side) => trainingCounts[side] },
  ];
  return columns;
}

function shotBlocks(taker: TakerProfile & Career, { level, league }: Scouting): Blocks {
  const { player, foot, record, heights, readAs } = taker;
  const caption = `The marks are match kicks. The percentages say where the next kick may go, with ${formatNumber(100 * level)}% ranges.`;
  return [
    { subheading: "Where the kicks go" },
    { note: diveSentence(taker) },
    { svg: goalSvg(record, taker, caption) },
    !!heights && record.some(({ height }) => height) && heightsOf(heights),
    !!readAs &&
      `${player} is predictable. A keeper who had studied these match kicks would choose: ${diveWords(readAs.side)}.`,
    tabulate(SIDES, [
      { key: "Side", text: (side) => side },
      ...countColumns(taker),
      !!foot && percentColumn(`All ${foot}-footers`, (side) => league![foot][side]),
    ]),
  ];
}

export function takerSection(taker: ScoutedTaker, scouting: Scouting): Section {
  const { player, number, foot, bothFeet, record } = taker;
  const feet = bothFeet ? "uses both feet" : foot && `${foot}-footed`;
  return {
    heading: `${number === null ? "" : `No. ${number} `}${player}${feet ? `, ${feet}` : ""}`,
    blocks: [
      headlines(taker, scouting, false),
      ...careerBlocks(taker, false),
      ...(taker.dive && record.some(({ side }) => side) ? shotBlocks(taker, scouting) : []),
      ...recordBlocks(record, "taker"),
    ],
  };
}

function diveBlocks(keeper: KeeperProfile): Blocks {
  const { against, kicks, trainingCounts } = keeper;
  if (kicks + placedCount(trainingCounts) === 0) return [];
  const next = FEET.map((foot) => ({
    ...percentColumn(`Against a ${foot}-footer`, (side) => against[foot][side].mean),
    text: (side: Side) => shareOf(against[foot][side]),
  }));
  return [
    { subheading: "Dives" },
    { note: FEET.map((foot) => shotSentence(against[foot], `A ${foot}-footer`)).join(" ") },
    tabulate(SIDES, [{ key: "Goes to", text: shotWords }, ...countColumns(keeper), ...next]),
  ];
}

export function keeperSection(keeper: ScoutedKeeper, scouting: Scouting): Section {
  const { player, goalsSaved, onTarget, record } = keeper;
  const isPlaced = record.some(({ side, training }) => side && !training);
  return {
    heading: `${player}, in goal`,
    blocks: [
      headlines(keeper, scouting, true),
      !!goalsSaved && goalsSavedSentence(goalsSaved, player),
      !!onTarget && goalsPreventedSentence(onTarget),
      ...careerBlocks(keeper, true),
      ...(keeper.against ? diveBlocks(keeper) : []),
      isPlaced && {
        svg: goalSvg(
          record,
          undefined,
          "The marks show where the ball went, not where the keeper dived.",
        ),
      },
      ...recordBlocks(record, "keeper"),
    ],
  };
}
