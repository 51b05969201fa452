import { createRandom, type Fit, kickMatchups } from "@spotkick/core";
import { drawBinomial } from "@spotkick/core/math";
import type { Figure } from "../figure/figure.ts";
import { formatCount } from "../table/table.ts";
import { histogram, REPLICATE_LEGEND, ratesPanel, replicatesFor } from "./replicates.ts";

/** Simulates the data again from posterior draws. It goes kick by kick, unless the model depends only on the taker. */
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
  return {
    title: "Posterior predictive check",
    subtitle: `${formatCount(takers.id.length, player)}, and ${replicates.length} replicates of their kicks, simulated from the model ${fit.model.id}`,
    legend: REPLICATE_LEGEND,
    panels: [ratesPanel(takers, player, replicates)],
    caption:
      "A bar that ends far from its interval is a feature of the data that the model misses. The check reuses the fitted data, so passing it does not show that the model forecasts well.",
  };
}
