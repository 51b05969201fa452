import type { Parameter, Random, Stratum } from "@spotkick/core";
import {
  collapse,
  kernelOverDraws,
  logChoose,
  logistic,
  logSumExp,
  type Records,
  sum,
} from "@spotkick/core/math";
import { DEPTH, type Grid, type GridRow, placeGrid, rootAt } from "./grid.ts";

const logitsOf = ({ mass, firstLogit, logitStep }: GridRow) =>
  mass.map((_, node) => firstLogit + node * logitStep);

function moments(values: Float64Array, mass: Float64Array) {
  const weight = sum(mass);
  const mean = sum(values.map((value, node) => value * mass[node]!)) / weight;
  const variance = sum(values.map((value, node) => (value - mean) ** 2 * mass[node]!)) / weight;
  return { weight, mean, variance };
}

/** Past this variance of μ, one beta for a whole row gets a taker's skew visibly wrong. */
const WIDE_ROW = 2e-4;

/**
 * Turns a row of the grid into one stratum. A wide row gets a stratum per node, if the takers'
 * spread is enough to smooth the steps between them.
 */
function strataOfRow(row: GridRow): Stratum[] {
  const { dispersion } = row;
  const means = logitsOf(row).map(logistic);
  const whole = { dispersion, ...moments(means, row.mass) };
  const spread = (whole.mean * (1 - whole.mean) * dispersion) / (1 + dispersion);
  if (whole.variance < WIDE_ROW || spread < whole.variance / 4) return [whole];
  return Array.from(means, (mean, node) => ({
    dispersion,
    weight: row.mass[node]!,
    mean,
    variance: 0,
  }));
}

export function strataOf({ rows }: Grid): Stratum[] {
  return rows.flatMap(strataOfRow).filter(({ weight }) => weight > 1e-12);
}

/** The grid as flat columns. */
function nodesOf({ rows }: Grid) {
  const column = (read: (row: GridRow) => Float64Array) =>
    Float64Array.from(rows.flatMap((row) => [...read(row)]));
  return {
    mass: column((row) => row.mass),
    logit: column(logitsOf),
    dispersion: column((row) => row.mass.map(() => row.dispersion)),
  };
}

/** Where a share `p` of the mass is reached, counted in cells, as if each cell were filled evenly. */
function placeOfShare(mass: ArrayLike<number>, p: number): number {
  let left = p * sum(mass);
  let cell = 0;
  for (; cell < mass.length - 1 && left > mass[cell]!; cell++) left -= mass[cell]!;
  return cell + Math.min(left / mass[cell]!, 1);
}

/**
 * The paper's steps 1.3 and 1.4: a row, and then a node in it, by the inverse CDF. What is left
 * of each uniform number is the jitter within the cell.
 */
export function gridSampler({ rows, span }: Grid) {
  const rowMass = rows.map(({ mass }) => sum(mass));
  return (random: Random) => {
    const across = placeOfShare(rowMass, random());
    const row = rows[Math.min(Math.floor(across), rows.length - 1)]!;
    const along = placeOfShare(row.mass, random());
    return {
      mean: logistic(row.firstLogit + (along - 0.5) * row.logitStep),
      dispersion: rootAt(span, across / rows.length) ** 2,
    };
  };
}

/** Under the flat hyperprior the posterior mean of ν is infinite, so it is reported by its median and quantiles. */
export function parametersOf(grid: Grid): Parameter[] {
  const { mass, logit } = nodesOf(grid);
  const summary = (name: string, values: Float64Array) => {
    const { mean, variance } = moments(values, mass);
    return { name, estimate: mean, sd: Math.sqrt(variance) };
  };
  const rowMass = grid.rows.map((row) => sum(row.mass));
  const nu = (p: number) => rootAt(grid.span, placeOfShare(rowMass, 1 - p) / rowMass.length) ** -2;
  return [
    summary("intercept", logit),
    summary("mu", logit.map(logistic)),
    { name: "nu", estimate: nu(0.5), sd: null, lower: nu(0.025), upper: nu(0.975) },
  ];
}

function without({ taken, scored, recordOf }: Records, record: number): Records {
  const others = [...recordOf].toSpliced(recordOf.indexOf(record), 1);
  return collapse({
    taken: others.map((kept) => taken[kept]!),
    scored: others.map((kept) => scored[kept]!),
  });
}

/** The evidence of everyone over that of the others, each on its own grid and under one hyperprior. */
function evidenceRatio(records: Records, record: number, { priors }: Grid): number {
  const others = placeGrid(without(records, record), priors);
  return placeGrid(records, priors, others.bounded).logEvidence - others.logEvidence;
}

/**
 * Exact leave-one-out scores, from p(y | the others) = 1 / E[1 / p(y | μ, ν)] over the full
 * posterior. That needs the others' posterior to lie on this grid. If leaving a taker out moves it
 * to the edge, new grids are made.
 */
export function leaveEachOut(records: Records, grid: Grid): Float64Array {
  const { mass, logit, dispersion } = nodesOf(grid);
  const logMass = mass.map(Math.log);
  const floor = Math.max(...logMass) - DEPTH + 2;
  const rim = [...logMass.keys()].filter((node) => logMass[node]! < floor);
  const kernel = kernelOverDraws(logit.map(logistic), dispersion);
  return records.taken.map((taken, record) => {
    const scored = records.scored[record]!;
    const terms = kernel(scored, taken);
    for (let node = 0; node < terms.length; node++) terms[node] = logMass[node]! - terms[node]!;
    const whole = logSumExp(terms);
    const onRim = Math.exp(logSumExp(rim.map((node) => terms[node]!)) - whole);
    return onRim < 1e-3 ? logChoose(taken, scored) - whole : evidenceRatio(records, record, grid);
  });
}
