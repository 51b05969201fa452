// Which column of a table of kicks says how each ended.

import { isBlank } from "../cells/text.ts";
import { type OpenPoint, pointOf } from "../reading/refusal.ts";
import type { Column } from "../table/column.ts";
import type { Frame } from "../table/frame.ts";
import { Claim } from "../table/layout.ts";
import { columnList } from "../table/where.ts";
import { resultOf } from "../vocabulary/cells.ts";
import * as headers from "../vocabulary/headers.ts";
import { outcomeOf } from "../vocabulary/outcomes.ts";
import { wordsIn } from "../vocabulary/words.ts";
import { listed, quoted } from "../wording.ts";
import { cellCounts, isFlag, isRowNumber, mostly } from "./cells.ts";
import { hasTooFewGoals, isTypical } from "./goal-share.ts";
import {
  disagree,
  OUTCOME_FIELD,
  type Outcomes,
  outcomeCandidates,
  tallyOutcomes,
} from "./outcome-candidates.ts";
import { candidatesFor, columnQuestion, type Field } from "./roles.ts";
import { isTitled, Rank, rankOf, speaksOfPenalties } from "./titles.ts";

/** Columns of yes and no for the ways to fail. A mark may repeat the header, as "saved" does. */
const failureFlag = (list: string): Field => ({
  headers: list,
  ofPenalties: true,
  isEveryday: true,
  fits: (column) =>
    isFlag(column) || !!cellCounts(column, 2)?.every(([text]) => !text || outcomeOf(text)),
});

export const FAILURE_FLAGS = {
  saved: failureFlag(`${headers.SAVED}, keeper save, keeper saved, gk save`),
  missed: failureFlag(
    `${headers.MISSED}, ${headers.FAILED.replace("|", ",")}, failed, fallado, errado`,
  ),
};

/** Whether two columns of equal standing tell different stories. */
function areRivals(frame: Frame, best: Outcomes, other: Outcomes): boolean {
  const isBehind =
    Math.floor(other.rank) < Math.floor(best.rank) ||
    (!other.isWorded && (best.isWorded || !isTypical(other)));
  return best.rank < Rank.own && !isBehind && disagree(frame, best, other);
}

/** The other columns of outcomes that are numbered like this one, as "Kick 2" is beside "Kick 1". */
function numberedLike(frame: Frame, first: Column): Column[] {
  const stem = ({ title }: Column) => /\d/.test(title) && title.replace(/\d+(?:st|nd|rd|th)?/g, "");
  return frame.unclaimed.filter(
    (column) => stem(first) && stem(column) === stem(first) && tallyOutcomes(frame, column)?.kicks,
  );
}

/** A column with the header of an outcome, and a few words of its own that are no match results. */
function foreignOutcomes(frame: Frame) {
  return candidatesFor(frame, "outcome", OUTCOME_FIELD).find(({ column, rank }) => {
    const words = cellCounts(column, rank >= Rank.own ? 30 : 8)?.filter(([text]) => !isBlank(text));
    const isResult = ([text]: [string, number]) => resultOf(text) || /^d(?:raw)?$|\d/i.test(text);
    return words && (rank >= Rank.own || (words.length > 0 && !words.every(isResult)));
  });
}

/** The one column of yes and no that has the share of goals, under a header that allows it. */
function guessFlag(frame: Frame): Column[] {
  const flags = frame.unclaimed.filter((column) => {
    const tally = tallyOutcomes(frame, column);
    return tally && tally.unknown === 0 && tally.goals < tally.kicks && isTypical(tally);
  });
  const isAboutGoals = (column: Column) => {
    const words = wordsIn(column.title);
    const isOther = words.some((word) =>
      /^(?:own|home|away|team|first|last|prev.*|keeper|gk|not?|if|to)$/.test(word),
    );
    return (
      !isOther &&
      words.some((word) => ["goal", "yes"].includes(outcomeOf(word)!) && word.length > 2)
    );
  };
  const told = flags.filter(isAboutGoals);
  if (told.length > 0) return told.length === 1 ? told : [];
  // With no header, only a column that has no rival at all will do.
  const rivals = frame.unclaimed.filter(
    (column) =>
      cellCounts(column, 12) &&
      !isRowNumber(column) &&
      !mostly(column, (text) => /\p{L} \p{L}|\d-\d/u.test(text)),
  );
  return rivals.length === 1 ? flags.filter(({ title }) => !title) : [];
}

function askForOutcome(frame: Frame): OpenPoint {
  const { file } = frame.origin;
  const few = frame.unclaimed.filter((column) => cellCounts(column, 12));
  const question = columnQuestion(frame, "outcome", "Which column holds each kick's outcome?", few);
  const [saved, missed] = (["saved", "missed"] as const).map(
    (field) =>
      candidatesFor(frame, field, FAILURE_FLAGS[field]).find(({ column }) => isFlag(column))
        ?.column,
  );
  const isOfSeasons = frame.columns.some((column) =>
    isTitled(column, `${headers.SEASON_STATS}, ${headers.SCORED}`),
  );
  if (isOfSeasons || !(saved || missed)) {
    const problem = `${file} has no header for a kick's outcome, or for the penalties taken and scored, among ${columnList(frame)}.`;
    return pointOf(
      problem,
      question,
      guessFlag(frame).map((column) => frame.refer(column)),
    );
  }
  const given = Object.entries({ saved, missed }).filter(([, column]) => column);
  const isWhole = missed && (saved || !isTitled(missed, headers.OFF_TARGET));
  const titles = listed(given.map(([, column]) => quoted(column!.title)));
  return {
    problem: `${file} marks failures in ${titles}, and does not say that every other kick was a goal.`,
    questions: isWhole
      ? given.map(([field, column]) =>
          columnQuestion(frame, field, `If so, which column marks the ${field} kicks?`, [column!]),
        )
      : [question],
    guesses: isWhole
      ? [given.map(([key, column]) => ({ option: "columns", key, value: frame.refer(column!) }))]
      : [],
  };
}

/** Gives the outcome its column, or notes what is open. Returns the claim that it makes. */
export function settleOutcome(frame: Frame): number {
  const { saved, missed, outcome } = frame.fields;
  const [best, ...others] = outcomeCandidates(frame);
  if (!best && !outcome && missed && (!saved || isFlag(saved)) && isFlag(missed)) return Claim.user;
  const found = best ?? foreignOutcomes(frame);
  if (!found) {
    const point = askForOutcome(frame);
    frame.open.push(point);
    if (point.guesses!.length > 0) return Claim.guessed;
    const marksFailures = candidatesFor(frame, "saved", FAILURE_FLAGS.saved).some(({ column }) =>
      isFlag(column),
    );
    return marksFailures ? Claim.partial + 0.1 : Claim.none;
  }
  const rivals = others.filter((other) => areRivals(frame, best!, other));
  frame.claim("outcome", found.column, found.rank);
  const numbered = found.rank < Rank.user ? numberedLike(frame, found.column) : [];
  if (numbered.length > 0) {
    const titles = listed([found.column, ...numbered].map(({ title }) => quoted(title)));
    frame.open.push({
      problem: `A row of ${frame.origin.file} holds several kicks, under ${titles}. Give each kick a row of its own.`,
    });
  } else if (rivals.length > 0) {
    const columns = [found, ...rivals].map(({ column }) => column);
    const problem = `In ${frame.origin.file} ${listed(columns.map(({ title }) => quoted(title)))} all look like outcomes, and they differ. If a row holds several kicks, give each a row of its own.`;
    frame.open.push(
      pointOf(problem, columnQuestion(frame, "outcome", "Which is the kick's own?", columns)),
    );
  }
  if (found.rank >= Rank.user) return Claim.user;
  if (!best) return found.rank >= Rank.own ? Claim.vague : Claim.guessed;
  // A table of totals may say in words how each player's latest kick ended.
  const { taker, situation } = frame.fields;
  const hasRowPerPlayer = taker && !situation && taker.values.length >= frame.length;
  if (best.rank === 0 && hasRowPerPlayer) return Claim.vague;
  if (best.isWorded || best.rank >= Rank.own) return Claim.evident;
  if (hasTooFewGoals(best, speaksOfPenalties(best.column))) return Claim.guessed;
  // A table of totals may hold only ones and zeros under "scored", but not under "goal".
  const mayBeCount = rankOf(best.column, "scored", { headers: headers.SCORED, ofPenalties: true });
  return mayBeCount ? Claim.vague - 0.1 : Claim.evident;
}
