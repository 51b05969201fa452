import { RECORD, readCount } from "../cells/numbers.ts";
import { CellProblem } from "../cells/problem.ts";
import type { Frame } from "../table/frame.ts";
import { quoted } from "../wording.ts";

export interface Counts {
  taken: Float64Array;
  scored: Float64Array;
  saved?: Float64Array;
  missed?: Float64Array;
}

const FAILURES = ["saved", "missed", "failed"];

/** One side of a record such as "12/15". */
function recordPart(side: 1 | 2): (text: string) => number {
  return (text) => {
    const parts = RECORD.exec(text);
    if (parts) return Number(parts[side]);
    if (/^0$|^\D*$/.test(text)) return readCount(text);
    throw new CellProblem('is not a record such as "12/15", which is 12 scored of 15 taken.');
  };
}

function countsOf(frame: Frame, field: string): Float64Array | undefined {
  return frame.numbers(field, (text) => readCount(text, frame.origin.table.decimalComma));
}

function kicksAndGoals(frame: Frame): Partial<Counts> {
  const record = (side: 1 | 2) => frame.numbers("record", recordPart(side));
  const counts = (field: string) => countsOf(frame, field);
  return {
    taken: record(2) ?? counts("taken") ?? counts("faced"),
    scored: record(1) ?? counts("scored") ?? counts("conceded"),
  };
}

/** Ignores a column such as "Saves" or "Off target" where it counts more than failed penalties. */
export function vetFailures(frame: Frame): void {
  const guessed = FAILURES.filter((field) => frame.fields[field]?.foundBy === "alias");
  if (guessed.length === 0) return;
  const { taken, scored } = kicksAndGoals(frame);
  if (!taken || !scored) return;
  for (const field of guessed) {
    frame.vet(field, readCount);
    const exceeds = (count: number, row: number) => count > (taken[row]! - scored[row]! || 0);
    if (countsOf(frame, field)?.some(exceeds)) frame.ignore(field);
  }
}

/** The counts as the file gives them or as they follow from it, with NaN for a blank. */
export function givenCounts(frame: Frame): Counts & { failed?: Float64Array } {
  let { taken, scored } = kicksAndGoals(frame);
  const [saved, missed, failed] = FAILURES.map((field) => countsOf(frame, field));
  const failures = (row: number) => failed?.[row] ?? (saved?.[row] ?? 0) + (missed?.[row] ?? 0);
  if (!taken)
    frame.origin.log.remark("No column counts all kicks, so goals and failures were added.");
  taken ??= scored!.map((goals, row) => goals + failures(row));
  scored ??= taken.map((kicks, row) => kicks - failures(row));
  return { taken, scored, saved, missed, failed };
}

/** Refuses a row whose counts are blank or cannot all be true. */
export function checkCounts(frame: Frame, counts: ReturnType<typeof givenCounts>): void {
  const { taken, scored, saved, missed, failed } = counts;
  for (let row = 0; row < frame.length; row++) {
    const kicks = taken[row]!;
    const goals = kicks === 0 ? scored[row]! || 0 : scored[row]!;
    const others = Math.max((saved?.[row] || 0) + (missed?.[row] || 0), failed?.[row] || 0);
    if (goals >= 0 && goals + others <= kicks) continue;
    const problem = Number.isNaN(kicks + goals)
      ? `the count of kicks ${Number.isNaN(kicks) ? "taken" : "scored"} is blank. Enter it, with 0 for none, or remove the row.`
      : goals > kicks
        ? `scored (${goals}) is more than taken (${kicks}). Correct the counts, or name the right columns with --column scored=HEADER and --column taken=HEADER.`
        : `the outcomes add up to ${Math.max(goals, 0) + others}, which is more than taken (${kicks}). Correct the counts. If "missed" includes the saved kicks, pass --column missed= to ignore it.`;
    throw frame.error(row, problem);
  }
}

/** How the failed kicks split into saved and missed, if that is certain for every row. */
export function splitFailures(frame: Frame, counts: Counts): Pick<Counts, "saved" | "missed"> {
  const { taken, scored } = counts;
  const failures = taken.map((kicks, row) => kicks - scored[row]!);
  const complete = (given?: Float64Array) => {
    const filled = given?.map((count, row) => (failures[row] === 0 ? 0 : count));
    return filled?.some(Number.isNaN) ? undefined : filled;
  };
  const rest = (part: Float64Array) => failures.map((count, row) => count - part[row]!);
  const [saved, missed] = [complete(counts.saved), complete(counts.missed)];
  if (saved) return { saved, missed: missed ?? rest(saved) };
  // Many tables call every failure a miss. Only a failure that is left over shows otherwise.
  if (missed && (rest(missed).some(Boolean) || !missed.some(Boolean))) {
    return { saved: rest(missed), missed };
  }
  const given = frame.fields.saved ?? frame.fields.missed;
  if (given) {
    const why = missed ? "counts every failed kick" : "has blanks";
    frame.origin.log.remark(
      `${quoted(given.title)} ${why}, so saved and off target are not told apart.`,
    );
  }
  return {};
}
