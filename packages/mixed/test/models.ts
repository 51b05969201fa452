import { createRandom } from "@spotkick/core";
import { cholesky, drawNormal, invert, logistic } from "@spotkick/core/math";
import { startsOf } from "../src/index.ts";

export const halfNormal = (scale) => ({
  lower: 0,
  upper: Number.POSITIVE_INFINITY,
  start: scale / 2,
  logPrior: (value) => -((value / scale) ** 2) / 2,
});

export const square = (size, entry) =>
  new Float64Array(size * size).map((_, at) => entry(Math.floor(at / size), at % size));

/** Players with a level, a slope whose load depends on a hyperparameter, and AR(1) form, against rivals. */
export function everyKindOfTerm(rows = 120) {
  const random = createRandom("terms");
  const labels = (size) => new Int32Array(rows).map(() => Math.floor(size * random()));
  const [player, time, rival] = [labels(6), labels(4), labels(7).map((label) => label - 1)];
  const x = new Float64Array(rows).map(() => drawNormal(random));
  const gaps = new Float64Array(24).map((_, label) => label % 4 || Number.POSITIVE_INFINITY);
  const trials = x.map((_, row) => 1 + (row % 3));
  return {
    trials,
    successes: trials.map((count) => Math.min(count, Math.floor((count + 2) * random()))),
    offset: x.map((_, row) => (row % 2) / 4),
    hyperparameters: [
      halfNormal(1),
      { lower: 0, upper: 1, start: 0.6, logPrior: () => 0 },
      halfNormal(1),
    ],
    terms: [
      { size: 6, labelOf: player, group: "player", sd: 0.8, scaledBy: 0 },
      {
        size: 6,
        labelOf: player,
        group: "player",
        sd: 0.3,
        load: {
          reads: [1],
          inputs: [x],
          at: (hyper, [values], loads) => loads.set(values.map((value) => value + hyper[1])),
        },
      },
      {
        size: 24,
        labelOf: player.map((label, row) => 4 * label + time[row]),
        group: "player",
        sd: 0.5,
        path: {
          gaps,
          reads: [1],
          at: ([, rho], gap) => ({ carry: rho ** gap, variance: 1 - rho ** (2 * gap) }),
        },
      },
      { size: 6, labelOf: rival, sd: 1, scaledBy: 2 },
      { size: 1, sd: 1.5 },
      { size: 1, sd: 0.5, load: x },
    ],
    x,
  };
}

/** That model's prior covariance and design, written out in full from their definitions. */
export function written({ terms, x }, [sdPlayer, rho, sdRival]) {
  const starts = startsOf(terms);
  const size = starts.at(-1);
  const sds = [0.8 * sdPlayer, 0.3, 0.5, sdRival, 1.5, 0.5];
  const termOf = (j) => starts.findLastIndex((start) => start <= j);
  const timeOf = (j) => [0, 1, 3, 6][(j - starts[2]) % 4];
  const prior = square(size, (i, j) => {
    const isOnePath =
      termOf(i) === 2 && termOf(j) === 2 && (i - starts[2]) >> 2 === (j - starts[2]) >> 2;
    return sds[termOf(i)] ** 2 * (isOnePath ? rho ** Math.abs(timeOf(i) - timeOf(j)) : i === j);
  });
  const design = Array.from(x, (value, row) => {
    const loads = new Float64Array(size);
    terms.forEach(({ labelOf }, t) => {
      const label = labelOf?.[row] ?? 0;
      if (label >= 0) loads[starts[t] + label] = { 1: value + rho, 5: value }[t] ?? 1;
    });
    return loads;
  });
  return { size, prior, design };
}

/** The Gaussian posterior under sites with these precisions and shifts, and its log normalising constant. */
export function solveDensely({ size, prior, design }, precision, shift) {
  const inverse = invert(prior, size);
  const total = (value) => design.reduce((sum, loads, row) => sum + value(loads, row), 0);
  const matrix = square(
    size,
    (i, j) => inverse[i * size + j] + total((z, row) => z[i] * z[j] * precision[row]),
  );
  const pull = new Float64Array(size).map((_, i) => total((z, row) => z[i] * shift[row]));
  const covariance = invert(matrix, size);
  const mean = pull.map((_, i) =>
    pull.reduce((sum, value, j) => sum + covariance[i * size + j] * value, 0),
  );
  const logRoot = (m) =>
    cholesky(m, size).reduce((sum, v, at) => sum + (at % (size + 1) ? 0 : Math.log(v)), 0);
  const fit = mean.reduce((sum, value, i) => sum + (value * pull[i]) / 2, 0);
  return { mean, covariance, logMarginal: fit - logRoot(matrix) - logRoot(prior) };
}

/** An intercept and one effect. Row `label` has `trials[label]` trials. */
export function oneEffect(trials, sd, seed = 1) {
  const random = createRandom("one effect", seed);
  const successes = trials.map((count) => {
    const chance = logistic(1 + sd * drawNormal(random));
    return Array.from({ length: count }, () => random() < chance).filter(Boolean).length;
  });
  return {
    trials: Float64Array.from(trials),
    successes: Float64Array.from(successes),
    offset: new Float64Array(trials.length),
    hyperparameters: [halfNormal(0.5)],
    terms: [
      { size: trials.length, labelOf: Int32Array.from(trials.keys()), sd: 1, scaledBy: 0 },
      { size: 1, sd: 1.5 },
    ],
  };
}

/** That model's exact posterior of the intercept and the sd, and each label's LOO score, by quadrature. */
export function byQuadrature({ trials, successes }) {
  const zs = Array.from({ length: 41 }, (_, node) => (node - 20) / 4);
  const points = [];
  for (let intercept = -0.5; intercept < 2.6; intercept += 0.05) {
    for (let sd = 0.02; sd < 2; sd += 0.04) {
      const chances = zs.map((z) => [
        logistic(intercept + sd * z),
        Math.exp((-z * z) / 2) / 4 / Math.sqrt(2 * Math.PI),
      ]);
      const known = new Map();
      const each = trials.map((n, row) => {
        const y = successes[row];
        if (!known.has(n * 1000 + y))
          known.set(
            n * 1000 + y,
            chances.reduce((sum, [p, weight]) => sum + weight * p ** y * (1 - p) ** (n - y), 0),
          );
        return known.get(n * 1000 + y);
      });
      const logPrior = -((intercept / 1.5) ** 2 + (sd / 0.5) ** 2) / 2;
      points.push({
        intercept,
        sd,
        each,
        log: each.reduce((sum, p) => sum + Math.log(p), logPrior),
      });
    }
  }
  const top = Math.max(...points.map(({ log }) => log));
  const sum = (value) =>
    points.reduce((total, point) => total + Math.exp(point.log - top) * value(point), 0);
  const mean = (value) => sum(value) / sum(() => 1);
  const moments = (name) => {
    const centre = mean((point) => point[name]);
    return { mean: centre, sd: Math.sqrt(mean((point) => (point[name] - centre) ** 2)) };
  };
  const loo = trials.map((_, row) => -Math.log(mean(({ each }) => 1 / each[row])));
  return { intercept: moments("intercept"), sd: moments("sd"), loo };
}
