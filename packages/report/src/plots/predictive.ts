import { barY, dot, ruleX, ruleY } from "@observablehq/plot";
import { createRandom, type Fit, kickMatchups } from "@spotkick/core";
import { drawBinomial, summarizeSample } from "@spotkick/core/math";
import { COLORS, type Figure } from "../figure/figure.ts";
import { formatCount } from "../table/table.ts";

const BINS = ["0", "0–20", "20–40", "40–60", "60–70", "70–80", "80–90", "90–100", "100"];
const EDGES = [0, 20, 40, 60, 70, 80, 90, 100];

/** Large data gets fewer replicates: its counts vary less, and each replicate costs more. */
const replicatesFor = (chances: number) => Math.min(500, Math.max(60, Math.floor(1e6 / chances)));

function binOf(scored: number, taken: number): number {
  if (scored === taken) return BINS.length - 1;
  return EDGES.findIndex((edge) => 100 * scored <= edge * taken);
}

function histogram(scored: Float64Array, taken: Float64Array): number[] {
  const counts = BINS.map(() => 0);
  for (let row = 0; row < taken.length; row++) counts[binOf(scored[row]!, taken[row]!)]!++;
  return counts;
}

/** Takes every kick again under posterior draws: one by one, unless the model says that it sees only the taker. */
function replicate({ model, record, posterior }: Fit): number[][] {
  const { data, stream } = record;
  const { id, taken } = data.takers;
  const takerOf = model.sees?.length === 0 ? undefined : data.kicks?.taker;
  const matchupOf = takerOf && kickMatchups(data);
  const matchups = matchupOf
    ? Array.from(takerOf, (_, kick) => matchupOf(kick))
    : id.map((taker) => ({ taker }));
  const random = createRandom(...stream, "replicates");
  const histograms: number[][] = [];
  posterior(matchups).eachDraw(replicatesFor(matchups.length), (chances) => {
    const goals = new Float64Array(id.length);
    for (let i = 0; i < chances.length; i++) {
      goals[takerOf?.[i] ?? i]! += drawBinomial(random, takerOf ? 1 : taken[i]!, chances[i]!);
    }
    histograms.push(histogram(goals, taken));
  });
  return histograms;
}

/** The posterior predictive check: the raw rates that were seen, beside those that the fit would make. */
export function predictivePlot(fit: Fit): Figure {
  const { takers, takersAreKeepers } = fit.record.data;
  const player = takersAreKeepers ? "keeper" : "taker";
  const replicates = replicate(fit);
  const bins = histogram(takers.scored, takers.taken).map((seen, bin) => {
    const counts = replicates.map((replicated) => replicated[bin]!);
    return { bin: BINS[bin], seen, ...summarizeSample(counts, 0.9) };
  });
  return {
    title: "Posterior predictive check",
    subtitle: `${formatCount(takers.id.length, player)}, and ${replicates.length} replicates of their kicks under ${fit.model.id}`,
    legend: [
      { label: "Observed", color: COLORS.grey, shape: "band" },
      { label: "Mean of the replicates", color: COLORS.blue },
      { label: "90% of the replicates", color: COLORS.blue, shape: "line" },
    ],
    panels: [
      (width) => ({
        marginLeft: 64,
        marginBottom: width < 480 ? 64 : 42,
        x: { type: "band", domain: BINS, label: "Raw rate, %", tickRotate: width < 480 ? -45 : 0 },
        y: { label: `Number of ${player}s`, grid: true, nice: true, ticks: 6 },
        marks: [
          barY(bins, { x: "bin", y: "seen", fill: COLORS.grey, fillOpacity: 0.4 }),
          ruleY([0]),
          ruleX(bins, {
            x: "bin",
            y1: "lower",
            y2: "upper",
            stroke: COLORS.blue,
            strokeWidth: 2.5,
          }),
          dot(bins, { x: "bin", y: "mean", r: 3.5, fill: COLORS.blue }),
        ],
      }),
    ],
    caption:
      "A bar that ends far from its interval is a feature of the data that the model misses. The check reuses the fitted data, so passing it does not show that the model forecasts well.",
  };
}
