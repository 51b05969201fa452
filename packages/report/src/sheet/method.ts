// How the plan was worked out, and the figures that a coach can do without.
import type { Assessment, Side } from "@spotkick/shootout";
import { formatNumber, type Table } from "../table/table.ts";
import { isUnknown } from "./advice.ts";
import { likelihood, percent, points, range } from "./numbers.ts";
import { MIDDLE_TIER, playerIn, recordWords } from "./records.ts";
import { substitutionTable, tossTable } from "./tables.ts";

const OTHERS_NAMED = 4;

export const GAINS =
  "Each gain is in percentage points of our chance of winning, and assumes that the changes above it are made.";

const THEIR_ORDER = {
  likely: "We expect the opponents to start with those who have taken the most penalties.",
  best: "We expect the opponents to kick in their best order.",
  listed: "We expect the opponents to kick in the order of their list.",
};

function explainOrders(plan: Assessment): string[] {
  const { pressure, opponentOrder, takers, addsExperience } = plan;
  return [
    addsExperience &&
      "Regular takers do a little better in shootouts, so each penalty scored in a match raises a player's figure relative to their team-mates. That is why players with no record have lower figures in a side with many regular takers.",
    takers.us.some(({ tier }) => tier) &&
      `A "first choice" has taken four or more match penalties, has scored at least 60% of them, and is rated at most one point below a team-mate with no record. A "last resort" is any other player with four or more who is rated below that team-mate. Everyone else is marked "${MIDDLE_TIER}".`,
    pressure.id === "none" &&
      "Who is in the first five matters. The order within the five hardly does, so let the players choose.",
    !isUnknown(plan) && THEIR_ORDER[opponentOrder],
  ].filter((paragraph) => paragraph !== false);
}

function ownList({ coach: { cost, mayKeep } }: Assessment): string {
  if (mayKeep)
    return "Kicking in the order of your own list would cost less than half a point of our chance.";
  const certainty =
    cost.pGain === null
      ? "That rests on your own figures."
      : `The plan's order is ${likelihood(cost)} likely to be the better one.`;
  return `Kicking in the order of your own list would cost ${formatNumber(100 * cost.mean, 1)} points of our chance. ${certainty}`;
}

function practice({ training }: Assessment): string {
  return `Practice: if the whole team scored one more kick in every 100, our chance would change by ${points(training.team)} points. If our keeper let in one fewer, it would change by ${points(training.keeper)}.`;
}

/**
 * Lists the substitutes who are not in the plan's changes, with what each would add as the only
 * change.
 */
function restOfBench({ substitutions, changes }: Assessment): string {
  const best = substitutions.filter(
    ({ on }, index) =>
      substitutions.findIndex((other) => other.on === on) === index &&
      !changes.some((change) => change.on === on),
  );
  if (best.length === 0) return "";
  const shown = best
    .slice(0, OTHERS_NAMED)
    .map((change) => `${playerIn(change, "on")} ${points(change.gain.mean)}`);
  const more = best.length > OTHERS_NAMED ? `, and ${best.length - OTHERS_NAMED} more` : "";
  return `Points that each other substitute would add to our chance, as the only change: ${shown.join(", ")}${more}.`;
}

function keeperNote({ keepers }: Assessment, side: Side): string | false {
  const keeper = keepers[side];
  if (!keeper) return false;
  const basis = keeper.standsIn ? "standing in" : recordWords(keeper, true);
  return `${side === "us" ? "Our" : "Their"} keeper is ${keeper.player} (${basis}).`;
}

function figures(plan: Assessment): string {
  const takers = [...plan.takers.us, ...plan.takers.them];
  return [
    `"Scores" is the chance of a goal against the other side's keeper.`,
    keeperNote(plan, "us"),
    keeperNote(plan, "them"),
    takers.some(range) && `A range holds the true figure 19 times in 20.`,
    plan.newcomers.length > 0 &&
      `A player with no record is assumed to score ${percent(plan.newcomerRate)} against a typical keeper, before any allowance for experience or divisions.`,
    takers.some(({ source }) => source === "own") &&
      'The record "given" means that you typed the rate in the squad list. Such rates are taken as exact, so the ranges are narrower than they should be.',
    !plan.seesShootouts &&
      takers.some(({ source }) => source === "model") &&
      "The figures treat shootout kicks like penalties in play, so they may be a little high: fewer kicks are scored in shootouts.",
    "Fatigue and injury are not in the numbers.",
  ]
    .filter(Boolean)
    .join(" ");
}

const TOSS =
  "Large studies find that kicking first makes no difference, and a smaller one finds that it helps. None finds that it hurts.";

/** Explains how the plan was worked out, as paragraphs and tables for the terminal or the sheet. */
export function howWorkedOut(plan: Assessment): (string | Table)[] {
  return [
    ...explainOrders(plan),
    ownList(plan),
    ...(plan.changes.length > 0
      ? [`Changes before the whistle. ${GAINS}`, substitutionTable(plan.changes, plan)]
      : []),
    restOfBench(plan),
    ...(plan.first === "toss" ? [TOSS, tossTable(plan)] : []),
    practice(plan),
    figures(plan),
  ].filter(Boolean);
}
