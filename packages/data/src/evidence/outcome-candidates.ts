// The columns that could say how each kick ended, and what each would make of the kicks.
import { isBlank } from "../cells/text.ts";
import { isGoal, meaningsIn } from "../layouts/outcomes.ts";
import { byCell, type Column } from "../table/column.ts";
import type { Frame } from "../table/frame.ts";
import * as headers from "../vocabulary/headers.ts";
import { cellCounts } from "./cells.ts";
import type { Tally } from "./goal-share.ts";
import type { Field } from "./roles.ts";
import { isTitled, Rank, rankOf } from "./titles.ts";

export const OUTCOME_FIELD: Field = { headers: headers.OUTCOME, ofPenalties: true };

/** What a column's cells would make of the kicks. `kicks` counts those whose word is known. */
export interface OutcomeTally extends Tally {
  unknown: number;
  /** It says "goal" or "saved" somewhere, and not only yes and no. */
  isWorded: boolean;
  /** How many kinds of ending it tells apart. */
  kinds: number;
}

export function tallyOutcomes(frame: Frame, column: Column): OutcomeTally | undefined {
  const counts = cellCounts(column);
  if (!counts) return undefined;
  const meaningOf = meaningsIn(frame, column);
  const tally = { goals: 0, kicks: 0, unknown: 0 };
  const kinds = new Set<string>();
  for (const [text, rows] of counts) {
    const meaning = meaningOf(text);
    if (!meaning) tally.unknown += isBlank(text) ? 0 : rows;
    if (!meaning || meaning === "skip") continue;
    kinds.add(meaning);
    tally.kicks += rows;
    if (meaning === "goal" || meaning === "yes") tally.goals += rows;
  }
  const isWorded = [...kinds].some((kind) => kind !== "yes" && kind !== "no");
  return { ...tally, isWorded, kinds: kinds.size };
}

export interface Outcomes extends OutcomeTally {
  column: Column;
  rank: number;
}

/** Headers of another kick, or of what went before or after this one. */
const OTHER_MOMENT =
  /rebound|oppo|\bopp\b|their|second|prev|last|next|follow|retake|predict|expect/i;

/** Under an unknown header, words must carry it: in most rows, and for both goals and failures. */
function speaksForItself(frame: Frame, { column, isWorded, kicks, unknown }: Outcomes): boolean {
  if (!isWorded || unknown * 9 > kicks || kicks * 2 < frame.length) return false;
  // One match's shot map may have no failure, and Sofascore's "shot type" would hold one.
  if (isTitled(column, "shot type")) return true;
  const meanings = column.values.slice(0, 300).map(meaningsIn(frame, column));
  const isFailure = (meaning?: string) => meaning && !["goal", "yes", "skip"].includes(meaning);
  return meanings.includes("goal") && meanings.some(isFailure) && !OTHER_MOMENT.test(column.title);
}

/** The columns whose header and cells both speak of outcomes, best first. */
export function outcomeCandidates(frame: Frame): Outcomes[] {
  const none = { goals: 0, kicks: 0, unknown: frame.length, isWorded: false, kinds: 0 };
  const { outcome: chosen, situation } = frame.fields;
  if (chosen) {
    return [
      { ...(tallyOutcomes(frame, chosen) ?? none), column: chosen, rank: frame.rankOf("outcome") },
    ];
  }
  if (frame.isWaived("outcome")) return [];
  const standing = ({ rank, isWorded }: Outcomes) =>
    rank >= Rank.sure ? Math.floor(rank) : Number(isWorded);
  const merit = (each: Outcomes) =>
    100 * standing(each) + (each.isWorded ? 10 * each.kinds : 0) + each.rank;
  const found = [...frame.unclaimed, ...(situation ? [situation] : [])]
    .flatMap((column) => {
      const tally = tallyOutcomes(frame, column);
      return tally ? { ...tally, column, rank: rankOf(column, "outcome", OUTCOME_FIELD) } : [];
    })
    .filter((each) =>
      each.rank ? each.kicks >= Math.max(each.unknown, 1) : speaksForItself(frame, each),
    )
    .sort((a, b) => merit(b) - merit(a));
  // A feed may call every shot a success, and say in another column how it ended.
  const isTelling = ({ goals, kicks, rank }: Outcomes) =>
    (goals > 0 && goals < kicks) || (rank >= Rank.own && !situation);
  const [best, ...others] = found.some(isTelling) ? found.filter(isTelling) : found;
  if (!best) return [];
  // A column that has the same goals and says how the others failed is the better one.
  const fuller = others.find(
    (other) =>
      best.rank < Rank.own &&
      other.kinds > best.kinds &&
      other.unknown === 0 &&
      other.kicks >= best.kicks &&
      !disagree(frame, best, other),
  );
  return fuller
    ? [
        { ...fuller, rank: Math.max(best.rank, fuller.rank) },
        ...others.filter((other) => other !== fuller),
      ]
    : [best, ...others];
}

/** Whether one column has a goal where the other has a failure. */
export function disagree(frame: Frame, ...both: [Outcomes, Outcomes]): boolean {
  const [ours, theirs] = both.map(({ column }) => {
    const meaningOf = meaningsIn(frame, column);
    return byCell(column, (text) => meaningOf(text) && isGoal(meaningOf(text)));
  });
  return frame.tableRows.some(
    (_, row) => theirs!(row) !== undefined && ours!(row) === !theirs!(row),
  );
}
