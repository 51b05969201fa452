import type { Approximation } from "../posterior/approximation.ts";
import { type Logit, loadingOf, NOISE, positionOf } from "../posterior/logits.ts";

/**
 * One row of a group, such as one of a taker's kicks. Its logit leaves out the group's own effect.
 */
export interface Attempt extends Logit {
  trials: number;
  successes: number;
  /** Its site's precision and residual. Both are 0 for a row that the fit never saw. */
  precision: number;
  residual: number;
}

/** The mean of each row's logit, the variance that all of them share, and the rest of each one's. */
export interface Cavity {
  mean: number[];
  shared: number;
  own: number[];
}

/** A standard normal that some of the rows share: a factor, or a label's own noise. */
interface Unknown {
  rows: number[];
  loadings: number[];
}

/** A link that moves a logit by less than this is not followed. */
const NEGLIGIBLE = 1e-3;

function unknownsOf(fit: Approximation, attempts: readonly Attempt[]): Unknown[] {
  const rows = attempts.map((_, row) => row);
  const unknowns = fit.factors.map((factor) => ({
    rows,
    loadings: attempts.map(({ addends }) => loadingOf(fit, factor, addends)),
  }));
  const byLabel = new Map<number | string, Unknown>();
  function add(key: number | string, row: number, loading: number): void {
    const unknown = byLabel.get(key);
    if (!unknown) byLabel.set(key, { rows: [row], loadings: [loading] });
    else if (unknown.rows.at(-1) === row) unknown.loadings[unknown.rows.length - 1]! += loading;
    else {
      unknown.rows.push(row);
      unknown.loadings.push(loading);
    }
  }
  function follow(position: number, row: number, load: number): void {
    const link = fit.links.get(position);
    add(position, row, load * Math.sqrt(link?.noise ?? fit.variance[position]!));
    link?.others.forEach((other, k) => {
      const onward = load * link.slopes[k]!;
      if (onward ** 2 * fit.variance[other]! > NEGLIGIBLE ** 2) follow(other, row, onward);
    });
  }
  attempts.forEach(({ addends }, row) => {
    for (const { term, label, load } of addends) {
      const position = positionOf(fit, term, label);
      if (position < 0) {
        const variance = term === NOISE ? 1 : fit.spreads[term]!.variance;
        add(`${term} ${label}`, row, load * Math.sqrt(variance));
      } else if (fit.variance[position]! > 0) follow(position, row, load);
    }
  });
  return [...unknowns, ...byLabel.values()];
}

/**
 * Returns the distribution of one group's logits given only the other groups' rows. If the fit saw
 * this group's rows, their sites are divided out: variances grow by the information that did not go
 * to the group's own effect, and means move back by covariance times residual.
 */
export function cavityOf(
  fit: Approximation,
  attempts: readonly Attempt[],
  ownVariance: number,
): Cavity {
  const mean = attempts.map(({ offset, addends }) => offset + loadingOf(fit, fit.mean, addends));
  const total = attempts.map(() => 0);
  const aboutOwn = attempts.reduce((sum, { precision }) => sum + precision, 1 / ownVariance);
  let ofSum = 0;
  for (const { rows, loadings } of unknownsOf(fit, attempts)) {
    let information = 0;
    let withOwn = 0;
    let pull = 0;
    let reach = 0;
    for (let i = 0; i < rows.length; i++) {
      const { precision, residual, trials } = attempts[rows[i]!]!;
      information += loadings[i]! * loadings[i]! * precision;
      withOwn += loadings[i]! * precision;
      pull += loadings[i]! * residual;
      reach += loadings[i]! * trials;
    }
    const variance = 1 / Math.max(1 - information + (withOwn * withOwn) / aboutOwn, 0.05);
    for (let i = 0; i < rows.length; i++) {
      mean[rows[i]!]! -= loadings[i]! * variance * pull;
      total[rows[i]!]! += loadings[i]! * loadings[i]! * variance;
    }
    ofSum += variance * reach * reach;
  }
  // The shared variance is the mean covariance between two of the trials.
  const count = attempts.reduce((sum, { trials }) => sum + trials, 0);
  const inPairs = attempts.reduce((sum, { trials }, row) => sum - trials * total[row]!, ofSum);
  const shared = count > 1 ? Math.max(inPairs, 0) / (count * (count - 1)) : total[0]!;
  return { mean, shared, own: total.map((whole) => Math.max(whole - shared, 0)) };
}
