// The keeper's card and our takers' aims, for the sheet and the terminal.
import { listed } from "@spotkick/core";
import { type Aim, type CardLine, opposite, type Side, type TieScouting } from "@spotkick/scouting";
import type { Section } from "../page/page.ts";
import { formatCount, formatNumber, type Table, tabulate } from "../table/table.ts";
import { cardSvgs } from "./card.ts";
import { chanceOf, placedCount } from "./wording.ts";

/**
 * The scouting during a match. `newKeeper` names their keeper, if that is no longer the one who was
 * scouted.
 */
export type CurrentScouting = TieScouting & { newKeeper?: string };

const BY_LOT = "drawn by lot";
const ownDive = (call: Side) => (call === "centre" ? "stay" : `your ${opposite(call)}`);
export const ownShot = (call: Side) => (call === "centre" ? "the centre" : `your ${call}`);

const nameOf = ({ player, status }: Aim | CardLine) =>
  status === "bench" ? `${player} (bench)` : player;

function whyDive({ drawn, byCoach, pBetter, ...line }: CardLine): string {
  if (drawn) return BY_LOT;
  if (byCoach) return "the coach's call";
  const kicks = [
    line.kicks > 0 && formatCount(line.kicks, "match kick"),
    placedCount(line.trainingCounts) > 0 && `${placedCount(line.trainingCounts)} in training`,
  ].filter(Boolean);
  return `${kicks.join(" and ") || "the kicking foot"}, ${chanceOf(pBetter)} sure`;
}

/** The keeper's card as a table. Left and right are the keeper's own. */
export function cardTable({ card }: TieScouting): Table {
  return tabulate(card, [
    card.some(({ number }) => number !== null) && { key: "number", label: "No." },
    { key: "player", label: "Taker", text: nameOf },
    { key: "call", label: "Keeper dives to", text: ({ call }) => ownDive(call) },
    { key: "secondCall", label: "2nd kick", text: ({ secondCall }) => ownDive(secondCall) },
    { key: "drawn", label: "Why", text: whyDive },
    card.some(({ note }) => note) && { key: "note", label: "Note" },
  ]);
}

/** A note such as "always goes left" may stand beside a call to dive right, so say why. */
export function uncountedNotes({ card }: TieScouting): string {
  const noted = card.filter(({ note, byCoach }) => note && !byCoach).map(({ player }) => player);
  if (noted.length === 0) return "";
  return `Your notes on ${listed(noted, 3)} are only printed, and do not change the dives. To choose a dive yourself, fill in keeper_goes in their list ("Our keeper goes" in the app).`;
}

/** The calls for their likely five in one sentence. It is empty against an unknown side. */
export function callsSentence({ card }: TieScouting): string {
  const five = card.filter(({ likelyFive }) => likelyFive);
  if (five.length === 0) return "";
  const calls = five.map(({ call }) => (call === "centre" ? "stay" : opposite(call)));
  const reasoned = five.filter(({ drawn }) => !drawn).map(({ player }) => player);
  const except = reasoned.length > 0 ? `, except against ${listed(reasoned)}` : "";
  const why =
    reasoned.length < five.length ? ` We know no habits, so these are ${BY_LOT}${except}.` : "";
  return `Our keeper's dives against them, in that order (the keeper's own left and right): ${calls.join(", ")}.${why}`;
}

function aimsTable({ aims, theirKeeper }: TieScouting): Table {
  const dives = [
    theirKeeper?.kicks && formatCount(theirKeeper.kicks, "dive"),
    placedCount(theirKeeper?.trainingCounts) &&
      `${placedCount(theirKeeper?.trainingCounts)} in training`,
  ].filter(Boolean);
  const why = ({ drawn, gains }: Aim) =>
    drawn
      ? BY_LOT
      : `their keeper's ${dives.join(" and ")}: ${formatNumber(gains, 0)} more goals in 100`;
  const inOrder = aims.toSorted(
    (a, b) => (a.place ?? Number.MAX_VALUE) - (b.place ?? Number.MAX_VALUE),
  );
  return tabulate(inOrder, [
    { key: "player", label: "Taker", text: nameOf },
    { key: "call", label: "Shoot to", text: ({ call }) => ownShot(call) },
    { key: "secondCall", label: "2nd kick", text: ({ secondCall }) => ownShot(secondCall) },
    aims.some(({ drawn }) => !drawn) && { key: "drawn", label: "Why", text: why },
  ]);
}

function aimsIntroduction({ aims, theirKeeper, newKeeper }: CurrentScouting): string {
  const keeper = newKeeper ?? theirKeeper?.player ?? "their keeper";
  if (aims.some(({ drawn }) => !drawn)) return `${keeper} has a habit that our takers can use.`;
  return `We know of no diving habit of ${keeper}. A keeper cannot guess a random choice, so a side has been drawn by lot for each taker who wants one.`;
}

/** Says where our takers should shoot, and which of them have become predictable. */
export function aimSections(tie: CurrentScouting): (string | Table)[] {
  const warnings = tie.aims.flatMap(({ player, readAs, counts, kicks }) =>
    readAs
      ? `${player} has become predictable: ${counts[readAs.side]} of ${formatCount(kicks, "match kick")} went to the ${readAs.side === "centre" ? "centre" : `taker's ${readAs.side}`}. A keeper who knows this saves ${formatNumber(readAs.saves, 0)} more kicks in 100, so ${player} should vary the side.`
      : [],
  );
  return [aimsIntroduction(tie), aimsTable(tie), ...warnings];
}

/** The part of a match sheet with the card. It needs `SCOUTING_STYLES`, and prints on its own page. */
export function tieSection(tie: CurrentScouting, teams: { them: string }): Section {
  return {
    heading: "The keeper's card",
    blocks: [
      ...cardSvgs(tie, teams.them).map((svg) => ({ svg })),
      "Print at 100%, cut out and tape to the bottle. Where we know no habit, the best a keeper can do is to choose at random, so those calls were drawn by lot. The small arrow is for a taker who kicks a second time. Do not show the dive early.",
      uncountedNotes(tie),
      { subheading: "Our takers" },
      ...aimSections(tie),
    ],
  };
}
