// The plan as paragraphs and tables: first the answer, and then the details for whoever asks.
import type { TieScouting } from "@spotkick/scouting";
import { type Assessment, FIRST_FIVE, type Side } from "@spotkick/shootout";
import { callsSentence } from "../scouting/tie.ts";
import type { Table } from "../table/table.ts";
import {
  bestChange,
  guessedFive,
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
import { orderTable } from "./tables.ts";

type Parts = (string | Table)[];

function opponents(plan: Assessment, team: string | undefined): string {
  if (isUnknown(plan)) return UNKNOWN_SIDE;
  const five = orderTable(plan, "them").rows.filter(({ place }) => place <= FIRST_FIVE);
  const names = five.map((taker) =>
    taker.source === "newcomer" && !taker.trainingRecord ? taker.player : withRecord(taker),
  );
  return `Their ${theirFive(plan)}${team ? ` (${team})` : ""}: ${names.join(", ")}. ${guessedFive(plan)}`.trim();
}

/** The chance, our order, their likely five, the best change and the notes on this tie. */
export function planAnswer(
  plan: Assessment,
  teams: Partial<Record<Side, string>>,
  basis: string,
  scouting?: TieScouting,
): Parts {
  const doubt = range(plan.win) && `, and could be ${range(plan.win)}`;
  const change = bestChange(plan);
  return [
    `Our chance ${whoStarts(plan)} is ${percent(plan.win.mean)}${doubt}. ${basis}`,
    `Our order${teams.us ? ` (${teams.us})` : ""}:`,
    orderTable(plan, "us"),
    orderAdvice(plan),
    opponents(plan, teams.them),
    scouting ? callsSentence(scouting) : "",
    change ? `${change.on ? "Best change: " : ""}${change.reason}` : "",
    ...tieNotes(plan),
  ].filter(Boolean);
}

export function planDetails(plan: Assessment): Parts {
  return [
    "Our order, with ranges:",
    orderTable(plan, "us", { ranges: true }),
    ...(isUnknown(plan) ? [] : ["Their order:", orderTable(plan, "them", { ranges: true })]),
    ...howWorkedOut(plan),
  ];
}
