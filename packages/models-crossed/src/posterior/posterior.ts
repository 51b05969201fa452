import type { Matchup, Posterior, Random } from "@spotkick/core";
import { drawNormal } from "@spotkick/core/math";
import { SIDES } from "../design/layout.ts";
import { chanceMoments } from "../normal-rule.ts";
import type { Slice } from "../scales/grid.ts";
import type { Approximation, Factor } from "./approximation.ts";
import { jointDrawer, type ParameterDraw } from "./joint-draws.ts";
import { logitMixture, logitParts, playerAt, withShrinkage } from "./logits.ts";
import { chanceSummarizer, momentsOf } from "./mixture.ts";
import { termsOf } from "./terms.ts";

function drawVariance(slices: Slice[], random: Random): number {
  let left = random();
  for (const { weight, variance } of slices) {
    left -= weight;
    if (left < 0) return variance;
  }
  return slices.at(-1)!.variance;
}

/** The scales first, then the factors, and each effect given those. */
export function drawParameters(fit: Approximation, random: Random): ParameterDraw {
  const { layout, factors } = fit;
  const variance = { ...fit.hyper.variance };
  for (const side of SIDES) variance[side] = drawVariance(fit.slices[side], random);
  const normals = factors.map(() => drawNormal(random));
  const shared = (loading: (factor: Factor) => number) =>
    factors.reduce((total, factor, i) => total + normals[i]! * loading(factor), 0);
  const coefficient = (i: 0 | 1 | 2) =>
    fit.coefficients[i] + shared((factor) => factor.coefficients[i]);
  return {
    coefficients: [coefficient(0), coefficient(1), coefficient(2)],
    variance,
    shape: fit.hyper.shape,
    effect(position) {
      const side = position < layout.firstKeeper ? "taker" : "keeper";
      const own =
        position < layout.firstCell
          ? playerAt(fit, side, position, variance[side])
          : { mean: fit.mean[position]!, variance: fit.variance[position]! };
      const mean = own.mean + shared((factor) => factor.effects[position]!);
      return mean + Math.sqrt(own.variance) * drawNormal(random);
    },
  };
}

export function approximatePosterior(fit: Approximation, matchups: readonly Matchup[]): Posterior {
  const { layout } = fit;
  return {
    draw: jointDrawer(layout, matchups, (random) => drawParameters(fit, random)),
    summarize(level) {
      const summarize = chanceSummarizer(level);
      return matchups.map((matchup) => {
        const terms = termsOf(layout, matchup);
        return withShrinkage(summarize(logitMixture(fit, terms)), fit, terms);
      });
    },
  };
}

export function approximateChances(fit: Approximation, matchups: readonly Matchup[]): number[] {
  return matchups.map((matchup) => {
    let mean = 0;
    let variance = 0;
    for (const part of logitParts(fit, termsOf(fit.layout, matchup))) {
      const moments = momentsOf(part);
      mean += moments.mean;
      variance += moments.variance;
    }
    return chanceMoments(mean, variance)[0];
  });
}
