// The plan as the sheet shows it. Live mode draws these again when the line-ups change.
import type { Assessment, Side } from "@spotkick/shootout";
import type { Block, Blocks } from "../page/blocks.ts";
import {
  bestChange,
  guessedFive,
  inBrackets,
  isUnknown,
  orderAdvice,
  theirFive,
  tieNotes,
  UNKNOWN_SIDE,
  whoStarts,
} from "./advice.ts";
import { GAINS, howWorkedOut } from "./method.ts";
import { percent, range } from "./numbers.ts";
import { orderTable, ourOrderTable, substitutionTable } from "./tables.ts";

/**
 * Kicking second is advised only if it gains at least this much, because kicking first may help.
 */
const CLEAR_EDGE = 0.01;

function tossChoice({ toss }: Assessment) {
  const { first, second } = toss.at(-1)!;
  const label = "If we win the toss";
  return second.mean - first.mean >= CLEAR_EDGE
    ? { label, value: "Kick second", detail: "If pressure is as you assumed" }
    : { label, value: "Kick first", detail: "It may help, and does no harm" };
}

function headlines(plan: Assessment): Block {
  const change = bestChange(plan);
  const stats = [
    {
      label: `Our chance of winning ${whoStarts(plan)}`,
      value: percent(plan.win.mean),
      detail: range(plan.win) ? `Could be ${range(plan.win)}` : "From the rates that you gave",
    },
    change && {
      label: "Best change before the whistle",
      value: change.on ? `${change.on} on` : "None",
      detail: change.reason,
    },
    plan.first === "toss" && tossChoice(plan),
  ];
  return { stats: stats.filter((stat) => !!stat) };
}

/** The headlines, the orders, the changes, and the notes with the method. */
export function planSections(
  plan: Assessment,
  teams: Record<Side, string>,
  warnings: readonly string[],
): Blocks[] {
  const ours = [
    { subheading: `Our order${inBrackets(teams.us)}` },
    ourOrderTable(plan),
    orderAdvice(plan),
  ];
  const theirs = isUnknown(plan)
    ? [{ subheading: teams.them }, UNKNOWN_SIDE]
    : [
        { subheading: `Their ${theirFive(plan)} in bold${inBrackets(teams.them)}` },
        orderTable(plan, "them"),
        guessedFive(plan),
      ];
  const advised = plan.changes.filter((change) => change.advised);
  const notes = [...tieNotes(plan), ...warnings];
  return [
    [headlines(plan)],
    [{ beside: [ours, theirs] }],
    advised.length > 1
      ? [{ subheading: "Changes before the whistle" }, substitutionTable(advised, plan), GAINS]
      : [],
    [
      notes.length > 0 && { list: notes },
      { folded: "How this was worked out", blocks: howWorkedOut(plan) },
    ],
  ];
}
