import { dayNumber, type Kicks, SpotkickError } from "@spotkick/core";

const DAYS_PER_YEAR = 365.25;

/** Returns each kick's day. A kick with only a season is put in the middle of that season. */
function daysOf({ taker, date, season }: Kicks): Float64Array {
  return new Float64Array(taker.length).map((_, kick) => {
    const day = date?.[kick] ?? Number.NaN;
    return Number.isNaN(day) ? dayNumber((season?.[kick] ?? Number.NaN) + 1, 1, 1) : day;
  });
}

/** Weights that halve every `halfLife` years before the latest kick. Undated kicks count as oldest. */
export function recencyWeights(kicks: Kicks, halfLife: number): Float64Array {
  const days = daysOf(kicks);
  const known = days.filter((day) => !Number.isNaN(day));
  if (known.length === 0) {
    throw new SpotkickError(
      "data",
      "A half-life makes older kicks count less, so the data needs a date or season column.",
    );
  }
  const oldest = known.reduce((a, b) => Math.min(a, b));
  const latest = known.reduce((a, b) => Math.max(a, b));
  return days.map((day) => {
    const age = (latest - (Number.isNaN(day) ? oldest : day)) / DAYS_PER_YEAR;
    return 2 ** (-age / halfLife);
  });
}
