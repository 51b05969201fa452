// The last check on a table of kicks: its outcomes must be those of penalties.
import { Outcome } from "@spotkick/core";
import { readEitherNumber } from "../cells/numbers.ts";
import { type OpenPoint, Refusal } from "../reading/refusal.ts";
import type { Frame } from "../table/frame.ts";
import { SCORER, TAKER } from "../vocabulary/headers.ts";
import { counted, figure, quoted } from "../wording.ts";
import { cellCounts, isRowNumber, mostly } from "./cells.ts";
import { hasTooFewGoals, hasTooManyGoals, shareOf } from "./goal-share.ts";
import { tallyOutcomes } from "./outcome-candidates.ts";
import { GOALS_ALONE } from "./penalty-rows.ts";
import { playerIs } from "./player.ts";
import { columnQuestion } from "./roles.ts";
import { isTitled, Rank, speaksOfPenalties } from "./titles.ts";

/** Asks for the rows that are penalties, in a table that has other shots and marks none. */
export function askForPenalties(frame: Frame, problem: string): OpenPoint {
  const few = frame.columns.filter((column) => cellCounts(column, 40));
  const text = "Which column marks the penalties? None, if every row is one.";
  const question = columnQuestion(frame, "situation", text, few);
  return { problem, questions: [{ ...question, choices: ["", ...question.choices] }] };
}

/** A penalty is worth about 0.76 expected goals, and is seldom called blocked. */
function hasSignsOfShots(frame: Frame, share: number): boolean {
  const xg = frame.columns.find((column) =>
    isTitled(column, "xg, shot statsbomb xg, expected goals, shot xg"),
  );
  if (xg && mostly(xg, (text) => readEitherNumber(text) < 0.5, 0.5)) return true;
  const { outcome } = frame.fields;
  return share < 0.5 && !!outcome && !!cellCounts(outcome)?.some(([text]) => /block/i.test(text));
}

/** A feed of this many shots that are all goals lists only goals. */
const FEWEST_TELLING_SHOTS = 5;

/** Whether a list of goals marks those from penalties. Its other rows are goals too. */
function isListOfGoals(frame: Frame): boolean {
  const { unfiltered, fields } = frame;
  const column = unfiltered?.columns[fields.outcome?.at ?? -1];
  const all = column && unfiltered.length > frame.length && tallyOutcomes(unfiltered, column);
  const areAllGoals =
    all && all.goals === all.kicks && all.kicks >= Math.max(FEWEST_TELLING_SHOTS, frame.length + 2);
  return playerIs(frame, SCORER) || Boolean(areAllGoals);
}

/** Notes a table that has a row for each player and outcome, and says in a column how often. */
export function checkRowsAreKicks(frame: Frame): void {
  const { taker, outcome } = frame.fields;
  const counts = frame.unclaimed.find((column) =>
    isTitled(column, "count, n, freq, frequency, anzahl, cantidad"),
  );
  if (!taker || !outcome || !counts?.values.some((text) => Number(text) > 1)) return;
  const pairs = new Set(Array.from(taker.index, (code, row) => `${code} ${outcome.index[row]}`));
  if (pairs.size < 0.9 * frame.length || isRowNumber(counts)) return;
  frame.open.push({
    problem: `In ${frame.origin.file} the column ${quoted(counts.title)} seems to say how many kicks each row stands for. Give one row per kick, or one per player with the columns taken and scored.`,
  });
}

/** Refuses outcomes that penalties do not have. The user's own choice of column is only queried. */
export function checkBelievable(frame: Frame, outcome: Uint8Array, isTraining: boolean): void {
  const { file } = frame.origin;
  const tally = { goals: 0, kicks: outcome.length };
  for (let kick = 0; kick < outcome.length; kick++)
    if (outcome[kick] === Outcome.goal) tally.goals++;
  if (tally.kicks === 0 || (isTraining && tally.goals * 2 > tally.kicks)) return;
  const { outcome: column, situation, taker } = frame.fields;
  const isChosen = frame.rankOf(column ? "outcome" : "missed") === Rank.user;
  const found = `${figure(tally.goals)} of the ${counted(tally.kicks, "kick")} in ${file} are goals`;
  const confirm =
    column && column.at >= 0
      ? [
          columnQuestion(frame, "outcome", "If that is right, which column holds the outcome?", [
            column,
          ]),
        ]
      : [];

  if (hasTooManyGoals(tally) || (tally.goals === tally.kicks && isListOfGoals(frame))) {
    if (!isChosen) throw new Refusal([{ problem: `${found}. ${GOALS_ALONE}`, questions: confirm }]);
    frame.log.remark(`${found}, so failed kicks may be missing.`);
    return;
  }
  const isSaid =
    !!situation ||
    playerIs(frame, `taker, ${TAKER}`.replace(/shooter|kicker|schütze|schuetze/g, "")) ||
    /penalt|shoot.?out|elfmeter|rigori/i.test(file.replace(/^.*[\\/]/, "")) ||
    [column, taker].some((each) => each && speaksOfPenalties(each));
  // In a keeper's log, a 1 under "Success" may be a save.
  const mayBeSaves =
    !!frame.fields.keeper &&
    frame.rankOf("outcome") < Rank.sure &&
    !!column &&
    !tallyOutcomes(frame, column)?.isWorded;
  const areShots = !situation && hasSignsOfShots(frame, shareOf(tally));
  const onlyFailures = situation === column && tally.goals === 0;
  const areTooFew = mayBeSaves ? shareOf(tally) < 0.5 : hasTooFewGoals(tally, isSaid);
  if (!areShots && !onlyFailures && !areTooFew) return;
  const isOurs = frame.rankOf("outcome") >= Rank.own && frame.rankOf("taker") === Rank.own;
  if (isChosen || (isOurs && !areShots)) {
    frame.log.remark(`Only ${found}, so they may not all be penalties.`);
    return;
  }
  const under = column?.title ? ` under ${quoted(column.title)}` : "";
  if (mayBeSaves && !areShots) {
    const problem = `Only ${found}${under}. If it marks the keeper's saves, say what each of its values means.`;
    throw new Refusal([{ problem, questions: confirm }]);
  }
  const problem = `${found}${under}. It looks like a list of all shots, or of failures alone, and not of penalties, of which three in four are goals.`;
  const point = askForPenalties(frame, problem);
  throw new Refusal([{ problem, questions: [...(situation ? [] : point.questions!), ...confirm] }]);
}
