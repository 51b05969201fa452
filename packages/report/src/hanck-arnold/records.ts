import type { Totals } from "@spotkick/core";
import { mean, sortedQuantile, variance } from "@spotkick/core/math";
import type { Section } from "../page/page.ts";
import { priorOf } from "../plots/contour.ts";
import { convergencePlot } from "../plots/convergence.ts";
import { formatNumber, tabulate } from "../table/table.ts";
import { captioned, numbered, topAndBottom } from "./blocks.ts";
import { recordsPlot } from "./figures.ts";
import { TABLE_3 } from "./printed.ts";
import type { Study } from "./study.ts";

function table1({ id, name, scored, taken }: Totals) {
  const rows = [...name.keys()].sort(
    (a, b) => scored[b]! - scored[a]! || taken[b]! - taken[a]! || (id[a]! < id[b]! ? -1 : 1),
  );
  return tabulate(rows, [
    { key: "player", label: "Player", value: (row) => name[row] },
    { key: "scored", label: "Scored", value: (row) => scored[row] },
    { key: "taken", label: "Taken", value: (row) => taken[row] },
    { key: "rate", label: "Raw rate", value: (row) => scored[row]! / taken[row]!, digits: 3 },
  ]);
}

function table3(takers: Totals) {
  const rows = Object.entries(TABLE_3).flatMap(([column, printed]) => {
    const sorted = takers[column as keyof typeof TABLE_3]?.toSorted();
    const ours = sorted && [
      ...[0, 0.25, 0.5, 0.75, 1].map((p) => formatNumber(sortedQuantile(sorted, p))),
      formatNumber(mean(sorted), 2),
      formatNumber(Math.sqrt(variance(sorted)), 2),
    ];
    return [
      [column, "printed", ...printed],
      ["", ours ? "ours" : "not in the data", ...(ours ?? [])],
    ];
  });
  const labels = ["Per taker", "", "Min", "Q25", "Median", "Q75", "Max", "Mean", "SD"];
  return tabulate(
    rows,
    labels.map((label, index) => ({ key: `${index}`, label })),
  );
}

export function recordsSection({ data, fits }: Study): Section {
  const matched = fits["eb-mm"];
  const prior = matched.reason === undefined ? priorOf(matched.fit) : undefined;
  return {
    heading: "The records: Tables 1 and 3, Fig. 1 and 3",
    blocks: [
      topAndBottom("Table 1. By goals", table1(data.takers)),
      captioned("Table 3. Summary statistics", table3(data.takers)),
      numbered("1", () => recordsPlot(data.takers, prior)),
      numbered("3", () => convergencePlot(data)),
    ],
  };
}
