import { nameKey, type ShootoutResult } from "@spotkick/core";
import { CellProblem } from "../cells/problem.ts";
import type { Speller } from "../cells/spellings.ts";
import { isBlank, readLabel, readName } from "../cells/text.ts";
import type { ReadOptions } from "../source.ts";
import type { Frame } from "../table/frame.ts";
import type { Layout } from "../table/layout.ts";
import { resultOf, sideOf, TOTAL_ROW } from "../vocabulary/cells.ts";
import { RESULTS_HEADERS } from "../vocabulary/headers.ts";
import { quoted } from "../wording.ts";
import { readDates } from "./kicks.ts";

export const RESULTS: Layout<keyof typeof RESULTS_HEADERS> = {
  name: "shootout results",
  headers: RESULTS_HEADERS,
  needs: [
    [
      ["home_team", "away_team", "winner"],
      ["team", "outcome"],
    ],
  ],
};

function teamAt(frame: Frame, field: string, row: number): string {
  const team = readName(frame.text(field, row));
  if (team) return team;
  throw frame.error(row, `the row has no ${field}. Enter it, or remove the row.`);
}

function bothSides(frame: Frame, row: number): ShootoutResult[] {
  const [home, away] = [teamAt(frame, "home_team", row), teamAt(frame, "away_team", row)];
  const winner = teamAt(frame, "winner", row);
  const is = (team: string) => nameKey(team) === nameKey(winner);
  const side = is(home) ? "home" : is(away) ? "away" : sideOf(winner);
  if (!side) {
    throw frame.error(
      row,
      `the winner, ${quoted(winner)}, is neither ${quoted(home)} nor ${quoted(away)}. Spell it as one of them.`,
    );
  }
  return [
    { team: home, opponent: away, won: side === "home" },
    { team: away, opponent: home, won: side === "away" },
  ];
}

function readWon(text: string): number {
  const result = resultOf(text);
  if (result) return Number(result === "won");
  throw new CellProblem("is not the outcome of a shootout. Write won or lost.");
}

/** Each row's results: two where it names the home and away teams, and otherwise one. */
export function readResultRows(
  frame: Frame,
  options: ReadOptions,
  spell: Speller,
): ShootoutResult[][] {
  const { home_team, away_team, winner, outcome } = frame.fields;
  const isPair = home_team && away_team && winner;
  for (const column of [home_team, frame.fields.team, frame.fields.date]) {
    if (column) frame.leaveOutCells("of totals", column, (text) => TOTAL_ROW.test(text));
  }
  frame.leaveOutCells(`with no ${isPair ? "winner" : "outcome"}`, isPair || outcome!, isBlank);
  const dates = readDates(frame, options);
  const won = isPair ? undefined : frame.numbers("outcome", readWon);
  return Array.from({ length: frame.length }, (_, row) => {
    const opponent = readName(frame.text("opponent", row));
    const category = readLabel(frame.text("category", row));
    const sides = won
      ? [{ team: teamAt(frame, "team", row), won: won[row] === 1, opponent }]
      : bothSides(frame, row);
    const date = dates && !Number.isNaN(dates[row]) && { date: dates[row]! };
    return sides.map(({ team, opponent, won }) => ({
      team: spell(team),
      won,
      ...(opponent && { opponent: spell(opponent) }),
      ...date,
      ...(category && { category: spell(category) }),
    }));
  });
}
