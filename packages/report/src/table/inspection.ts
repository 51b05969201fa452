import { listed } from "@spotkick/core";
import type { CheckedGroup, Effects, GroupedCheck } from "@spotkick/eval";
import {
  type Column,
  formatCount,
  formatInterval,
  formatNumber,
  type Table,
  tabulate,
} from "./table.ts";

/** One column for people, and its two ends for CSV. */
export function intervalColumns<Row extends { lower: number; upper: number }>(
  level: number,
): Column<Row>[] {
  return [
    {
      key: "lower",
      label: `${formatNumber(100 * level)}% interval`,
      text: ({ lower, upper }) => formatInterval(lower, upper),
    },
    { key: "upper", only: "csv" },
  ];
}

/** What the figures are, and which other effects the same labels have. */
export function describeEffects({ meaning, others }: Effects): string {
  return `${meaning}.${others.length > 0 ? ` They also have ${listed(others)}, which you can ask for by name.` : ""}`;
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
  if (outside.length === 0) return `Every group by ${column} scores about as the model expects.`;
  const byLuck = formatNumber((1 - level) * groups.length, 1);
  return `Of ${formatCount(groups.length, "group")} by ${column}, ${outside.length} ${outside.length === 1 ? "is" : "are"} outside what the model expects (${listed(outside, 5)}). Luck alone would put about ${byLuck} outside.`;
}
