import { isBlank } from "../cells/text.ts";
import { isTitled } from "../columns/titles.ts";
import { cellCounts } from "../columns/validators.ts";
import { isGoal, MEANINGS, marksIn, meaningsIn, ownOutcomes } from "../layouts/outcomes.ts";
import type { Problem } from "../reading/read-error.ts";
import type { Frame } from "../table/frame.ts";
import { answerOf } from "../vocabulary/cells.ts";
import { FAILURE_FLAG, SAVED } from "../vocabulary/headers.ts";
import { isUnsafeToGuess } from "../vocabulary/outcomes.ts";
import { wordKey } from "../vocabulary/words.ts";
import { listed, quoted } from "../wording.ts";
import { isTypical, type Tally } from "./plausible.ts";

type Guess = (word: string) => string;

function askAboutWords(problem: string, words: readonly string[], guess?: Guess): Problem {
  const answers = words.map((key) => ({ option: "outcomes", key, value: guess?.(key) ?? "" }));
  return {
    problem,
    questions: words.slice(0, 12).map((key) => ({
      text: `What does ${key ? quoted(key) : "a blank"} mean?`,
      option: "outcomes",
      key,
      choices: [...MEANINGS],
    })),
    guesses: guess ? [answers] : [],
  };
}

/** Among fewer kicks, the commonest word may be a failure, and all may be goals. */
const FEWEST_TO_GUESS = 10;

/**
 * Guesses what unknown outcome words mean. If no word for a goal is known, the commonest word is
 * the goal. If only goals are known and one word is left, it is the failure. Otherwise it gives no
 * guess.
 */
function guessWords(unknown: [string, number][], known: Tally): Guess | undefined {
  const isRetaken = (word: string) => /retake|repetido|annul|anulado/i.test(word);
  const open = unknown.filter(([word]) => !isRetaken(word)).sort((a, b) => b[1] - a[1]);
  if (open.length === 0) return () => "skip";
  const isSafe = (word: string) => /^[\p{L} .'_-]+$/u.test(word) && !isUnsafeToGuess(word);
  const most = known.goals === 0 ? 8 : Number(known.goals === known.kicks);
  if (open.length > most || !open.every(([word]) => isSafe(word))) return undefined;
  const [[commonest, rows]] = open as [[string, number]];
  const goals = known.goals || rows;
  const kicks = open.reduce((sum, [, count]) => sum + count, known.kicks);
  // "G" is a goal however few the kicks, and so is an "x" that has no other mark beside it.
  const isPlain =
    !known.goals && (/^g$/i.test(commonest) || /^x$/i.test(open.map(([word]) => word).join()));
  const isEnough = kicks >= FEWEST_TO_GUESS || isPlain;
  if (!isEnough || !isTypical({ goals, kicks }) || goals < 0.6 * kicks) return undefined;
  return (word) => {
    if (isRetaken(word)) return "skip";
    if (!known.goals && word === commonest) return "goal";
    return /^g$/i.test(commonest) && /^s$/i.test(word) ? "saved" : "failed";
  };
}

/** Whether some kick has no outcome, and no mark for a failure either. */
function hasBareRow(frame: Frame): boolean {
  const [isSaved, isMissed] = [marksIn(frame.fields.saved), marksIn(frame.fields.missed)];
  return frame.tableRows.some(
    (_, row) => isBlank(frame.text("outcome", row)) && !isSaved(row) && !isMissed(row),
  );
}

/** Asks what the outcome column's unknown words mean, and its blanks if they may be failures. */
export function checkOutcomeWords(frame: Frame): void {
  const { outcome: column } = frame.fields;
  if (!column) return;
  const meaningOf = meaningsIn(frame, column);
  const counts = cellCounts(column, Number.POSITIVE_INFINITY)!;
  const rowsOf = (test: (text: string) => unknown) =>
    counts.reduce((sum, [text, rows]) => sum + (test(text) ? rows : 0), 0);
  const known = { goals: rowsOf((text) => isGoal(meaningOf(text))), kicks: rowsOf(meaningOf) };
  const place = (word: string) => frame.locate(column.index.indexOf(column.values.indexOf(word)));
  const title = quoted(column.title || frame.refer(column));

  const unknown = counts.filter(([text]) => !meaningOf(text) && !isBlank(text));
  const blanks = counts.flatMap(([text]) => (!meaningOf(text) && isBlank(text) ? [text] : []));
  const own = ownOutcomes(frame.origin.options);
  const present = new Set(column.values.map(wordKey));
  const absent = Object.keys(frame.origin.options.outcomes ?? {}).filter(
    (word) => !present.has(wordKey(word)),
  );
  if (absent.length > 0 && frame.origin.isAlone)
    frame.log.note(
      `You gave a meaning for ${listed(absent.map(quoted))}, but no kick has that outcome. Check the spelling.`,
    );
  const answers = counts.flatMap(([text]) =>
    answerOf(text) && !own.has(wordKey(text)) ? [text] : [],
  );
  const ofFailures = `saved, missed, ${SAVED.replace("|", ",")}, ${FAILURE_FLAG}`;
  if (answers.length > 0 && isTitled(column, ofFailures)) {
    const problem = `In ${frame.origin.file} the column ${title} marks failed kicks, but as the outcome column its 1 or yes would be read as a goal. Say what each value means.`;
    frame.problems.push(askAboutWords(problem, answers));
  } else if (unknown.length > 0) {
    const words = unknown.map(([word]) => word);
    const more = words.length > 1 ? ` Also unknown: ${listed(words.slice(1).map(quoted), 8)}.` : "";
    const problem = `${place(words[0]!)}: ${quoted(words[0]!)} in column ${title} is not a known outcome.${more}`;
    const areCrosses = /^x$/i.test(words.join()) && !known.kicks;
    const guess = guessWords(unknown, areCrosses ? { goals: 0, kicks: rowsOf(isBlank) } : known);
    frame.problems.push(askAboutWords(problem, words, guess));
  } else if (blanks.length > 0 && known.goals === known.kicks && !own.has("")) {
    // In a column of ticks, the empty cells are the failures, and leaving them out would hide them.
    const isTicks = !/outcome|result/i.test(column.title) || known.goals > 5;
    const isLikely = isTypical({ goals: known.goals, kicks: frame.length }) && blanks.join() === "";
    const problem = `${place(blanks[0]!)}: column ${title} marks only goals, and this kick has no mark. It may have failed, or be unknown.`;
    if (isTicks && known.goals > 0 && hasBareRow(frame))
      frame.problems.push(askAboutWords(problem, blanks, isLikely ? () => "failed" : undefined));
  }
}
