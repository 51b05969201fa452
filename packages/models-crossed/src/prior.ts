// Supports checks of the prior: gives its density at the posterior's draws, and simulates from it.
import {
  type Dataset,
  type Draws,
  datasetFromKicks,
  type JointDraws,
  kickMatchups,
  type Matchup,
  Outcome,
  type Random,
  type Simulation,
} from "@spotkick/core";
import { dot, drawNormal } from "@spotkick/core/math";
import { fixedDraws } from "@spotkick/mixed";
import { designOf } from "./design/design.ts";
import { generalWeights } from "./design/sizes.ts";
import type { Priors } from "./options.ts";
import { ABSENT, isScale, priorOf, type Values } from "./parameters.ts";
import { fastDraw } from "./posterior/fast.ts";
import { type Draw, jointChances } from "./posterior/joint-draws.ts";
import { drawsIn } from "./posterior/sampled.ts";
import { GENERAL, loadingsOf } from "./posterior/terms.ts";
import { type State, valuesOf } from "./state.ts";

/** How many draws are made of the fast fit, unless a number is asked for. */
const FAST_DRAWS = 4000;

export function jointDraws(state: State, matchups: readonly Matchup[]): JointDraws {
  const { layout, options, sample, fast } = state;
  const quick = sample ? [] : fixedDraws(fast, options.draws ?? FAST_DRAWS);
  const draws = sample ? drawsIn(state).draws : quick.map((draw) => fastDraw(state, draw));
  const rows = sample
    ? draws.map(({ values }) => values)
    : quick.map(({ hyper, value }) => valuesOf(state, hyper, (term) => value(term, 0)));
  const parameters: Draws = {
    names: layout.parameters,
    values: layout.parameters.map((name) => Float64Array.from(rows, (values) => values[name])),
    chains: sample?.parameters.chains ?? 1,
  };
  const logPrior = (values: Values) =>
    layout.parameters.reduce((total, name) => {
      const { mean, sd } = priorOf(name, options, values);
      return total - ((values[name] - mean) / sd) ** 2 / 2 - Math.log(sd);
    }, 0);
  const chancesIn = jointChances(layout, matchups);
  return {
    parameters,
    logPrior: Float64Array.from(rows, logPrior),
    chances: (draw, random) => chancesIn(draws[draw]!, random),
  };
}

/**
 * Returns a function that simulates the data's kicks from the prior, as if every feed were
 * complete.
 */
export function simulator(data: Dataset, priors: Priors): (random: Random) => Simulation {
  const { layout, source } = designOf(data);
  const matchupOf = kickMatchups(data);
  const matchups = Array.from(source, (_, kick) => ({ ...matchupOf(kick), logged: false }));
  const chancesIn = jointChances(layout, matchups);

  return (random) => {
    const values = { ...ABSENT };
    // The prior of size needs sd_competition, which comes after it.
    for (const name of layout.parameters.toReversed()) {
      const { mean, sd } = priorOf(name, priors, values);
      const value = mean + sd * drawNormal(random);
      values[name] = isScale(name) ? Math.abs(value) : value;
    }
    let last = 0;
    const cells = layout.cells.gap.map((gap) => {
      const { onCell, onChange } = loadingsOf(values, { gap, size: 0, shootout: false });
      last = onCell * last + onChange * drawNormal(random);
      return last;
    });
    const general = dot(generalWeights(layout.cells, values.size_spread), cells);
    const effect: Draw["effect"] = (name, label) => {
      if (name !== "cell") return values[`sd_${name}`] * drawNormal(random);
      return label === GENERAL ? general : cells[label]!;
    };
    const outcome = Uint8Array.from(chancesIn({ values, effect }, random), (chance) =>
      random() < chance ? Outcome.goal : Outcome.failed,
    );
    return {
      parameters: Object.fromEntries(layout.parameters.map((name) => [name, values[name]])),
      data: datasetFromKicks({ ...data.kicks!, outcome }, data.takers, data.keepers),
    };
  };
}
