// Which columns of a table of totals count the kicks and the goals.

import type { OpenPoint } from "../reading/refusal.ts";
import type { Column } from "../table/column.ts";
import type { Frame } from "../table/frame.ts";
import { Claim } from "../table/layout.ts";
import { columnList } from "../table/where.ts";
import { SEASON_STATS } from "../vocabulary/headers.ts";
import { listed, quoted } from "../wording.ts";
import { isCopy, isRowNumber } from "./cells.ts";
import { type Choice, holdsCounts } from "./count-checks.ts";
import { CountSearch, type Ways, weakest } from "./count-search.ts";
import { nameColumns } from "./player.ts";
import { columnQuestion, type Fields } from "./roles.ts";
import { isTitled, Rank, speaksOfPenalties } from "./titles.ts";

const settingsOf = (frame: Frame, choice: Choice) =>
  Object.entries(choice)
    .filter(([field]) => !frame.fields[field])
    .map(([key, { column }]) => ({ option: "columns", key, value: frame.refer(column) }));

/** A log of kicks repeats its players, and a table of totals does so only season by season. */
function hasRowPerPlayer(frame: Frame): boolean {
  const { player, id, season } = frame.fields;
  const names = player ?? id ?? nameColumns(frame).columns[0];
  return !!season || !names || names.values.length >= 0.95 * frame.length;
}

/** Says what the counts lack. */
function askForCounts(
  frame: Frame,
  search: CountSearch,
  [[kicks, goals], ...ways]: Ways,
): OpenPoint {
  const { file } = frame.origin;
  const titles = (columns: Column[]) =>
    listed([...new Set(columns)].map(({ title }) => quoted(title)));
  const found = [kicks, goals, ...ways.flat()].flatMap(search.titled).map(({ column }) => column);
  const said = found.filter(speaksOfPenalties);
  const pairs = search.plausiblePairs();
  const isGuess = pairs.length === 1 && hasRowPerPlayer(frame);
  const isGoalsOnly =
    pairs.length === 0 &&
    said.length > 0 &&
    !search.titled(kicks).some(({ rank }) => rank >= Rank.sure);
  const isSavesOnly = found.length > 1 && search.titled(goals).length === 0 && goals === "conceded";
  const problem = isSavesOnly
    ? `${file} has ${titles(found)}, and does not say how many of the other kicks were off target. It needs a column for the penalties conceded, or for those missed.`
    : isGoalsOnly
      ? `${file} has ${titles(said)}, which does not tell how many penalties were ${kicks} and how many of those ${goals}. A list of goals alone, or of failures alone, cannot be ranked.`
      : found.length > 0
        ? `In ${file} it is not certain that ${titles(found)} can be penalties ${kicks} and ${goals}, of which about three in four are goals.`
        : `${file} has no headers for the penalties ${kicks} and ${goals}, or for a kick's outcome, among ${columnList(frame)}.`;
  const counts = frame.unclaimed.filter(
    (column) => holdsCounts(column) && !isTitled(column, SEASON_STATS) && !isRowNumber(column),
  );
  return {
    problem,
    questions: [kicks, goals]
      .filter((field) => !frame.fields[field] && counts.length > 0 && !isGoalsOnly)
      .map((field) =>
        columnQuestion(frame, field, `Which column counts the penalties ${field}?`, counts),
      ),
    guesses: isGuess ? [settingsOf(frame, pairs[0]!)] : [],
  };
}

/** Gives the count fields their columns, or notes what is open. Returns the claim that they make. */
export function settleCounts(frame: Frame, fields: Fields, ways: Ways): number {
  const search = new CountSearch(frame, fields, ways);
  const isChosen = ways[0].some((field) => frame.fields[field]) || frame.fields.record;
  const [best, ...others] = search.best();
  if (!best) {
    const point = askForCounts(frame, search, ways);
    frame.open.push(point);
    if (isChosen) return Claim.user;
    if (point.guesses!.length > 0) return Claim.guessed;
    const found = ways.flat().flatMap(search.titled);
    if (found.some(({ column }) => speaksOfPenalties(column))) return Claim.partial + 0.5;
    return found.length > 0 ? Claim.partial : Claim.none;
  }
  for (const [field, { column, rank }] of Object.entries(best)) {
    const twin = others
      .map((other) => other[field]!)
      .find((other) => Math.abs(other.rank - rank) < 1e-6 && !isCopy(column, other.column));
    frame.claim(field, column, rank);
    if (!twin || frame.open.length > 0) continue;
    frame.open.push({
      problem: `Two columns of ${frame.origin.file} are called ${quoted(column.title)}, and they differ.`,
      questions: [
        columnQuestion(frame, field, `Which counts the penalties ${field}?`, [column, twin.column]),
      ],
    });
  }
  if (isChosen) return Claim.user;
  return [Claim.vague, Claim.vague, Claim.sure][weakest(best)] ?? Claim.own;
}
