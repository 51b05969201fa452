import { type Records, sum } from "@spotkick/core/math";
import type { Priors } from "../priors.ts";
import { hyperpriorOf } from "./hyperprior.ts";
import { heightOf, type Ridge, ridgeFinder } from "./ridge.ts";

// Rows are evenly spaced in u = ν^-1/2 near ν = ∞, and in log u along the long tail towards ν = 0.
// Along a row, nodes are evenly spaced in the logit of μ.

/** Where the rows lie: u = knee · sinh(v), for v from `low` to `high`. */
interface Span {
  knee: number;
  low: number;
  high: number;
}

/** The nodes at one value of ν. */
export interface GridRow {
  /** φ = 1 / ν. */
  dispersion: number;
  firstLogit: number;
  logitStep: number;
  /** The posterior mass of each node. Over the whole grid they add up to 1. */
  mass: Float64Array;
}

export interface Grid {
  span: Span;
  rows: GridRow[];
  /** If absent, the hyperprior is the flat one. */
  priors?: Priors;
  /** The posterior was improper, and ν was held at 1 or more. */
  bounded: boolean;
  /** The log of the likelihood's integral over the hyperprior. */
  logEvidence: number;
}

const ROWS = 40;
const TRIAL_ROWS = 10;
const NODES_PER_SD = 2;
/** Nodes this far below the peak, in log mass, are left off. */
export const DEPTH = 18;

/** u at a share of the way across the span. */
export function rootAt({ knee, low, high }: Span, share: number): number {
  return knee * Math.sinh(low + share * (high - low));
}

const rootsAcross = (span: Span, count: number) =>
  Array.from({ length: count }, (_, row) => rootAt(span, (row + 0.5) / count));

/** The log of du / dv, which turns a density of u into the mass of a row. */
const logStretch = (knee: number, root: number) => Math.log(Math.hypot(knee, root));

/** Narrows a span to the trial points that hold any mass, and their neighbours. */
function narrow({ knee, low, high }: Span, trials: readonly Ridge[]): Span {
  const masses = trials.map((trial) => heightOf(trial) + logStretch(knee, trial.root));
  const holds = (mass: number) => mass > Math.max(...masses) - DEPTH;
  const placeOf = (trial?: Ridge) => trial && Math.asinh(trial.root / knee);
  return {
    knee,
    low: placeOf(trials[masses.findIndex(holds) - 1]) ?? low,
    high: placeOf(trials[masses.findLastIndex(holds) + 1]) ?? high,
  };
}

/** Looks at every scale of u, and then zooms in until the posterior fills most of the span. */
function findSpan(ridgeAt: ReturnType<typeof ridgeFinder>, largest: number): Span {
  const scales = ridgeAt(Array.from({ length: 20 }, (_, step) => largest * 4 ** (step - 19.5)));
  const massPerScale = (trial: Ridge) => heightOf(trial) + Math.log(trial.root);
  const knee = scales.reduce((a, b) => (massPerScale(b) > massPerScale(a) ? b : a)).root / 2;
  let span = narrow({ knee, low: 0, high: Math.asinh(largest / knee) }, scales);
  for (;;) {
    const width = span.high - span.low;
    span = narrow(span, ridgeAt(rootsAcross(span, TRIAL_ROWS)));
    if (span.high - span.low > 0.6 * width) return span;
  }
}

/** Walks outwards from a row's peak until the mass is negligible. `shift` turns log density into log mass. */
function layRow({ root, density, logit, sd, peak }: Ridge, shift: number): GridRow {
  const logitStep = sd / NODES_PER_SD;
  const point = new Float64Array(1);
  const gradient = new Float64Array(1);
  const walk = (direction: number) => {
    const values: number[] = [];
    for (let value = peak; value + shift > -DEPTH; values.push(value)) {
      point[0] = logit + direction * (values.length + 1) * logitStep;
      value = density(point, gradient);
    }
    return values;
  };
  const below = walk(-1).reverse();
  const mass = Float64Array.from(
    [...below, peak, ...walk(1)],
    (value) => Math.exp(value + shift) || 0,
  );
  return { dispersion: root * root, firstLogit: logit - below.length * logitStep, logitStep, mass };
}

/** Under the flat hyperprior, the posterior is proper only if some taker has both scored and failed. */
function isImproper({ taken, scored }: Records): boolean {
  return !scored.some((goals, record) => goals > 0 && goals < taken[record]!);
}

/** Places a grid over the posterior of the hyperparameters, from the data. */
export function placeGrid(
  records: Records,
  priors?: Priors,
  bounded = !priors && isImproper(records),
): Grid {
  const ridgeAt = ridgeFinder(records, hyperpriorOf(priors));
  const span = findSpan(ridgeAt, bounded ? 1 : 1e5);
  const ridge = ridgeAt(rootsAcross(span, ROWS));
  const logAreas = ridge.map(
    ({ root, prior, sd }) => prior + logStretch(span.knee, root) + Math.log(sd),
  );
  const top = Math.max(...ridge.map(({ peak }, row) => peak + logAreas[row]!));
  const rows = ridge.map((row, index) => layRow(row, logAreas[index]! - top));
  const whole = sum(rows.map(({ mass }) => sum(mass)));
  return {
    span,
    rows: rows.map((row) => ({ ...row, mass: row.mass.map((mass) => mass / whole) })),
    ...(priors && { priors }),
    bounded,
    logEvidence: top + Math.log((whole * (span.high - span.low)) / ROWS / NODES_PER_SD),
  };
}
