import { readCount, readEitherNumber, recordPart } from "../cells/numbers.ts";
import { problemWith } from "../reading/read-error.ts";
import type { Frame } from "../table/frame.ts";
import { quoted } from "../wording.ts";

export interface Counts {
  taken: Float64Array;
  scored: Float64Array;
  saved?: Float64Array;
  missed?: Float64Array;
}

type Given = Partial<Record<string, Float64Array>>;

const COUNT_FIELDS = ["taken", "scored", "faced", "conceded", "saved", "missed", "failed"];

/**
 * The goals implied by each conversion rate of two decimal places, or -1 if no whole number fits.
 */
function goalsAt(taken: Float64Array, conversion: Float64Array): Float64Array {
  const scale = conversion.some((rate) => rate > 1) ? 100 : 1;
  return taken.map((kicks, row) => {
    const goals = kicks && (kicks * conversion[row]!) / scale;
    return Math.abs(goals - Math.round(goals)) > 0.01 * kicks ? -1 : Math.round(goals);
  });
}

/** Kicks and goals as they are given, or as they follow from the other counts. */
export function completeCounts(given: Given): Counts & { failed?: Float64Array } {
  const { saved, missed, failed, conversion } = given;
  let [taken, scored] = [given.taken ?? given.faced, given.scored ?? given.conceded];
  // "Not scored" counts the saves too, unless they outnumber it.
  const isSeparate = failed && saved && !missed && saved.some((count, row) => count > failed[row]!);
  const parts = (failed && !isSeparate ? [failed] : [saved, missed ?? failed]).filter(Boolean);
  const failures = (row: number) => parts.reduce((sum, part) => sum + part![row]!, 0);
  taken ??= scored!.map((goals, row) => goals + failures(row));
  scored ??= conversion
    ? goalsAt(taken, conversion)
    : taken.map((kicks, row) => kicks - failures(row));
  return { taken, scored, saved, missed, failed };
}

/** The counts of a table, with NaN for a blank. */
export function givenCounts(frame: Frame): ReturnType<typeof completeCounts> {
  const read = (text: string) => readCount(text, frame.origin.table.decimalComma);
  return completeCounts({
    ...Object.fromEntries(COUNT_FIELDS.map((field) => [field, frame.numbers(field, read)])),
    conversion: frame.numbers("conversion", readEitherNumber),
    ...(frame.fields.record && {
      scored: frame.numbers("record", recordPart(1)),
      taken: frame.numbers("record", recordPart(2)),
    }),
  });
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
        ? `scored (${goals}) is more than taken (${kicks}). Correct the counts, or say which columns hold the kicks taken and scored.`
        : `the outcomes add up to ${Math.max(goals, 0) + others}, which is more than taken (${kicks}). Correct the counts.`;
    const isTwice = goals <= kicks && missed?.[row] === kicks - goals;
    const text = 'Does "missed" include the saved kicks? If so, ignore that column:';
    const question = { text, option: "columns", key: "missed", choices: [""] };
    throw frame.error(row, problem, isTwice ? problemWith("", question, [""]) : undefined);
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
    frame.log.note(
      `The column ${quoted(given.title)} ${why}, so failed kicks are not split into saved and off target.`,
    );
  }
  return {};
}
