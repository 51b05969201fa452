import { type Dataset, type FitContext, kicksOf } from "@spotkick/core";
import { collapse, effectAt, findTwins, pick } from "@spotkick/core/math";
import { fitFast } from "@spotkick/mixed";
import { fastParameters, sampleProblem } from "@spotkick/notation";
import { type Design, designOf } from "./design/design.ts";
import { recencyWeights } from "./design/recency.ts";
import { generalWeights } from "./design/sizes.ts";
import { problemOf } from "./equations.ts";
import type { Options } from "./options.ts";
import { COEFFICIENTS, priorOf } from "./parameters.ts";
import { type Sample, type State, valuesOf } from "./state.ts";

/** Each kick's weight under a half-life, if there is one. */
export function weightsOf(data: Dataset, { source }: Design, { halfLife }: Options) {
  if (!halfLife) return undefined;
  const weights = recencyWeights(kicksOf(data, "A half-life"), halfLife);
  return pick(weights, source, weights.slice());
}

export type Fast = ReturnType<typeof fitByEp>;

/**
 * Makes the fast fit. The hyperparameters are always learned from the kicks at full weight, because
 * down-weighted kicks vary less than real ones, which would suggest that players hardly differ.
 */
export function fitByEp(
  data: Dataset,
  options: Options,
  near?: State,
  progress?: (fraction: number) => void,
) {
  const design = designOf(data);
  const { layout } = design;
  const { program, mixed, names } = problemOf(design, options);
  const start = Float64Array.from(
    names.hyper,
    (name, h) =>
      near?.fast.hyper[near.names.hyper.indexOf(name)] ?? mixed.model.hyperparameters[h]!.start,
  );
  const { hyper, approximate, gains, rounds, converged } = fitFast(mixed.model, start, progress);
  const weights = weightsOf(data, design, options);
  const cell = names.terms.indexOf("cell");
  const inGeneral = generalWeights(layout.cells, valuesOf({ names }, hyper).size_spread);
  const fast = approximate(
    cell < 0 ? undefined : { term: cell, weights: inGeneral },
    weights && problemOf(design, options, weights).mixed.model,
  );
  const parameters = fastParameters(program, mixed, fast);
  for (const name of COEFFICIENTS.filter((name) => names.terms.includes(name)))
    fast.mean[fast.starts[names.terms.indexOf(name)]!]! += priorOf(name, options).mean;
  const terms = cell < 0 ? names.terms : [...names.terms, "general"];
  const state: State = { options, layout, fast, names: { ...names, terms } };
  return { gains, rounds, converged, state, design, weights, program, parameters };
}

function twinsOf({ design, weights }: Fast): Int32Array {
  const { layout, goal, shootout, cell, offset, taker, keeper } = design;
  const covariates = [cell, offset, ...(weights ? [weights] : [])];
  const [takers, keepers] = findTwins(
    collapse({ taken: shootout, scored: goal, covariates }).recordOf,
    [
      { size: layout.takers.length, labelOf: taker },
      { size: layout.keepers.length, labelOf: keeper },
    ],
  );
  return Int32Array.from([...takers!, ...keepers!.map((twin) => twin + takers!.length)]);
}

/** Samples the model. With a half-life, the hyperparameters stay where the fast fit put them. */
export async function sample(fit: Fast, context: FitContext<unknown, Options>) {
  const { design, weights, state } = fit;
  const { layout } = design;
  const fitted = valuesOf(state, state.fast.hyper);
  const { program, problem } = problemOf(design, state.options, weights, weights && fitted);
  const sampler = context.options.method === "nuts" ? "nuts" : "gibbs";
  const { draws, effects, ...report } = await sampleProblem(program, problem, sampler, context);

  const firstCell = layout.takers.length + layout.keepers.length;
  const spreads = draws.values[draws.names.indexOf("size_spread")];
  const general = Float64Array.from(effects!.draws, (draw, kept) => {
    if (!layout.parameters.includes("sd_competition")) return 0;
    return generalWeights(layout.cells, spreads?.[draw] ?? fitted.size_spread).reduce(
      (total, weight, cell) => total + weight * effectAt(effects!, firstCell + cell, kept),
      0,
    );
  });
  const sample: Sample = { parameters: draws, effects: effects!, general, twins: twinsOf(fit) };
  return { sample, ...report };
}
