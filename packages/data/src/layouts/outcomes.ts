import { Outcome, SpotkickError } from "@spotkick/core";
import { CellProblem } from "../cells/problem.ts";
import { isBlank } from "../cells/text.ts";
import type { ReadOptions } from "../source.ts";
import type { Frame } from "../table/frame.ts";
import { outcomeOf } from "../vocabulary/cells.ts";
import { wordKey } from "../vocabulary/words.ts";
import { flag, listed, quoted } from "../wording.ts";

type Meaning = keyof typeof Outcome | "skip";

/** The user's own outcome words, checked. */
export function ownOutcomes({ outcomes = {} }: ReadOptions): Map<string, Meaning> {
  return new Map(
    Object.entries(outcomes).map(([word, typed]) => {
      const meaning = wordKey(typed) === "skip" ? "skip" : outcomeOf(typed);
      if (meaning) return [wordKey(word), meaning];
      throw new SpotkickError(
        "usage",
        `${flag("outcome", `${word}=${typed}`)} must end in goal, saved, missed, failed or skip, as in ${flag("outcome", `${word}=saved`)}.`,
      );
    }),
  );
}

/** Drops the rows that have no outcome, and those whose word the user maps to "skip". */
export function keepKnownOutcomes(frame: Frame, own: Map<string, Meaning>): void {
  const column = frame.fields.outcome!;
  frame.leaveOutCells("that --outcome skips", column, (word) => own.get(wordKey(word)) === "skip");
  const hasNone = (word: string) => isBlank(word) && !own.has(wordKey(word));
  const words = column.values.filter((word) => word && hasNone(word)).map(quoted);
  const meanings = new Set(column.values.filter((word) => !hasNone(word)).map(outcomeOf));
  // In a column of ticks, the empty cells are the failures, and leaving them out would hide them.
  if (
    meanings.size === 1 &&
    meanings.has("goal") &&
    /^(?:goal|scored|converted|tor)$/i.test(column.title)
  ) {
    const row = column.index.findIndex((code) => hasNone(column.values[code]!));
    const word = column.values[column.index[row]!];
    if (word !== undefined) {
      throw frame.error(
        row,
        `column ${quoted(column.title)} marks only goals, and this kick has no mark. If such kicks failed, pass ${flag("outcome", `${word}=failed`)}; if they are unknown, ${flag("outcome", `${word}=skip`)}.`,
      );
    }
  }
  const reason = `with no outcome${words.length > 0 ? ` (${listed(words)})` : ""}`;
  frame.leaveOutCells(reason, column, hasNone);
}

export function readOutcomes(frame: Frame, own: Map<string, Meaning>): Uint8Array {
  const column = frame.fields.outcome!;
  const meaningOf = (word: string) =>
    own.get(wordKey(word)) ?? (/^-\d/.test(word) ? undefined : outcomeOf(word));
  return frame.fill(new Uint8Array(frame.length), column, (word) => {
    const meaning = meaningOf(word);
    if (meaning && meaning !== "skip") return Outcome[meaning];
    const others = [...new Set(column.index)]
      .map((code) => column.values[code]!)
      .filter((other) => other !== word && !meaningOf(other));
    const more = others.length > 0 ? ` Also unknown: ${listed(others.map(quoted), 8)}.` : "";
    throw new CellProblem(
      `is not a known outcome. Say what it means with ${flag("outcome", `${word}=goal`)} (or =saved, =missed, =failed, =skip), or name another column with --column outcome=HEADER.${more}`,
    );
  });
}
