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
import type { Figure } from "../figure/figure.ts";
import { formatCount } from "../table/table.ts";
import { experienceColors } from "./experience.ts";
import { spread } from "./thinning.ts";

const MOST_TAKERS = 50;
const MOST_POINTS = 80;

/** These takers' kicks in order of time, and what that order rests on. */
function careersOf(kicks: Kicks, rows: readonly number[]) {
  const careers = new Map(rows.map((row) => [row, [] as number[]]));
  kicks.taker.forEach((row, kick) => {
    careers.get(row)?.push(kick);
  });
  const lists = [...careers.values()];
  const complete = (column?: Float64Array) =>
    column && lists.every((list) => list.every((kick) => !Number.isNaN(column[kick])));
  const clock = [kicks.date, seasonsOf(kicks)].find(complete);
  if (clock) for (const list of lists) list.sort((a, b) => clock[a]! - clock[b]!);
  const order = !clock ? "the file" : clock === kicks.date ? "date" : "season, and then the file";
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
    throw new SpotkickError("data", "The plot of running rates needs a taker with three kicks.");
  }
  const { lists, order } = careersOf(kicks, spread(eligible, MOST_TAKERS));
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
    return line(spread(rates, MOST_POINTS), {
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
