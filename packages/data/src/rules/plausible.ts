// Checks that the share of goals fits penalties. About three penalties in four are goals, against
// one shot in ten and one shot on target in three.
import { Outcome } from "@spotkick/core";
import { readEitherNumber } from "../cells/numbers.ts";
import { columnQuestion } from "../columns/assign.ts";
import { mentionsPenalties, Rank } from "../columns/titles.ts";
import { cellCounts, mostly } from "../columns/validators.ts";
import { type Problem, ReadError } from "../reading/read-error.ts";
import { baseName } from "../source.ts";
import type { Frame } from "../table/frame.ts";
import { SCORER, TAKER } from "../vocabulary/headers.ts";
import { outcomeOf } from "../vocabulary/outcomes.ts";
import { counted, figure, quoted } from "../wording.ts";

/** Goals among kicks. */
export interface Tally {
  goals: number;
  kicks: number;
}

const STANDARD_ERRORS = 3;

/** How many standard errors the goals lie above a rate, less half a goal for continuity. */
function excess({ goals, kicks }: Tally, rate: number): number {
  const gap = goals - rate * kicks;
  const error = Math.sqrt(kicks * rate * (1 - rate));
  return kicks > 0 ? (Math.sign(gap) * Math.max(Math.abs(gap) - 0.5, 0)) / error : 0;
}

export const shareOf = ({ goals, kicks }: Tally) => goals / kicks;

/**
 * Whether the share of goals is too low for penalties. If the file says that they are penalties, a
 * rate as low as ice hockey's is accepted.
 */
export const hasTooFewGoals = (tally: Tally, areSaidToBePenalties = false) =>
  excess(tally, areSaidToBePenalties ? 0.3 : 0.55) < -STANDARD_ERRORS;

/**
 * Whether there are so few failures that some must be missing. The best takers fail once in ten.
 */
export const hasTooManyGoals = (tally: Tally) =>
  (tally.goals === tally.kicks && tally.kicks >= 40) || excess(tally, 0.95) > STANDARD_ERRORS;

/** Whether the share of goals is too high for ordinary shots. */
export const isTooHighForShots = (tally: Tally) => excess(tally, 0.35) > STANDARD_ERRORS;

/** Whether the share of goals is typical enough of penalties to support a guess. */
export const isTypical = (tally: Tally) => shareOf(tally) >= 0.5 && !hasTooManyGoals(tally);

export const GOALS_ALONE = "A list of goals alone cannot be ranked. Add the kicks that failed.";

/** Asks for the rows that are penalties, in a table that has other shots and marks none. */
export function askForPenalties(frame: Frame, problem: string): Problem {
  const few = frame.columns.filter((column) => cellCounts(column, 40));
  const text = "Which column marks the penalties? Choose nothing if every row is a penalty.";
  const question = columnQuestion(frame, "situation", text, few);
  return { problem, questions: [{ ...question, choices: ["", ...question.choices] }] };
}

/** Whether the file lists scorers, or is a feed of five shots or more that are all goals. */
function isListOfGoals(frame: Frame): boolean {
  const { feed, fields, length } = frame;
  const column = feed.columns[fields.outcome?.at ?? -1];
  const cells = column && feed.length >= Math.max(5, length + 2) ? cellCounts(column) : undefined;
  const areGoals = cells?.every(([text]) => ["goal", "yes"].includes(outcomeOf(text)!));
  return !!areGoals || frame.isHeaded("taker", SCORER);
}

/** A penalty is worth about 0.76 expected goals, and is seldom called blocked. */
function hasSignsOfShots(frame: Frame, share: number): boolean {
  const xg = frame.titled("xg, shot statsbomb xg, expected goals, shot xg");
  if (xg && mostly(xg, (text) => readEitherNumber(text) < 0.5, 0.5)) return true;
  return share < 0.5 && !!frame.fields.outcome?.values.some((text) => /block/i.test(text));
}

/**
 * Refuses a share of goals that is implausible for penalties. If the user chose the outcome column,
 * it only adds a note.
 */
export function checkPlausible(frame: Frame, outcome: Uint8Array, isTraining: boolean): void {
  const { file } = frame.origin;
  const tally = { goals: 0, kicks: outcome.length };
  for (const ending of outcome) if (ending === Outcome.goal) tally.goals++;
  if (tally.kicks === 0 || (isTraining && tally.goals * 2 > tally.kicks)) return;
  const { outcome: column, situation, taker, keeper } = frame.fields;
  const rank = frame.rankOf(column ? "outcome" : "missed");
  const found = `${figure(tally.goals)} of the ${counted(tally.kicks, "kick")} in ${file} are goals`;
  const text = "If the file is right as it is, confirm its outcome column:";
  const confirm =
    column && column.at >= 0 ? [columnQuestion(frame, "outcome", text, [column])] : [];
  const refuse = (problem: string, questions = confirm) => {
    if (rank < Rank.user) throw new ReadError([{ problem, questions }]);
    frame.log.note(
      `${found}, where about three in four is usual. Check that no failed kicks are missing, and that every row is a penalty.`,
    );
  };
  if (hasTooManyGoals(tally) || (tally.goals === tally.kicks && isListOfGoals(frame))) {
    refuse(`${found}. ${GOALS_ALONE}`);
    return;
  }
  const under = column?.title ? ` under ${quoted(column.title)}` : "";
  const areShots = !situation && hasSignsOfShots(frame, shareOf(tally));
  const isWorded = column?.values.some((text) => outcomeOf(text) === "goal");
  const areSaidToBePenalties =
    !!situation ||
    frame.isHeaded("taker", `taker, ${TAKER}`.replace(/shooter|kicker|schütze|schuetze/g, "")) ||
    /penalt|shoot.?out|elfmeter|rigori/i.test(baseName(file)) ||
    [column, taker].some((each) => each && mentionsPenalties(each));
  const areTooFew =
    hasTooFewGoals(tally, areSaidToBePenalties) || (situation === column && tally.goals === 0);
  // In a keeper's log, a 1 under "Success" may be a save.
  if (keeper && rank < Rank.sure && !isWorded && !areShots && shareOf(tally) < 0.5) {
    refuse(
      `Only ${found}${under}. If that column marks the keeper's saves, say what each of its values means.`,
    );
  } else if (areTooFew && !areShots && rank >= Rank.own && frame.rankOf("taker") === Rank.own) {
    frame.log.note(`Only ${found}, so the rows may not all be penalties.`);
  } else if (areShots || areTooFew) {
    const problem = `${found}${under}. About three penalties in four are goals, so this looks like a list of all shots, or of failed kicks alone.`;
    refuse(problem, [...(situation ? [] : askForPenalties(frame, problem).questions!), ...confirm]);
  }
}
