import { line, ruleY } from "@observablehq/plot";
import {
  type Dataset,
  type Kicks,
  kicksOf,
  Outcome,
  SpotkickError,
  seasonsOf,
} from "@spotkick/core";
import { sum } from "@spotkick/core/math";
import { group } from "d3-array";
import type { Figure } from "../figure/figure.ts";
import { formatCount } from "../table/table.ts";
import { experienceColors } from "./experience.ts";
import { evenlySpaced } from "./thinning.ts";

const MOST_TAKERS = 50;
const MOST_POINTS = 80;

/** Each of these takers' kicks in time order, and the name of what they were sorted by. */
function careersOf(kicks: Kicks, rows: readonly number[]) {
  const careers = group(kicks.taker.keys(), (kick) => kicks.taker[kick]);
  const lists = rows.map((row) => careers.get(row)!);
  const complete = (column?: Float64Array) =>
    column && lists.every((list) => list.every((kick) => !Number.isNaN(column[kick])));
  const clock = [kicks.date, seasonsOf(kicks)].find(complete);
  if (clock) for (const list of lists) list.sort((a, b) => clock[a]! - clock[b]!);
  const order = !clock
    ? "the file"
    : clock === kicks.date
      ? "date"
      : "season, and within a season in the order of the file";
  return { lists, order };
}

/** How the busiest takers' running rates settle over their careers (Hanck and Arnold's Fig. 3). */
export function convergencePlot(data: Dataset): Figure {
  const kicks = kicksOf(data, "The plot of running rates");
  const { taken, scored } = data.takers;
  const withAtLeast = (count: number) => [...taken.keys()].filter((row) => taken[row]! >= count);
  const least = withAtLeast(10).length >= 5 ? 10 : 3;
  const eligible = withAtLeast(least).sort((a, b) => taken[a]! - taken[b]!);
  if (eligible.length === 0) {
    throw new SpotkickError(
      "data",
      "The plot of running rates needs a taker with at least three kicks, and this data has none. Choose another plot.",
    );
  }
  const { lists, order } = careersOf(kicks, evenlySpaced(eligible, MOST_TAKERS));
  const { colorOf, legend } = experienceColors(
    lists.map(({ length }) => length),
    "line",
  );
  const curves = lists.map((list) => {
    let goals = 0;
    const rates = list.map((kick, index) => {
      if (kicks.outcome[kick] === Outcome.goal) goals++;
      return [index / (list.length - 1), goals / (index + 1)];
    });
    return line(evenlySpaced(rates, MOST_POINTS), {
      stroke: colorOf(list.length),
      strokeWidth: 1.2,
      strokeOpacity: 0.75,
      curve: "monotone-x",
    });
  });
  const share = lists.length < eligible.length ? `${lists.length} of the ` : "";
  return {
    title: "Running rates over a career",
    subtitle: `${share}${formatCount(eligible.length, "taker")} with ${least} kicks or more`,
    legend,
    panels: [
      {
        height: 340,
        x: { label: "Share of the taker's kicks so far", tickFormat: "%", ticks: 5 },
        y: { label: "Rate so far", domain: [0, 1], grid: true, ticks: 5 },
        marks: [curves, ruleY([sum(scored) / sum(taken)], { strokeDasharray: "4 3" })],
      },
    ],
    caption: `Kicks are in the order of ${order}. The dashed line is the rate of all kicks.`,
  };
}
