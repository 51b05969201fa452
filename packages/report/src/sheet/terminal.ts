// The plan as paragraphs and tables: first the answer, and then the details for whoever asks.

import { type Assessment, FIRST_FIVE } from "@spotkick/shootout";
import { callsSentence, uncountedNotes } from "../scouting/tie.ts";
import type { Table } from "../table/table.ts";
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
import { howWorkedOut } from "./method.ts";
import { percent, range } from "./numbers.ts";
import { withRecord } from "./records.ts";
import type { SheetSettings } from "./sheet.ts";
import { orderTable, ourOrderTable } from "./tables.ts";

type Parts = (string | Table)[];

interface AnswerSettings extends Pick<SheetSettings, "teams" | "basis" | "scouting"> {
  /** Shows the range of each taker's chance. */
  ranges?: boolean;
}

function opponents(plan: Assessment, team: string): string {
  if (isUnknown(plan)) return UNKNOWN_SIDE;
  const five = orderTable(plan, "them").rows.filter(({ place }) => place <= FIRST_FIVE);
  const names = five.map((taker) =>
    taker.source === "newcomer" && !taker.trainingRecord ? taker.player : withRecord(taker),
  );
  const unnamed = Math.min(FIRST_FIVE, plan.order.length) - five.length;
  if (unnamed > 0) names.push(`and ${unnamed} not in their list`);
  return `Their ${theirFive(plan)}${inBrackets(team)}: ${names.join(", ")}. ${guessedFive(plan)}`.trim();
}

/** The chance, our order, their likely five, the best change and the notes on this tie. */
export function planAnswer(
  plan: Assessment,
  { teams, basis, scouting, ranges }: AnswerSettings,
): Parts {
  const interval = range(plan.win) && `, and could be ${range(plan.win)}`;
  const change = bestChange(plan);
  return [
    `Our chance of winning ${whoStarts(plan)} is ${percent(plan.win.mean)}${interval}. ${basis}`,
    `Our order${inBrackets(teams.us)}:`,
    ourOrderTable(plan, { ranges }),
    orderAdvice(plan),
    opponents(plan, teams.them),
    scouting ? `${callsSentence(scouting)} ${uncountedNotes(scouting)}`.trim() : "",
    change ? `${change.on ? "Best change: " : ""}${change.reason}` : "",
    ...tieNotes(plan),
  ].filter(Boolean);
}

export function planDetails(plan: Assessment): Parts {
  return [
    ...(isUnknown(plan) ? [] : ["Their order:", orderTable(plan, "them", { ranges: true })]),
    ...howWorkedOut(plan),
  ];
}
