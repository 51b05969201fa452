import { dot, line } from "@observablehq/plot";
import { type Fit, SpotkickError } from "@spotkick/core";
import { COLORS, type Figure, type LegendItem } from "../figure/figure.ts";
import { formatNumber } from "../table/table.ts";
import { hyperposterior, type Shapes, shapesOf } from "./hyperposterior.ts";

export const formatShapes = (shapes: Shapes) =>
  `(${shapes.map((shape) => formatNumber(shape, 2)).join(", ")})`;

/** The fit's one beta prior, if its parameters are an intercept and ν and nothing more. */
export function priorOf({ record: { parameters } }: Fit): Shapes | undefined {
  const estimates = new Map(parameters.map(({ name, estimate }) => [name, estimate]));
  estimates.delete("mu");
  const [intercept, nu] = [estimates.get("intercept"), estimates.get("nu")];
  if (intercept === undefined || nu === undefined || estimates.size > 2) return undefined;
  return shapesOf(intercept, nu);
}

/** Which beta priors the data supports, and where the fit's own prior lies among them. */
export function contourPlot(fit: Fit): Figure {
  const { id } = fit.model;
  const prior = priorOf(fit);
  if (!prior) {
    throw new SpotkickError(
      "usage",
      `The contour plot needs a model in which all players share one beta prior, and ${id} is not such a model. Use the model hb, eb or bbbr, without covariates.`,
    );
  }
  const { mode, contours } = hyperposterior(fit.record.data.takers);
  // An estimate far out on the ridge would squeeze the contours into a corner.
  const reach = 3 * Math.max(...contours.at(-1)!.map(([alpha, beta]) => alpha + beta));
  const inView = prior[0] + prior[1] < reach;
  const legend: LegendItem[] = [
    { label: `Mode ${formatShapes(mode)}`, color: COLORS.ink },
    {
      label: `Estimate of ${id} ${formatShapes(prior)}${inView ? "" : ", out of view"}`,
      color: COLORS.orange,
    },
  ];
  return {
    title: "The beta priors that fit the data",
    subtitle: "Posterior of (α, β) under the hyperprior of the hierarchical model",
    legend,
    panels: [
      {
        height: 360,
        x: { label: "α, the prior's goals", nice: true, grid: true, ticks: 6 },
        y: { label: "β, the prior's failures", nice: true, grid: true, ticks: 6 },
        marks: [
          contours.map((contour) =>
            line(contour, {
              curve: "catmull-rom-closed",
              stroke: COLORS.blue,
              strokeWidth: 0.8,
              fill: COLORS.blue,
              fillOpacity: 0.07,
            }),
          ),
          dot([mode], { r: 3.5, fill: COLORS.ink }),
          dot(inView ? [prior] : [], { r: 4.5, fill: COLORS.orange }),
        ],
      },
    ],
    caption:
      "The contours are at 5%, 15%, …, 95% of the density at the mode. Along the ridge, the mean rate stays the same and ν = α + β changes. ν is the number of kicks that the prior is worth.",
  };
}
