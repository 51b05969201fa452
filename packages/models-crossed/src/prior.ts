// What the checks of the prior need: its density over the posterior's draws, and draws from it.
import {
  type Dataset,
  datasetFromKicks,
  type JointDraws,
  kickMatchups,
  type Matchup,
  Outcome,
  type Random,
  type Simulation,
} from "@spotkick/core";
import { drawNormal } from "@spotkick/core/math";
import { designOf } from "./design/design.ts";
import { ABSENT, byScale, byShape, COEFFICIENTS, type Layout } from "./design/layout.ts";
import { FIRST_SCALE, HEAD, parametersIn } from "./nuts/coordinates.ts";
import { targetOf } from "./nuts/target.ts";
import { normalPriors, type Priors, SHAPE_PRIORS, SIZE_PRIOR } from "./options.ts";
import { jointDrawer, type ParameterDraw } from "./posterior/joint-draws.ts";

/** The parameters that are in the model, by name. */
function valuesOf(
  layout: Layout,
  { coefficients, variance, shape }: ParameterDraw,
): Record<string, number> {
  return Object.fromEntries([
    ...layout.coefficients.map((name) => [name, coefficients[COEFFICIENTS.indexOf(name)]]),
    ...layout.scales.map((scale) => [`sd_${scale}`, Math.sqrt(variance[scale])]),
    ...layout.shapes.map((name) => [name, shape[name]]),
  ]);
}

function logPrior(values: Record<string, number>, priors: Priors): number {
  const normals = normalPriors(priors);
  return Object.entries(values).reduce((total, [name, value]) => {
    const { mean, sd } = normals[HEAD.indexOf(name)] ?? { mean: 0, sd: priors.scalePrior };
    const unit = name === "size" ? SIZE_PRIOR * values.sd_competition! : sd;
    return total - ((value - mean) / unit) ** 2 / 2 - Math.log(unit);
  }, 0);
}

export function jointDrawsOf(
  layout: Layout,
  draws: readonly ParameterDraw[],
  priors: Priors,
  matchups: readonly Matchup[],
): JointDraws {
  const rows = draws.map((drawn) => valuesOf(layout, drawn));
  const names = Object.keys(rows[0]!);
  let chosen = 0;
  const drawChances = jointDrawer(layout, matchups, () => draws[chosen]!);
  return {
    parameters: {
      names,
      values: names.map((name) => Float64Array.from(rows, (row) => row[name]!)),
      chains: 1,
    },
    logPrior: Float64Array.from(rows, (row) => logPrior(row, priors)),
    chances(draw, random) {
      chosen = draw;
      return drawChances(random);
    },
  };
}

/** Takes the data's kicks again, as if all of them were logged. */
export function simulator(data: Dataset, priors: Priors): (random: Random) => Simulation {
  const design = designOf(data);
  const { layout } = design;
  const present: string[] = [
    ...layout.coefficients,
    ...layout.shapes,
    ...layout.scales.map((scale) => `sd_${scale}`),
  ];
  const held = {
    variance: byScale(() => ABSENT),
    shape: byShape((shape) => SHAPE_PRIORS[shape].mean),
  };
  const target = targetOf({
    design,
    priors,
    held,
    free: HEAD.map((name) => present.includes(name)),
  });
  const normals = normalPriors(priors);
  const matchupOf = kickMatchups(data);
  const matchups = Array.from(design.taker, (_, kick) => ({ ...matchupOf(kick), logged: false }));
  let drawn: ParameterDraw;
  const drawChances = jointDrawer(layout, matchups, () => drawn);

  return (random) => {
    const point = new Float64Array(HEAD.length + layout.none).map((_, i) => {
      const z = drawNormal(random);
      if (i >= HEAD.length) return z;
      return i < FIRST_SCALE
        ? normals[i]!.mean + normals[i]!.sd * z
        : Math.log(priors.scalePrior * Math.abs(z));
    });
    const [head, effects] = [Array.from(target.keep(point)), target.effects(point)];
    drawn = { ...parametersIn((i) => head[i]!), effect: (position) => effects[position]! };
    const outcome = Uint8Array.from(drawChances(random), (chance) =>
      random() < chance ? Outcome.goal : Outcome.failed,
    );
    return {
      parameters: valuesOf(layout, drawn),
      data: datasetFromKicks({ ...data.kicks!, outcome }, data.takers, data.keepers),
    };
  };
}
