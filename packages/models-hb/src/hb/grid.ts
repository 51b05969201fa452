import {
  betaBinomialLikelihood,
  curvature,
  type LogDensity,
  logistic,
  logit,
  maximize,
  type Records,
  sum,
} from "@spotkick/core/math";

// The hyperprior (α + β)^(-5/2) of Hanck and Arnold's eq. 15 is flat in (μ, u), with u = ν^-1/2.
// Rows are evenly spaced in v, with u = sinh(v) / 4: that is even near ν = ∞, and thins out in the
// long tail towards ν = 0. Along a row, nodes are evenly spaced in the logit of μ.

/** The nodes at one value of ν. */
export interface GridRow {
  /** The row's v. */
  place: number;
  firstLogit: number;
  logitStep: number;
  /** The posterior mass of each node. Over the whole grid they add up to 1. */
  mass: Float64Array;
}

export interface Grid {
  rows: GridRow[];
  rowStep: number;
  /** The posterior was improper, and ν was held at 1 or more. */
  bounded: boolean;
  /** The log of the likelihood's integral over the hyperprior. */
  logEvidence: number;
}

const ROWS = 40;
const SCOUTS = 10;
const NODES_PER_SD = 2;
/** Nodes this far below the peak, in log density, are left off. */
export const DEPTH = 18;

/** φ = 1 / ν at a row's v. */
export function dispersionAt(place: number): number {
  return (Math.sinh(place) / 4) ** 2;
}

/** Eq. 14 along each row, as a density of the logit of μ and of v. */
function rowDensities(records: Records): (place: number) => LogDensity {
  const likelihood = betaBinomialLikelihood(records);
  const slopes = new Float64Array(2);
  return (place) => (point, gradient) => {
    const value = likelihood(point, dispersionAt(place), slopes);
    const mean = logistic(point[0]!);
    gradient[0] = slopes[0]! + 1 - 2 * mean;
    return value + Math.log(mean * logistic(-point[0]!) * Math.cosh(place));
  };
}

interface Ridge {
  place: number;
  density: LogDensity;
  logit: number;
  sd: number;
  peak: number;
}

/** The peak of each of `count` rows between two places. Each climb starts from the one before. */
function followRidge(
  densityAt: (place: number) => LogDensity,
  start: number,
  low: number,
  high: number,
  count: number,
): Ridge[] {
  let point: Float64Array = Float64Array.of(start);
  return Array.from({ length: count }, (_, row) => {
    const place = low + ((row + 0.5) * (high - low)) / count;
    const density = densityAt(place);
    const top = maximize(density, point, { tolerance: 1e-3 });
    point = top.point;
    const sd = 1 / Math.sqrt(Math.max(curvature(density, point)[0]!, 0.25));
    return { place, density, logit: point[0]!, sd, peak: top.value };
  });
}

const logMassOf = ({ peak, sd }: Ridge) => peak + Math.log(sd);

/** Zooms in on the rows that hold the posterior, until they fill most of the range. */
function findRange(
  densityAt: (place: number) => LogDensity,
  start: number,
  limit: number,
): [number, number] {
  let [low, high] = [0, limit];
  for (;;) {
    const scouts = followRidge(densityAt, start, low, high, SCOUTS);
    const floor = Math.max(...scouts.map(logMassOf)) - DEPTH;
    const holds = (scout: Ridge) => logMassOf(scout) > floor;
    const width = high - low;
    low = scouts[scouts.findIndex(holds) - 1]?.place ?? low;
    high = scouts[scouts.findLastIndex(holds) + 1]?.place ?? high;
    if (high - low > 0.6 * width) return [low, high];
  }
}

/** Walks outwards from a row's peak until the density is negligible. */
function layRow({ place, density, logit: centre, sd, peak }: Ridge, top: number): GridRow {
  const logitStep = sd / NODES_PER_SD;
  const point = new Float64Array(1);
  const gradient = new Float64Array(1);
  const walk = (direction: number) => {
    const values: number[] = [];
    for (let value = peak; value + Math.log(sd) > top - DEPTH; values.push(value)) {
      point[0] = centre + direction * (values.length + 1) * logitStep;
      value = density(point, gradient);
    }
    return values;
  };
  const below = walk(-1).reverse();
  const mass = Float64Array.from(
    [...below, peak, ...walk(1)],
    (value) => sd * Math.exp(value - top) || 0,
  );
  return { place, firstLogit: centre - below.length * logitStep, logitStep, mass };
}

/** The posterior is proper only if some taker has both scored and failed. */
function isImproper({ taken, scored }: Records): boolean {
  return !scored.some((goals, record) => goals > 0 && goals < taken[record]!);
}

/** Places a grid over the posterior of the hyperparameters, from the data. */
export function placeGrid(records: Records, bounded = isImproper(records)): Grid {
  const { taken, scored, weight } = records;

  const total = (counts: Float64Array) =>
    sum(counts.map((count, record) => count * weight[record]!));
  const start = logit((total(scored) + 1) / (total(taken) + 2));
  const densityAt = rowDensities(records);

  const [low, high] = findRange(densityAt, start, Math.asinh(bounded ? 4 : 4e5));
  const ridge = followRidge(densityAt, start, low, high, ROWS);
  const top = Math.max(...ridge.map(logMassOf));
  const rows = ridge.map((row) => layRow(row, top));
  const rowStep = (high - low) / ROWS;
  const whole = sum(rows.map(({ mass }) => sum(mass)));
  return {
    rows: rows.map((row) => ({ ...row, mass: row.mass.map((mass) => mass / whole) })),
    rowStep,
    bounded,
    logEvidence: top + Math.log((whole * rowStep) / NODES_PER_SD),
  };
}
