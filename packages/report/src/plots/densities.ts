import { areaY, line, ruleY } from "@observablehq/plot";
import type { Fit, Matchup, RankedPlayer } from "@spotkick/core";
import { type Figure, type Panel, SERIES } from "../figure/figure.ts";
import { describeCircumstances } from "../table/circumstances.ts";
import { formatCount } from "../table/table.ts";
import { kernelDensity } from "./kernel-density.ts";
import { distinct, evenlySpaced } from "./thinning.ts";
import { type RankingLabels, recordLabel, wordsFor } from "./wording.ts";

const DRAWS = 30_000;

/** Each matchup's posterior density, as a curve. */
export function densitiesOf(fit: Fit, matchups: readonly Matchup[], draws: number) {
  return fit.draws(matchups, draws).map((sample) => kernelDensity(sample, [0, 1]));
}

/** The axes for densities of a chance. The height of a density means little, so it has no ticks. */
export function densityAxes(label: string): Panel {
  return {
    marginLeft: 24,
    x: { label, grid: true, ticks: 6 },
    y: { label: "Posterior density", ticks: [], labelOffset: 22 },
  };
}

/** The posterior of the chance of a goal in a few matchups. */
export function densityPlot(
  fit: Fit,
  curves: readonly { label: string; matchup: Matchup }[],
  { keepers = fit.record.data.takersAreKeepers } = {},
): Figure {
  const settings = new Set(
    curves.map(({ matchup }) => describeCircumstances(fit, { ...matchup, keepers })),
  );
  const circumstances = [...settings].join("; or ");
  const { chance, under } = wordsFor({ keepers, circumstances });
  const colorOf = (index: number) => SERIES[index % SERIES.length]!;
  const densities = densitiesOf(
    fit,
    curves.map(({ matchup }) => matchup),
    DRAWS,
  );
  return {
    title: `${chance}: the plausible values`,
    subtitle: `Posterior ${curves.length > 1 ? "densities" : "density"}${under}`,
    legend: curves.map(({ label }, index) => ({ label, color: colorOf(index), shape: "line" })),
    panels: [
      {
        ...densityAxes(chance),
        marks: [
          densities.map((curve, index) => [
            areaY(curve, { x: "0", y: "1", fill: colorOf(index), fillOpacity: 0.1 }),
            line(curve, { stroke: colorOf(index), strokeWidth: 2 }),
          ]),
          ruleY([0]),
        ],
      },
    ],
    caption: `Smoothed from ${formatCount(DRAWS, "draw")}. The narrower the curve, the more certain the estimate.`,
  };
}

/** The posteriors of five players from the top of a ranking to its bottom. */
export function rankingDensityPlot(
  fit: Fit,
  players: readonly RankedPlayer[],
  { keepers = false, shootout, competition }: RankingLabels = {},
): Figure {
  const role = keepers && !fit.record.data.takersAreKeepers ? "keeper" : "taker";
  const chosen = evenlySpaced(
    distinct(players, ({ rank }) => rank),
    5,
  );
  const curves = chosen.map((player) => ({
    label: `${player.rank}. ${recordLabel(player)}`,
    matchup: { [role]: player.id, shootout, competition },
  }));
  return densityPlot(fit, curves, { keepers });
}
