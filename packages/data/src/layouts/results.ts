import { nameKey, type ShootoutResult } from "@spotkick/core";
import { readCount } from "../cells/numbers.ts";
import { CellProblem } from "../cells/problem.ts";
import type { Speller } from "../cells/spellings.ts";
import { isBlank, readLabel, readName } from "../cells/text.ts";
import { assignFields, columnQuestion, type Fields } from "../columns/assign.ts";
import { CIRCUMSTANCES } from "../columns/fields.ts";
import { Rank } from "../columns/titles.ts";
import { hasLetters, mostly } from "../columns/validators.ts";
import { checkCount } from "../limits.ts";
import { byCell, type Column, deriveColumn } from "../table/column.ts";
import type { Frame } from "../table/frame.ts";
import type { Layout } from "../table/layout.ts";
import { columnList } from "../table/where.ts";
import { resultOf, sideOf, TOTAL_ROW } from "../vocabulary/cells.ts";
import { AWAY, HOME, OPPONENT, TEAM } from "../vocabulary/headers.ts";
import { situationOf } from "../vocabulary/situations.ts";
import { wordsIn } from "../vocabulary/words.ts";
import { nounFor, quoted } from "../wording.ts";
import { checkDateOrder, readDates } from "./dates.ts";

const isCount = (column: Column) => mostly(column, (text) => /^\d+$/.test(text));

const FIELDS = {
  home_team: { headers: HOME },
  away_team: { headers: AWAY },
  winner: {
    headers:
      "shootout winner, winning team, won by, sieger, gewinner, ganador, vencedor, vainqueur, vincitore, winnaar",
  },
  loser: {
    headers: "shootout loser, losing team, verlierer, perdedor, perdant, perdente, verliezer",
  },
  team: { headers: `${TEAM}, country, nation` },
  wins: {
    headers: "won, w, shootouts won, siege, ganadas, victorias, vitórias, victoires, vittorie",
    fits: isCount,
  },
  losses: {
    headers: "lost, l, shootouts lost, niederlagen, perdidas, derrotas, défaites, sconfitte",
    fits: isCount,
  },
  played: { headers: "shootouts, p, pld, total", fits: isCount },
  outcome: {
    headers: "result, won, win, ergebnis, ausgang, resultado, résultat, risultato, resultaat",
    fits: (column) => mostly(column, resultOf, 0.5),
  },
  opponent: { headers: OPPONENT },
  date: CIRCUMSTANCES.date,
  category: { headers: "kategorie, age group" },
} satisfies Fields;

/** The goals of both sides in a cell such as "3:4 PSO". Undefined if the cell has two scores. */
const goalsIn = (text: string) => /^\D*(\d+) ?[-–:] ?(\d+)\D*$/.exec(text)?.slice(1).map(Number);
const mentionsKicks = (text: string) =>
  wordsIn(text).some((word) => ["penalty", "shootout"].includes(situationOf(word)!));

/** Works out the winner from a column that holds the shootout's score. */
function deriveWinner(frame: Frame): void {
  const score = frame.unclaimed.find(
    (column) =>
      (mentionsKicks(column.title) || mostly(column, mentionsKicks, 1)) &&
      mostly(column, goalsIn, 1),
  );
  if (!score) return;
  const winner = byCell(score, (text) => {
    const [home = 0, away = 0] = goalsIn(text) ?? [];
    return home === away ? text : home > away ? "home" : "away";
  });
  const column = deriveColumn("winner", frame.length, winner);
  // Some lists put the winner's goals first, whoever was at home.
  if (!column.values.includes("away")) return;
  frame.claim("winner", column, Rank.provider, "the score");
  frame.log.note(`Took the winner from ${quoted(score.title)}, with the home team's goals first.`);
}

/** The winner's column, if each row names both teams. */
const pairsBy = ({ fields: { home_team, away_team, winner, loser } }: Frame) =>
  (home_team && away_team) || loser ? winner : undefined;

export const RESULTS: Layout = {
  name: "shootout results",
  fields: FIELDS,
  keyFields: ["winner", "team", "outcome", "wins", "losses"],
  assign(frame) {
    const { wins, losses, played, ...others } = FIELDS;
    assignFields(frame, { wins, losses, played });
    const { fields } = frame;
    // Alone, a column "won" holds a 1 or a 0 for each shootout.
    if (!fields.losses && !fields.played && frame.rankOf("wins") < Rank.user)
      fields.wins = undefined;
    assignFields(frame, others);
    checkDateOrder(frame);
    if (fields.home_team && fields.away_team && !fields.winner && !fields.outcome)
      deriveWinner(frame);
    if (pairsBy(frame) || fields.outcome || (fields.wins && (fields.losses || fields.played)))
      return true;
    const worded = frame.unclaimed
      .filter((column) => mostly(column, (text) => /^(?:won|lost|win|loss)$/i.test(text)))
      .map((column) => [{ option: "columns", key: "outcome", value: frame.refer(column) }]);
    frame.problems.push({
      problem: `${frame.origin.file} does not say who won each shootout. Its columns are ${columnList(frame)}. Give it one of these sets of columns: outcome (won or lost); wins and losses; winner and loser; or winner, home_team and away_team.`,
      questions: [
        columnQuestion(frame, "outcome", "Which column says won or lost?"),
        columnQuestion(
          frame,
          "winner",
          "Or which column names the winner?",
          frame.columns.filter(hasLetters),
        ),
      ],
      guesses: worded,
    });
    return false;
  },
};

/** The team of a file that lists one side's results, and does not name it. */
const OWN_TEAM = "The team";

function teamAt(frame: Frame, field: string, row: number): string {
  const team = frame.fields[field] ? readName(frame.text(field, row)) : OWN_TEAM;
  if (team) return team;
  throw frame.error(row, `the row has no ${nounFor(field)}. Enter it, or remove the row.`);
}

function bothSides(frame: Frame, row: number): ShootoutResult[] {
  const sides =
    frame.fields.home_team && frame.fields.away_team
      ? ["home_team", "away_team"]
      : ["winner", "loser"];
  const [home, away] = sides.map((field) => teamAt(frame, field, row)) as [string, string];
  const winner = teamAt(frame, "winner", row);
  const is = (team: string) => nameKey(team) === nameKey(winner);
  const side = is(home) ? "home" : is(away) ? "away" : sideOf(winner);
  if (!side) {
    throw frame.error(
      row,
      `the winner, ${quoted(winner)}, is neither ${quoted(home)} nor ${quoted(away)}. Spell the winner exactly like one of those teams.`,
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

/** A result for each win and each loss that a row counts. */
function readRecords(frame: Frame, spell: Speller): ShootoutResult[][] {
  const [wins, losses, played] = ["wins", "losses", "played"].map((field) =>
    frame.numbers(field, readCount),
  );
  let all = 0;
  return Array.from(wins!).flatMap((won, row) => {
    const lost = losses?.[row] ?? played![row]! - won;
    if (!(won >= 0 && lost >= 0) || (played && played[row] !== won + lost)) {
      throw frame.error(
        row,
        "the wins and losses are blank, or do not add up to the shootouts played. Correct them.",
      );
    }
    all += won + lost;
    checkCount(frame.origin.file, all, "rows");
    const team = spell(teamAt(frame, "team", row));
    const category = spell(frame.text("category", row));
    return Array.from({ length: won + lost }, (_, at) => [
      { team, won: at < won, ...(category && { category }) },
    ]);
  });
}

/** Each row's results: two where it names the home and away teams, and otherwise one. */
export function readResultRows(frame: Frame, spell: Speller): ShootoutResult[][] {
  const { home_team, outcome } = frame.fields;
  const isPair = pairsBy(frame);
  for (const column of [home_team, frame.fields.team, frame.fields.date]) {
    if (column)
      frame.leaveOutCells("summing up other rows", column, (text) => TOTAL_ROW.test(text));
  }
  if (!isPair && frame.fields.wins) return readRecords(frame, spell);
  frame.leaveOutCells(`with no ${isPair ? "winner" : "outcome"}`, isPair || outcome!, isBlank);
  const dates = readDates(frame);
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
