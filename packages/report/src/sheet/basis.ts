import { type Dataset, type Fit, isoDate, seasonsOf } from "@spotkick/core";
import { max, sum } from "d3-array";
import { describeOpenColumns } from "../table/circumstances.ts";
import { formatCount } from "../table/table.ts";

function ageOf({ kicks }: Dataset): string {
  const day = max(kicks?.date ?? []);
  if (day !== undefined) return `up to ${isoDate(day)}`;
  const season = max((kicks && seasonsOf(kicks)) ?? []);
  return season === undefined ? "with no dates" : `up to the ${season} season`;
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
  const assumed = describeOpenColumns(fit, { shootout: true, namesKeepers: true });
  return `Based on ${kicks} ${source}${assumed && `, ${assumed}`}.`;
}
