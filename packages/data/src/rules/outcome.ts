// Which column of a table of kicks says how each ended.
import { isBlank } from "../cells/text.ts";
import { type Candidate, candidatesFor, columnQuestion } from "../columns/assign.ts";
import { FAILURES, OUTCOME } from "../columns/fields.ts";
import { bestFirst, isTitled, matchOf, Rank } from "../columns/titles.ts";
import { cellCounts, isFlag, isRowNumber, mostly } from "../columns/validators.ts";
import { isGoal, meaningsIn } from "../layouts/outcomes.ts";
import { type Problem, problemWith } from "../reading/read-error.ts";
import { byCell, type Column } from "../table/column.ts";
import type { Frame } from "../table/frame.ts";
import { columnList } from "../table/where.ts";
import { resultOf } from "../vocabulary/cells.ts";
import { OFF_TARGET, SCORED, SCORER, SEASON_STATS } from "../vocabulary/headers.ts";
import { outcomeOf } from "../vocabulary/outcomes.ts";
import { wordsIn } from "../vocabulary/words.ts";
import { titlesOf } from "../wording.ts";
import { GOALS_ALONE, isTypical, type Tally } from "./plausible.ts";
import { recordsTurnedIntoDates } from "./training-records.ts";

/**
 * The counts that a column would give as the outcome. `kicks` counts the rows with a known word.
 */
export interface OutcomeTally extends Tally {
  unknown: number;
  /** It says "goal" or "saved" somewhere, and not only yes and no. */
  isWorded: boolean;
  /** The kinds of ending that it tells apart. */
  kinds: Set<string>;
}

type Outcomes = OutcomeTally & Candidate;

export function tallyOutcomes(frame: Frame, column: Column, most = 60): OutcomeTally | undefined {
  const counts = cellCounts(column, most);
  if (!counts) return undefined;
  const meaningOf = meaningsIn(frame, column);
  const tally = { goals: 0, kicks: 0, unknown: 0, isWorded: false, kinds: new Set<string>() };
  for (const [text, rows] of counts) {
    const meaning = meaningOf(text);
    if (!meaning) tally.unknown += isBlank(text) ? 0 : rows;
    if (!meaning || meaning === "skip") continue;
    tally.kinds.add(meaning);
    tally.isWorded ||= meaning !== "yes" && meaning !== "no";
    tally.kicks += rows;
    if (isGoal(meaning)) tally.goals += rows;
  }
  return tally;
}

/** Headers of another kick, or of what went before or after this one. */
const OTHER_MOMENT =
  /rebound|oppo|\bopp\b|their|second|prev|last|next|follow|retake|predict|expect/i;

/** Whether the cells alone show outcomes: known words in most rows, for both goals and failures. */
function cellsShowOutcomes(frame: Frame, { column, isWorded, kicks, unknown }: Outcomes): boolean {
  if (!isWorded || unknown * 9 > kicks || kicks * 2 < frame.length) return false;
  // One match's shot map may have no failure, and FotMob's and Sofascore's headers would hold one.
  if (isTitled(column, frame.has("situation") ? "shot type, event type" : "shot type")) return true;
  const meanings = column.values.slice(0, 300).map(meaningsIn(frame, column));
  const isFailure = (meaning?: string) => meaning && !["goal", "yes", "skip"].includes(meaning);
  return meanings.includes("goal") && meanings.some(isFailure) && !OTHER_MOMENT.test(column.title);
}

/** Whether one column has a goal where the other has a failure. */
function disagree(frame: Frame, ...both: [Outcomes, Outcomes]): boolean {
  const [ours, theirs] = both.map(({ column }) => {
    const meaningOf = meaningsIn(frame, column);
    return byCell(column, (text) => meaningOf(text) && isGoal(meaningOf(text)));
  });
  return frame.tableRows.some(
    (_, row) => theirs!(row) !== undefined && ours!(row) === !theirs!(row),
  );
}

/** The columns whose header and cells both speak of outcomes, best first. */
export function outcomeCandidates(frame: Frame): Outcomes[] {
  const { outcome, situation } = frame.fields;
  const given = outcome && { column: outcome, rank: frame.rankOf("outcome"), place: 0 };
  if (given) return [{ ...tallyOutcomes(frame, outcome, Infinity)!, ...given }];
  if (frame.isIgnored("outcome")) return [];
  // A sure header comes first, then words before yes and no, then the column that tells more apart.
  const standing = ({ rank, isWorded }: Outcomes) => (rank >= Rank.sure ? rank : Number(isWorded));
  const detail = ({ isWorded, kinds }: Outcomes) => (isWorded ? kinds.size : 0);
  const found = [...frame.unclaimed, ...(situation ? [situation] : [])]
    .flatMap((column) => {
      const tally = tallyOutcomes(frame, column);
      return tally
        ? { ...tally, column, rank: Rank.cells, place: 0, ...matchOf(column, "outcome", OUTCOME) }
        : [];
    })
    .filter((each) =>
      each.rank ? each.kicks >= Math.max(each.unknown, 1) : cellsShowOutcomes(frame, each),
    )
    .sort((a, b) => standing(b) - standing(a) || detail(b) - detail(a) || bestFirst(a, b));
  // A feed may call every shot a success, and say in another column how it ended.
  const isInformative = ({ goals, kicks, rank }: Outcomes) =>
    (goals > 0 && goals < kicks) || (rank >= Rank.own && !situation);
  const [best, ...others] = found.some(isInformative) ? found.filter(isInformative) : found;
  if (!best || best.rank >= Rank.own) return best ? [best] : [];
  // A column that has the same goals and says how the others failed is the better one.
  const fuller = others
    .filter(({ kinds, kicks }) => kinds.size > best.kinds.size && kicks >= best.kicks)
    .find((other) => other.unknown === 0 && !disagree(frame, best, other));
  return [fuller ? { ...fuller, rank: Math.max(best.rank, fuller.rank) } : best, ...others];
}

/** A column with an outcome's header whose words are unknown, and are not match results. */
function foreignOutcomes(frame: Frame) {
  return candidatesFor(frame, "outcome", OUTCOME).find(({ column, rank }) => {
    const words = cellCounts(column, rank >= Rank.own ? 30 : 8)?.filter(([text]) => !isBlank(text));
    const isResult = ([text]: [string, number]) => resultOf(text) || /^d(?:raw)?$|\d/i.test(text);
    return words && (rank >= Rank.own || (words.length > 0 && !words.every(isResult)));
  });
}

const OTHER_GOAL = /^(?:own|home|away|team|first|last|prev.*|keeper|gk|not?|if|to)$/;

/** The yes/no column that is probably the outcome, judging by its share of yeses and its header. */
function likelyFlags(frame: Frame): Column[] {
  const flags = frame.unclaimed.filter((column) => {
    const tally = tallyOutcomes(frame, column);
    return tally && tally.unknown === 0 && tally.goals < tally.kicks && isTypical(tally);
  });
  const ofGoals = flags.filter(
    ({ title }) =>
      !wordsIn(title).some((word) => OTHER_GOAL.test(word)) &&
      wordsIn(title).some((word) => isGoal(outcomeOf(word)) && word.length > 2),
  );
  if (ofGoals.length > 0) return ofGoals.length === 1 ? ofGoals : [];
  // With no header, only a column that has no rival at all will do.
  const rivals = frame.unclaimed
    .filter((column) => cellCounts(column, 12) && !isRowNumber(column))
    .filter((column) => !mostly(column, (text) => /\p{L} \p{L}|\d-\d/u.test(text)));
  return rivals.length === 1 ? flags.filter(({ title }) => !title) : [];
}

function askForOutcome(frame: Frame): Problem {
  const { file } = frame.origin;
  const few = frame.unclaimed.filter((column) => cellCounts(column, 12));
  const question = columnQuestion(frame, "outcome", "Which column holds each kick's outcome?", few);
  const marks = (["saved", "missed"] as const).flatMap((key) => {
    const found = candidatesFor(frame, key, FAILURES[key]).find(({ column }) => isFlag(column));
    return found ? { key, column: found.column } : [];
  });
  if (marks.length === 0 || frame.has(`${SEASON_STATS}, ${SCORED}`)) {
    const likely = likelyFlags(frame).map((column) => frame.refer(column));
    const lists = frame.fields.situation
      ? "marks which rows are penalties, but has no column for how they ended"
      : frame.isHeaded("taker", SCORER) && "lists only goalscorers";
    const problem =
      lists && likely.length === 0
        ? `${file} ${lists}. ${GOALS_ALONE}`
        : `${file} has no column that spotkick recognises as a kick's outcome, or as the penalties taken and scored. Its columns are ${columnList(frame)}.`;
    return problemWith(problem, question, likely);
  }
  const problem = `${file} marks failures in ${titlesOf(marks.map(({ column }) => column))}, and does not say that every other kick was a goal.`;
  const { key, column } = marks.at(-1)!;
  if (key === "saved" || (marks.length === 1 && isTitled(column, OFF_TARGET)))
    return { problem, questions: [question] };
  return {
    problem,
    questions: marks.map(({ key, column }) =>
      columnQuestion(
        frame,
        key,
        `If every other kick was a goal, which column marks the ${key} kicks?`,
        [column],
      ),
    ),
    guesses: [
      marks.map(({ key, column }) => ({ option: "columns", key, value: frame.refer(column) })),
    ],
  };
}

/** Asks if other columns could be outcomes too: "Kick 2" beside "Kick 1", or one that disagrees. */
function checkRivals(frame: Frame, best: Outcomes, others: Outcomes[]): void {
  const { file } = frame.origin;
  const stem = ({ title }: Column) => /\d/.test(title) && title.replace(/\d+(?:st|nd|rd|th)?/g, "");
  const numbered = frame.unclaimed
    .filter((column) => stem(best.column) && stem(column) === stem(best.column))
    .filter((column) => tallyOutcomes(frame, column)?.kicks);
  if (numbered.length > 0) {
    frame.problems.push({
      problem: `A row of ${file} holds several kicks, under ${titlesOf([best.column, ...numbered])}. Give each kick a row of its own.`,
    });
    return;
  }
  const rivals = others
    .filter((other) => other.isWorded || (!best.isWorded && isTypical(other)))
    .filter((other) => other.rank >= best.rank && disagree(frame, best, other));
  if (rivals.length === 0) return;
  const columns = [best, ...rivals].map(({ column }) => column);
  const problem = `In ${file} ${titlesOf(columns)} all look like outcomes, and they differ. If a row holds several kicks, give each a row of its own.`;
  frame.problems.push(
    problemWith(
      problem,
      columnQuestion(
        frame,
        "outcome",
        "Which column holds the outcome of the penalty itself?",
        columns,
      ),
    ),
  );
}

export function findOutcome(frame: Frame): void {
  const { saved, missed } = frame.fields;
  const [best, ...others] = outcomeCandidates(frame);
  frame.hasResults = !!best || (!!missed && isFlag(missed) && (!saved || isFlag(saved)));
  const found = best ?? (frame.hasResults ? undefined : foreignOutcomes(frame));
  if (found && !frame.fields.outcome) frame.claim("outcome", found.column, found.rank);
  frame.hasResults ||= frame.rankOf("outcome") >= Rank.own;
  if (best && best.rank < Rank.user) checkRivals(frame, best, others);
  if (!found && !frame.hasResults)
    frame.problems.push(recordsTurnedIntoDates(frame) ?? askForOutcome(frame));
}
