import type { Draws } from "../contract/draws.ts";
import type { JointDraws, Matchup } from "../contract/model.ts";
import { collapse, groupCovariates } from "./collapse.ts";
import { conjugatePosterior } from "./posterior.ts";
import type { Profiles } from "./profiles.ts";
import { sampledPopulation } from "./sampled.ts";

/** `jointDraws` for a model in which a taker's rate has a beta prior. `draws` has the coefficients, then ν. */
export function conjugateJointDraws(
  profiles: Profiles,
  draws: Draws,
  logPrior: (coefficients: number[], nu: number) => number,
  matchups: readonly Matchup[],
): JointDraws {
  const [coefficients, nu] = [draws.values.slice(0, -1), draws.values.at(-1)!];
  const population = sampledPopulation({ coefficients, nu });
  const records = collapse(profiles);
  const logLikelihood = new Float64Array(nu.length);
  records.weight.forEach((takers, record) => {
    const covariates = groupCovariates(records, records.groupOf[record]!);
    const column = population.logLikelihood(
      records.scored[record]!,
      records.taken[record]!,
      covariates,
    );
    for (let draw = 0; draw < nu.length; draw++) logLikelihood[draw]! += takers * column[draw]!;
  });
  let chosen = 0;
  const pinned = { ...population, draw: () => population.draw(() => (chosen + 0.5) / nu.length) };
  const posterior = conjugatePosterior(profiles, pinned, matchups);
  return {
    parameters: draws,
    logPrior: nu.map((precision, draw) =>
      logPrior(
        coefficients.map((values) => values[draw]!),
        precision,
      ),
    ),
    logLikelihood,
    chances(draw, random) {
      chosen = draw;
      return posterior.draw(random);
    },
  };
}
