import { isAmbiguousDate, provenOrder, readDate, seasonReader } from "../cells/dates.ts";
import { isReadable } from "../cells/problem.ts";
import type { DateOrder } from "../reading/reading.ts";
import type { Column } from "../table/column.ts";
import type { Frame } from "../table/frame.ts";
import { quoted } from "../wording.ts";

const ORDERS = ["dmy", "mdy"] as const;
const FIRST = { dmy: "day", mdy: "month" };

/** The date order under which the dates are sorted, if exactly one order sorts them. */
function sortedOrder({ values }: Column): DateOrder | undefined {
  const sorted = ORDERS.filter((order) => {
    const read = (text: string) => readDate(text, order);
    const days = values
      .filter((text) => isReadable(text, read))
      .map(read)
      .filter(Number.isFinite);
    const steps = days.slice(1).map((day, at) => Math.sign(day - days[at]!));
    return days.length > 3 && !(steps.includes(1) && steps.includes(-1));
  });
  return sorted.length === 1 ? sorted[0] : undefined;
}

/**
 * Asks for the date order if the dates are ambiguous, or contradict the order that the user gave.
 */
export function checkDateOrder(frame: Frame): void {
  const { date } = frame.fields;
  if (!date) return;
  const { dateOrder } = frame.origin.options;
  const proof = provenOrder(date.values);
  const open = proof || dateOrder ? undefined : date.values.find(isAmbiguousDate);
  const text = open ?? (proof && dateOrder && proof.order !== dateOrder ? proof.text : undefined);
  if (text === undefined) return;
  const row = date.index.indexOf(date.values.indexOf(text));
  const cause = proof
    ? `has the ${FIRST[proof.order]} first, which contradicts the date order that you gave`
    : "is ambiguous: the day or the month could come first";
  const likely = proof ? undefined : sortedOrder(date);
  // Users accept the first suggestion, so suggest an order only if there is evidence for it.
  frame.problems.push({
    problem: `${row < 0 ? frame.origin.file : frame.locate(row)}: ${quoted(text)} in column ${quoted(date.title)} ${cause}.`,
    questions: [
      { text: "Does the day or the month come first?", option: "dateOrder", choices: [...ORDERS] },
    ],
    guesses: likely ? [[{ option: "dateOrder", value: likely }]] : [],
  });
}

/** The date column, with day and month in the order that the user gives or the column proves. */
export function readDates(frame: Frame): Float64Array | undefined {
  const order =
    frame.origin.options.dateOrder ?? provenOrder(frame.fields.date?.values ?? [])?.order;
  return frame.numbers("date", (text) => readDate(text, order));
}

/** Each row's season as the year in which it began. */
export function readSeasons(frame: Frame): Float64Array | undefined {
  const { season, date } = frame.fields;
  return season && frame.numbers("season", seasonReader(season, date?.values));
}
