// Finds the column that tells training from matches, and asks about the cells that say neither.
import { isBlank } from "../cells/text.ts";
import { columnQuestion } from "../columns/assign.ts";
import { isTitled, Rank } from "../columns/titles.ts";
import { cellCounts } from "../columns/validators.ts";
import { problemWith } from "../reading/read-error.ts";
import { byCell, type Column } from "../table/column.ts";
import type { Frame } from "../table/frame.ts";
import { answerOf } from "../vocabulary/cells.ts";
import { saysTraining, situationOf } from "../vocabulary/situations.ts";
import { wordKey, wordList, wordsIn } from "../vocabulary/words.ts";
import { listed, quoted } from "../wording.ts";

const isMatch = wordList("m, match, game, spiel, partido, jogo, partita, wedstrijd");
const isKindOfMatch = wordList("league, cup, friendly, matchday, competitive, tournament");
const saysMatch = (text: string) =>
  !!situationOf(text) || wordsIn(text).some((word) => isMatch(word) || isKindOfMatch(word));

const isOfSessions = (column: Column) =>
  isTitled(column, "session, session type, m t, t m") ||
  (saysTraining(column.title) && wordsIn(column.title).some(isMatch));
const cellsOf = (column: Column) => cellCounts(column, Infinity)!.map(([text]) => text);
const isT = (text: string) => wordKey(text) === "t";

/** Under any header, a cell such as "Training" marks the kicks that were not taken in a match. */
export function findTraining(frame: Frame): void {
  if (frame.fields.training || frame.isIgnored("training")) return;
  const isBare = ([text]: [string, number]) => saysTraining(text) && wordsIn(text).length <= 2;
  const column = frame.unclaimed.find(
    (each) => cellCounts(each)?.some(isBare) || (isOfSessions(each) && cellsOf(each).some(isT)),
  );
  // A copy, since the column may be the competition or the opponent as well.
  if (column) frame.claim("training", { ...column }, Rank.cells);
}

/** Whether M and T are a column's only initials. Beside others they may mean middle and top. */
function holdsInitials(column: Column): boolean {
  const initials = cellCounts(column)?.flatMap(([text]) =>
    text.length === 1 ? wordKey(text) : [],
  );
  return [...new Set(initials)].sort().join("") === "mt";
}

function askWhetherTraining(frame: Frame): void {
  const hasOddSession = (column: Column) =>
    cellsOf(column).some(isMatch) && !cellsOf(column).every((it) => isBlank(it) || saysMatch(it));
  const column = frame.unclaimed.find(
    (each) => holdsInitials(each) || (isOfSessions(each) && hasOddSession(each)),
  );
  if (!column) return;
  const problem = `In ${frame.origin.file} the column ${quoted(column.title)} (${listed(cellsOf(column).map(quoted))}) may say whether each kick is from a match or from training. If so, write Match or Training in each cell.`;
  const question = columnQuestion(frame, "training", "Are all the kicks from matches?");
  frame.problems.push(problemWith(problem, { ...question, choices: [""] }));
}

/**
 * Asks about cells that say neither match nor training, and about a column that may mark training.
 */
export function checkSessions(frame: Frame): void {
  const column = frame.fields.training;
  if (frame.isIgnored("training") || frame.rankOf("training") === Rank.user) return;
  if (!column) return void askWhetherTraining(frame);
  const isHeaded = frame.rankOf("training") > Rank.cells;
  const isClear = (text: string) => saysTraining(text) || isT(text) || (isHeaded && answerOf(text));
  const others = cellsOf(column).filter((text) => !isClear(text));
  // Beside "Cup", an unknown word is another competition. Where matches have no word, a blank is one.
  const isStrict = isHeaded || isOfSessions(column) || others.some(isMatch);
  const odd = others.filter((text) =>
    isBlank(text) ? others.some(saysMatch) : isStrict && !saysMatch(text),
  );
  if (odd.length === 0) return;
  const isOdd = byCell(column, (text) => odd.includes(text));
  const first = frame.tableRows.findIndex((_, row) => isOdd(row));
  const said = listed(odd.map((text) => (text ? quoted(text) : "a blank cell")));
  const problem = `${frame.locate(first)}: the column ${quoted(column.title)} says whether each kick is from a match or from training, but ${said} could be either. Write Match or Training there.`;
  const text = `Does ${odd.length > 1 ? "each of those" : said} mean a match?`;
  frame.problems.push(problemWith(problem, columnQuestion(frame, "training", text, [column])));
}
