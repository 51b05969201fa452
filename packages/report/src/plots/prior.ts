import { rectY, ruleX, ruleY } from "@observablehq/plot";
import { createRandom, type Fit, SpotkickError, type Totals } from "@spotkick/core";
import { sum, summarizeSample } from "@spotkick/core/math";
import { COLORS, type Figure } from "../figure/figure.ts";
import { formatCount, formatPercent } from "../table/table.ts";
import { histogram, REPLICATE_LEGEND, ratesPanel, replicatesFor } from "./replicates.ts";

const BARS = 25;

const shareScored = ({ scored, taken }: Totals) => sum(scored) / sum(taken);

/** The prior predictive check: the same kicks, taken again under draws from the priors alone. */
export function priorPlot(fit: Fit): Figure {
  const { data, stream } = fit.record;
  const simulate = fit.simulator();
  if (!simulate) {
    throw new SpotkickError(
      "usage",
      `The prior plot simulates data from a model's priors, and the model ${fit.model.id} cannot do that. Choose a Bayesian model with proper priors, or a formula.`,
    );
  }
  const random = createRandom(...stream, "prior");
  const count = replicatesFor((data.kicks?.taker ?? data.takers.id).length / 2);
  const replicates = Array.from({ length: count }, () => {
    const { takers } = simulate(random).data;
    return { share: shareScored(takers), rates: histogram(takers.scored, takers.taken) };
  });
  const shares = replicates.map(({ share }) => share);
  const bars = Array.from({ length: BARS }, (_, bar) => ({
    from: (100 * bar) / BARS,
    to: (100 * (bar + 1)) / BARS,
    count: shares.filter((share) => Math.min(Math.floor(share * BARS), BARS - 1) === bar).length,
  }));
  const { lower, upper } = summarizeSample(shares, 0.9);
  const seen = shareScored(data.takers);
  const player = data.takersAreKeepers ? "keeper" : "taker";
  return {
    title: "Prior predictive check",
    subtitle: `${formatCount(data.takers.id.length, player)}, and ${count} replicates of their kicks, simulated from the priors of ${fit.model.id}`,
    legend: REPLICATE_LEGEND,
    panels: [
      () => ({
        height: 200,
        marginLeft: 64,
        marginBottom: 42,
        x: { domain: [0, 100], label: "Share of all kicks scored, %" },
        y: { label: "Number of replicates", grid: true, nice: true, ticks: 4 },
        marks: [
          rectY(bars, { x1: "from", x2: "to", y: "count", fill: COLORS.blue, inset: 0.5 }),
          ruleY([0]),
          ruleX([100 * seen], { stroke: COLORS.grey, strokeWidth: 4 }),
        ],
      }),
      ratesPanel(
        data.takers,
        player,
        replicates.map(({ rates }) => rates),
      ),
    ],
    caption: `Above, the bars count replicates and the grey line is the data. In nine replicates of ten, between ${formatPercent(lower)} and ${formatPercent(upper)} of the kicks are scored. In the data it is ${formatPercent(seen)}. Good priors cover every league that could be real, and little else.`,
  };
}
