import { Outcome, SpotkickError } from "@spotkick/core";
import { isBlank } from "../cells/text.ts";
import { cellCounts } from "../evidence/cells.ts";
import { isTypical, type Tally } from "../evidence/goal-share.ts";
import { isTitled } from "../evidence/titles.ts";
import type { Reading } from "../reading/reading.ts";
import type { OpenPoint } from "../reading/refusal.ts";
import { byCell, type Column, textAt } from "../table/column.ts";
import type { Frame } from "../table/frame.ts";
import { answerOf } from "../vocabulary/cells.ts";
import { FAILED, MISSED, OFF_TARGET, SAVED } from "../vocabulary/headers.ts";
import { isDelicate, type OutcomeWord, outcomeOf } from "../vocabulary/outcomes.ts";
import { situationOf } from "../vocabulary/situations.ts";
import { wordKey } from "../vocabulary/words.ts";
import { listed, quoted } from "../wording.ts";

type Meaning = OutcomeWord | "skip";

const MEANINGS = ["goal", "saved", "missed", "failed", "skip"] as const;
const isGoal = (meaning?: Meaning) => meaning === "goal" || meaning === "yes";

/** The user's own outcome words, checked. */
export function ownOutcomes({ outcomes = {} }: Reading): Map<string, Meaning> {
  return new Map(
    Object.entries(outcomes).map(([word, typed]) => {
      const meaning = MEANINGS.find((each) => each === wordKey(typed)) ?? outcomeOf(typed);
      if (meaning) return [wordKey(word), meaning];
      throw new SpotkickError(
        "usage",
        `The outcome ${quoted(word)} can mean ${MEANINGS.join(", ")}, and not ${quoted(typed)}.`,
      );
    }),
  );
}

/** What the cells of a column would mean as outcomes. */
export function meaningsIn(frame: Frame, column: Column): (text: string) => Meaning | undefined {
  const own = ownOutcomes(frame.origin.options);
  // In a list of a match's events, "Penalty" beside "Missed Penalty" is a goal.
  const phrases =
    column === frame.fields.situation
      ? column.values.filter((text) => situationOf(text) === "penalty")
      : [];
  const endings = phrases.flatMap((text) => outcomeOf(text) ?? []);
  const isBareGoal = endings.length > 0 && !endings.includes("goal");
  return (text) =>
    (own.size > 0 ? own.get(wordKey(text)) : undefined) ??
    outcomeOf(text) ??
    (isBareGoal && phrases.includes(text) ? "goal" : undefined);
}

function askAboutWords(
  problem: string,
  words: readonly string[],
  guess?: (word: string) => string,
): OpenPoint {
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

/** Beside a known word for a goal, another is a failure. Of unknown words alone, the commonest is the goal. */
function guessWords(
  unknown: [string, number][],
  known: Tally,
): ((word: string) => string) | undefined {
  const kicks = unknown.reduce((sum, [, rows]) => sum + rows, known.kicks);
  const isRetaken = (word: string) => /retake|repetido|annul|anulado/i.test(word);
  const isSafe = (word: string) =>
    isRetaken(word) || (/^[\p{L} .'_-]+$/u.test(word) && !isDelicate(word));
  if (unknown.length > 8 || !unknown.every(([word]) => isSafe(word))) return undefined;
  const [[commonest, rows]] = unknown.toSorted((a, b) => b[1] - a[1]) as [[string, number]];
  const goals = known.goals || rows;
  if (
    !isTypical({ goals, kicks }) ||
    goals < 0.6 * kicks ||
    (!known.goals && kicks < 10 && !/^g$/i.test(commonest))
  )
    return undefined;
  return (word) => {
    if (isRetaken(word)) return "skip";
    if (!known.goals && word === commonest) return "goal";
    return /^g$/i.test(commonest) && /^s$/i.test(word) ? "saved" : "failed";
  };
}

/** Notes what must be asked about the outcome column's words, or about its blanks. */
export function checkOutcomeWords(frame: Frame): void {
  const { outcome: column, saved, missed } = frame.fields;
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
  const answers = counts.flatMap(([text]) =>
    answerOf(text) && !own.has(wordKey(text)) ? [text] : [],
  );
  if (
    answers.length > 0 &&
    isTitled(
      column,
      `saved, missed, failed, ${[SAVED, MISSED, FAILED].join().replaceAll("|", ",")}`,
    )
  ) {
    const problem = `In ${frame.origin.file} a yes under ${title} is a failure, and would be read as a goal.`;
    frame.open.push(askAboutWords(problem, answers));
  } else if (unknown.length > 0) {
    const words = unknown.map(([word]) => word);
    const more = words.length > 1 ? ` Also unknown: ${listed(words.slice(1).map(quoted), 8)}.` : "";
    const problem = `${place(words[0]!)}: ${quoted(words[0]!)} in column ${title} is not a known outcome.${more}`;
    frame.open.push(askAboutWords(problem, words, guessWords(unknown, known)));
  } else if (
    blanks.length > 0 &&
    known.goals === known.kicks &&
    !saved &&
    !missed &&
    !own.has("")
  ) {
    // In a column of ticks, the empty cells are the failures, and leaving them out would hide them.
    const isTicks = !/outcome|result/i.test(column.title) || known.goals > 5;
    const isLikely = isTypical({ goals: known.goals, kicks: frame.length }) && blanks.join() === "";
    const problem = `${place(blanks[0]!)}: column ${title} marks only goals, and this kick has no mark. It may have failed, or be unknown.`;
    if (isTicks && known.goals > 0)
      frame.open.push(askAboutWords(problem, blanks, isLikely ? () => "failed" : undefined));
  }
}

/** Each row's yes or no in a column that marks one way to fail. A blank is no, unless others say no. */
function marksIn(column: Column | undefined): (row: number) => boolean | undefined {
  if (!column) return () => undefined;
  const saysNo = column.values.some((text) => answerOf(text) === "no");
  return byCell(column, (text) =>
    isBlank(text) ? (saysNo ? undefined : false) : answerOf(text) !== "no",
  );
}

/** Does without a column of failures that marks a goal, since it must be about something else. */
export function checkFailureFlags(frame: Frame): void {
  const { outcome } = frame.fields;
  if (!outcome) return;
  const meaningOf = meaningsIn(frame, outcome);
  const isGoalAt = byCell(outcome, (text) => isGoal(meaningOf(text)));
  for (const field of ["saved", "missed"]) {
    const column = frame.fields[field];
    const isMarked = marksIn(column);
    const row = column
      ? frame.tableRows.findIndex((_, at) => isMarked(at) === true && isGoalAt(at))
      : -1;
    if (row < 0) continue;
    frame.log.remark(
      `Did not use ${quoted(column!.title)}, which marks a goal as ${field} (${frame.locate(row)}).`,
    );
    frame.fields[field] = undefined;
  }
}

/** Drops the rows that have no outcome, and those whose word the user skips. */
export function keepKnownOutcomes(frame: Frame): void {
  const { outcome: column } = frame.fields;
  if (!column) return;
  const meaningOf = meaningsIn(frame, column);
  frame.leaveOutCells(
    "whose outcome is to be skipped",
    column,
    (word) => meaningOf(word) === "skip",
  );
  const words = cellCounts(column, Number.POSITIVE_INFINITY)!
    .map(([word]) => word)
    .filter((word) => !meaningOf(word));
  if (words.length === 0) return;
  const [isSaved, isMissed] = [marksIn(frame.fields.saved), marksIn(frame.fields.missed)];
  const said = words.filter(Boolean).map(quoted);
  frame.leaveOut(
    `with no outcome${said.length > 0 ? ` (${listed(said)})` : ""}`,
    (row) => words.includes(textAt(column, row)) && !isSaved(row) && !isMissed(row),
  );
}

export function readOutcomes(frame: Frame): Uint8Array {
  const { outcome: column, saved, missed } = frame.fields;
  const outcomes = new Uint8Array(frame.length).fill(Outcome.goal);
  if (column) {
    const meaningOf = meaningsIn(frame, column);
    const marksSaves = column.values.some((word) => meaningOf(word) === "saved");
    frame.fill(outcomes, column, (word) => {
      const meaning = meaningOf(word);
      if (isGoal(meaning)) return Outcome.goal;
      if (meaning === "miss") return marksSaves ? Outcome.missed : Outcome.failed;
      return meaning === "saved" || meaning === "missed" ? Outcome[meaning] : Outcome.failed;
    });
  }
  if (!saved && !missed) return outcomes;
  const [isSaved, isMissed] = [marksIn(saved), marksIn(missed)];
  const isOffTarget = missed && (saved || isTitled(missed, OFF_TARGET));
  return outcomes.map((outcome, row) => {
    if (isSaved(row)) return Outcome.saved;
    if (isMissed(row)) return isOffTarget ? Outcome.missed : column ? outcome : Outcome.failed;
    return outcome === Outcome.failed && isSaved(row) === false ? Outcome.missed : outcome;
  });
}
