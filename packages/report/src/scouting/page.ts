import { SpotkickError } from "@spotkick/core";
import { type Estimate, HEIGHTS, type PlacedKick, type Scouting, SIDES } from "@spotkick/scouting";
import type { Blocks, Page, Section } from "../page/page.ts";
import { formatCount, formatNumber, formatPercent, tabulate } from "../table/table.ts";
import { footWords } from "./card.ts";
import { goalSvg } from "./goal.ts";
import { SCOUTING_STYLES } from "./styles.ts";
import { divesTable, gameTable, keepersTable, recordTable, takersTable } from "./tables.ts";
import {
  chanceOf,
  describeGame,
  describeLeague,
  diveSentence,
  diveWords,
  goalsSavedSentence,
  shareOf,
  shotSentence,
} from "./wording.ts";

const MOST_PLAYERS = 2000;
/** In training or without dates, a long list says no more than the goal does. */
const MOST_ROWS = { dated: 100, undated: 10 };

function recordBlocks(record: readonly PlacedKick[], role: "taker" | "keeper"): Blocks {
  return [false, true].map((training) => {
    const kicks = record.filter((kick) => kick.training === training);
    const goals = kicks.filter(({ outcome }) => outcome === "goal").length;
    const isDated = kicks.some(({ season }) => season !== null);
    const most = MOST_ROWS[isDated && !training ? "dated" : "undated"];
    const cut = kicks.length > most ? `. The ${isDated ? "latest" : "file's last"} ${most}` : "";
    const caption = `${training ? "In training" : "In matches"}: ${formatCount(goals, "goal")} from ${formatCount(kicks.length, "kick")}${cut}`;
    return kicks.length > 0 && { ...recordTable(kicks.slice(0, most), role), caption };
  });
}

/** A height this rare is one that the source does not record, as Sofascore has no mid. */
const UNRECORDED = 0.025;

const heightsOf = (heights: Record<string, Estimate>) =>
  `Height: ${HEIGHTS.filter((height) => heights[height]!.upper > UNRECORDED)
    .map((height) => `${height} ${shareOf(heights[height]!)}`)
    .join(", ")}.`;

function takerSection(taker: Scouting["takers"][number], { level, league }: Scouting): Section {
  const { player, number, foot, record, heights, counts, trainingCounts, choices, readAs } = taker;
  const interval = `${formatNumber(100 * level)}% intervals`;
  const table = tabulate(SIDES, [
    { key: "side", label: "Taker's side", text: (side) => side },
    { key: "kicks", label: "In matches", value: (side) => counts[side] },
    !!trainingCounts && {
      key: "training",
      label: "In training",
      value: (side) => trainingCounts[side],
    },
    !!foot && {
      key: "usual",
      label: `All ${foot}-footers`,
      value: () => 0,
      text: (side) => formatPercent(league[foot][side]),
    },
    {
      key: "goal",
      label: "Goal if the keeper goes there",
      value: () => 0,
      text: (side) => formatPercent(choices[side].goal),
    },
    {
      key: "pBest",
      label: "Chance that it is the best dive",
      value: () => 0,
      text: (side) => chanceOf(choices[side].pBest),
    },
  ]);
  return {
    heading: `${number === null ? "" : `${number} `}${player}, ${footWords(taker)}`,
    blocks: [
      { note: diveSentence(taker) },
      {
        svg: goalSvg(
          record,
          taker,
          `The marks are his match kicks. The shares are for his next, with ${interval}.`,
        ),
      },
      !!heights && heightsOf(heights),
      !!readAs &&
        `He is predictable. From his match kicks alone, a keeper would choose: ${diveWords(readAs.side)}.`,
      table,
      "The figures for staying rest on very few kicks, so they may lead here by luck. Staying is advised only when it is 85% likely to beat each dive.",
      ...recordBlocks(record, "taker"),
    ],
  };
}

function keeperSection(keeper: Scouting["keepers"][number], { level }: Scouting): Section {
  const { player, kicks, against, goalsSaved, record } = keeper;
  const advice =
    kicks > 0
      ? `${shotSentence(against.right, "A right-footer")} ${shotSentence(against.left, "A left-footer")}`
      : "Shoot to either side: none of his dives is on record.";
  return {
    heading: `${player}, in goal`,
    blocks: [
      { note: advice },
      !!goalsSaved && goalsSavedSentence(goalsSaved),
      kicks > 0 && {
        ...divesTable(keeper),
        caption: `His dives, with ${formatNumber(100 * level)}% intervals`,
      },
      {
        svg: goalSvg(
          record,
          undefined,
          "The marks are the kicks that he faced, and not his dives.",
        ),
      },
      ...recordBlocks(record, "keeper"),
    ],
  };
}

/** A page for each player, for an analyst. `basis` says where the kicks come from. Draw it with `toPage`. */
export function scoutingPage(
  scouting: Scouting,
  { title, basis }: { title?: string; basis?: string } = {},
): Page {
  const { takers, keepers, game } = scouting;
  const count = takers.length + keepers.length;
  if (count > MOST_PLAYERS) {
    throw new SpotkickError(
      "limit",
      `A report holds up to ${MOST_PLAYERS} players, not ${count}. Choose a team or some players.`,
    );
  }
  const method = [describeLeague(scouting), describeGame(game)];
  const summary: Section = {
    blocks: [
      takers.length > 0 && takersTable(takers),
      keepers.length > 0 && keepersTable(keepers),
      `L-C-R counts a record's left, centre and right, and the brackets are ${formatNumber(100 * scouting.level)}% intervals. Sure is the chance that the dive beats the one to the other side.`,
      ...method,
      gameTable(game),
    ],
  };
  return {
    title: title ? `Penalty scouting: ${title}` : "Penalty scouting",
    subtitle: [
      basis,
      "Left and right are as the taker sees them, unless they are called the keeper's.",
    ]
      .filter(Boolean)
      .join(" "),
    contents: count > 2,
    sections: [
      count > 1 && summary,
      ...takers.map((taker) => takerSection(taker, scouting)),
      ...keepers.map((keeper) => keeperSection(keeper, scouting)),
    ],
    footer: count > 1 ? undefined : method.join(" "),
    styles: `${SCOUTING_STYLES}
@page { size: A4; margin: 14mm; }
#section-1:not(:has(.goal)) table { font-size: 0.8rem; }
#section-1:not(:has(.goal)) :is(th, td) { padding-inline: 0.35rem; }
#section-1:not(:has(.goal)) th { white-space: nowrap; }
#section-1:not(:has(.goal)) .table { break-inside: auto; }`,
  };
}
