import { type Dataset, type Fit, isoDate, seasonsOf } from "@spotkick/core";
import { sum } from "@spotkick/core/math";
import { describeOpenColumns } from "../table/circumstances.ts";
import { formatCount } from "../table/table.ts";

const latest = (values: Float64Array | undefined) =>
  values?.reduce(
    (most, value) => (Number.isNaN(value) ? most : Math.max(value, most)),
    -Infinity,
  ) ?? -Infinity;

function ageOf({ kicks }: Dataset): string {
  const day = latest(kicks?.date);
  if (Number.isFinite(day)) return `up to ${isoDate(day)}`;
  const season = latest(kicks && seasonsOf(kicks));
  return Number.isFinite(season) ? `up to the ${season} season` : "with no dates";
}

/**
 * One sentence that says which data a plan is based on, and how recent it is. Set `bundled` if it
 * is the bundled Bundesliga table.
 */
export function basisOf(fit: Fit | undefined, bundled = false): string {
  if (!fit) return "Based on the rates in the squad lists alone.";
  const { data } = fit.record;
  const kicks = formatCount(sum(data.takers.taken), "kick");
  const source = bundled ? "in the Bundesliga up to 2020/21" : ageOf(data);
  const assumed = describeOpenColumns(fit, { shootout: true });
  return `Based on ${kicks} ${source}${assumed && `, ${assumed}`}.`;
}
