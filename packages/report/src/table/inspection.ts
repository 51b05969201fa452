import { listed } from "@spotkick/core";
import type { CheckedGroup, Effects, GroupedCheck } from "@spotkick/eval";
import { formatCount, formatNumber, intervalColumns, type Table, tabulate } from "./table.ts";

/** Says what a table of effects shows, and names the model's other effects for the same groups. */
export function describeEffects({ meaning, others }: Effects): string {
  return `${meaning}.${others.length > 0 ? ` The model has more effects for the same groups, which you can ask for by name: ${listed(others)}.` : ""}`;
}

export function effectsTable({ effects, columns, level }: Effects): Table {
  return tabulate(effects, [
    { key: "label", label: columns.join(", ") },
    { key: "estimate", label: "Estimate", digits: 3 },
    { key: "sd", label: "SD", digits: 3 },
    ...intervalColumns(level),
  ]);
}

export function groupedCheckTable({ groups, column, level }: GroupedCheck): Table {
  return tabulate<CheckedGroup>(groups, [
    { key: "group", label: column },
    { key: "taken", only: "csv" },
    { key: "scored", label: "Scored", text: ({ scored, taken }) => `${scored}/${taken}` },
    { key: "observed", label: "Share", digits: 3 },
    { key: "expected", label: "Expected", digits: 3 },
    ...intervalColumns(level),
    { key: "outside", label: "Outside", text: ({ outside }) => (outside ? "yes" : "") },
  ]);
}

/** The finding of a grouped check, in a sentence. */
export function describeCheck({ groups, column, level }: GroupedCheck): string {
  const outside = groups.filter((group) => group.outside).map(({ group }) => group);
  if (outside.length === 0)
    return `For every value of ${column}, the share of goals is about what the model expects.`;
  const byLuck = formatNumber((1 - level) * groups.length, 1);
  return `For ${outside.length} of ${formatCount(groups.length, "value")} of ${column} (${listed(outside, 5)}), the share of goals is outside the range that the model expects. By luck alone, about ${byLuck} would be.`;
}
