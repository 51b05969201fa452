import { SpotkickError } from "@spotkick/core";
import { type Estimate, HEIGHTS, type PlacedKick, type Scouting, SIDES } from "@spotkick/scouting";
import type { Blocks, Page, Section } from "../page/page.ts";
import { formatCount, formatNumber, formatPercent, tabulate } from "../table/table.ts";
import { goalSvg } from "./goal.ts";
import { SCOUTING_STYLES } from "./styles.ts";
import { gameTable, keepersTable, recordTable, takersTable } from "./tables.ts";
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
/** Without dates, a long list says no more than the goal does. */
const MOST_ROWS = { dated: 100, undated: 10 };

function recordBlocks(record: readonly PlacedKick[], role: "taker" | "keeper"): Blocks {
  return [false, true].map((training) => {
    const kicks = record.filter((kick) => kick.training === training);
    const goals = kicks.filter(({ outcome }) => outcome === "goal").length;
    const isDated = kicks.some(({ season }) => season !== null);
    const most = MOST_ROWS[isDated ? "dated" : "undated"];
    const cut = kicks.length > most ? `. The ${isDated ? "latest" : "file's last"} ${most}` : "";
    const caption = `${training ? "In training" : "In matches"}: ${formatCount(goals, "goal")} from ${formatCount(kicks.length, "kick")}${cut}`;
    return kicks.length > 0 && { ...recordTable(kicks.slice(0, most), role), caption };
  });
}

const heightsOf = (heights: Record<string, Estimate>) =>
  `Height: ${HEIGHTS.map((height) => `${height} ${shareOf(heights[height]!)}`).join(", ")}.`;

function takerSection(taker: Scouting["takers"][number], { level, league }: Scouting): Section {
  const { player, number, foot, record, heights, counts, choices, readAs } = taker;
  const interval = `${formatNumber(100 * level)}% intervals`;
  const table = tabulate(SIDES, [
    { key: "side", label: "Taker's side", text: (side) => side },
    { key: "kicks", label: "His kicks", value: (side) => counts[side] },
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
    heading: `${number === null ? "" : `${number} `}${player}, ${foot ? `${foot} foot` : "foot unknown"}`,
    blocks: [
      { note: diveSentence(taker) },
      { svg: goalSvg(record, taker, `Where his next kick will go, with ${interval}.`) },
      !!heights && heightsOf(heights),
      !!readAs &&
        `He is predictable. From his match kicks alone, a keeper would choose: ${diveWords(readAs.side)}.`,
      table,
      "Few keepers stay, so the figures for the centre are the least sure, and it is advised only when it wins clearly.",
      ...recordBlocks(record, "taker"),
    ],
  };
}

function keeperSection(keeper: Scouting["keepers"][number], { level }: Scouting): Section {
  const { player, kicks, counts, against, goalsSaved, record } = keeper;
  const advice =
    kicks > 0
      ? `${shotSentence(against.right, "A right-footer")} ${shotSentence(against.left, "A left-footer")}`
      : "Shoot to either side: none of his dives is on record.";
  const heading = `The marks are the kicks that he faced. The shares are his dives against a right-footer, with ${formatNumber(100 * level)}% intervals.`;
  return {
    heading: `${player}, in goal`,
    blocks: [
      { note: advice },
      !!goalsSaved && goalsSavedSentence(goalsSaved),
      { svg: goalSvg(record, kicks > 0 ? keeper : undefined, heading) },
      kicks > 0 &&
        `He went to the taker's left ${formatCount(counts.left, "time")}, stayed ${formatCount(counts.centre, "time")} and went to the taker's right ${formatCount(counts.right, "time")}.`,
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
      `L-C-R counts a record's left, centre and right, and the brackets are ${formatNumber(100 * scouting.level)}% intervals. Best is the chance that the dive is the best of the three choices.`,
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
