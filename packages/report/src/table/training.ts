import type { Training, TrainingRecord } from "@spotkick/core";
import { sum } from "@spotkick/core/math";
import { type Column, formatCount, formatNumber } from "./table.ts";

/** The columns for the players' training records, or no columns if nobody has such a record. */
export function trainingColumns<Row extends { trainingRecord?: TrainingRecord | null }>(
  rows: readonly Row[],
): Column<Row>[] {
  if (!rows.some(({ trainingRecord }) => trainingRecord)) return [];
  return [
    { key: "trainingTaken", value: ({ trainingRecord }) => trainingRecord?.taken, only: "csv" },
    {
      key: "trainingScored",
      label: "In training",
      value: ({ trainingRecord }) => trainingRecord?.scored,
      text: ({ trainingRecord: record }) => (record ? `${record.scored}/${record.taken}` : ""),
    },
  ];
}

export function describeTraining({ data: { takers }, weight }: Training): string {
  return `Training: ${formatCount(sum(takers.taken), "kick")} by ${formatCount(takers.id.length, "player")}, each worth ${formatNumber(weight)} of a kick in a match. Training kicks are used only to compare those players with each other.`;
}
