import { Outcome, SpotkickError } from "@spotkick/core";
import { isBlank } from "../cells/text.ts";
import { isTitled } from "../columns/titles.ts";
import { cellCounts } from "../columns/validators.ts";
import type { Reading } from "../reading/reading.ts";
import { byCell, type Column, textAt } from "../table/column.ts";
import type { Frame } from "../table/frame.ts";
import { answerOf } from "../vocabulary/cells.ts";
import { OFF_TARGET } from "../vocabulary/headers.ts";
import { type OutcomeWord, outcomeOf } from "../vocabulary/outcomes.ts";
import { hasKeeperEvents, situationOf } from "../vocabulary/situations.ts";
import { wordKey } from "../vocabulary/words.ts";
import { listed, quoted } from "../wording.ts";

type Meaning = OutcomeWord | "skip";

export const MEANINGS = ["goal", "saved", "missed", "failed", "skip"] as const;
export const isGoal = (meaning?: Meaning) => meaning === "goal" || meaning === "yes";

/** The user's own outcome words, checked. */
export function ownOutcomes({ outcomes = {} }: Reading): Map<string, Meaning> {
  return new Map(
    Object.entries(outcomes).map(([word, typed]) => {
      const meaning = MEANINGS.find((each) => each === wordKey(typed)) ?? outcomeOf(typed);
      if (meaning) return [wordKey(word), meaning];
      throw new SpotkickError(
        "usage",
        `You said that ${quoted(word)} means ${quoted(typed)}, which is not an outcome. Use one of ${MEANINGS.join(", ")}, as in ${word}=saved.`,
      );
    }),
  );
}

/** Returns a function that gives the outcome that each cell of this column would mean. */
export function meaningsIn(frame: Frame, column: Column): (text: string) => Meaning | undefined {
  const own = ownOutcomes(frame.origin.options);
  // In a list of a match's events, "Penalty" beside "Missed Penalty" is a goal.
  const phrases =
    column === frame.fields.situation
      ? column.values.filter((text) => situationOf(text) === "penalty")
      : [];
  const endings = phrases.flatMap((text) => outcomeOf(text) ?? []);
  const isBareGoal = endings.length > 0 && !endings.includes("goal");
  const isFeed = hasKeeperEvents(column.values);
  return (text) =>
    (own.size > 0 ? own.get(wordKey(text)) : undefined) ??
    (isFeed && text === "Save" ? "skip" : undefined) ??
    outcomeOf(text) ??
    (isBareGoal && phrases.includes(text) ? "goal" : undefined);
}

/** Reads a yes/no column such as "saved". A blank means no, or unknown if other cells say no. */
export function marksIn(column: Column | undefined): (row: number) => boolean | undefined {
  if (!column) return () => undefined;
  const saysNo = column.values.some((text) => answerOf(text) === "no");
  return byCell(column, (text) =>
    isBlank(text) ? (saysNo ? undefined : false) : answerOf(text) !== "no",
  );
}

/** Ignores a "saved" or "missed" column that marks a goal, since it must mean something else. */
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
    frame.log.note(
      `Did not use the column ${quoted(column!.title)}, because it marks a goal as ${field} (${frame.locate(row)}).`,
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
    "with an outcome that does not count as a kick",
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
  const { outcome: column, saved, missed, on_target } = frame.fields;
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
  if (on_target) {
    const endingAt = byCell(
      on_target,
      (text) => ({ yes: Outcome.saved, no: Outcome.missed })[answerOf(text)!],
    );
    for (let row = 0; row < outcomes.length; row++)
      outcomes[row] ||= endingAt(row) ?? Outcome.failed;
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
