import type { Random } from "@spotkick/core";
import { addTo, cholesky, dot, drawGamma, drawNormal, solveLower } from "@spotkick/core/math";
import { bounded, type Coordinates, type Density, newtonStep } from "../hyperparameters.ts";

/**
 * The degrees of freedom of the Student's t proposal, whose tails must cover those of the
 * posterior.
 */
const DEGREES = 5;
const WIDENING = 1.1;
const INDEPENDENT_SHARE = 0.8;
const TARGET_ACCEPTANCE = 0.5;

/**
 * Metropolis-Hastings steps for a block's hyperparameters, proposed around their typical mode. They
 * are sampled on their own scale, because the log of an sd that may be near 0 has a long tail.
 */
export class HyperProposal {
  readonly #coordinates: Coordinates;
  /** The typical mode, in unbounded coordinates. */
  readonly #peak: Float64Array;
  readonly #covariance: Float64Array;
  /** The proposal's centre, and the Cholesky factor of its scale. */
  #centre: Float64Array = new Float64Array(0);
  #lower: Float64Array = new Float64Array(0);
  /**
   * Scales the proposals. It falls below 1 if the exact posterior rejects long moves, as with rare
   * outcomes.
   */
  #stepScale = 1;

  constructor(coordinates: Coordinates, hyper: Float64Array) {
    const size = coordinates.reads.length;
    this.#coordinates = coordinates;
    this.#peak = coordinates.pointOf(hyper);
    this.#covariance = new Float64Array(size * size).map((_, cell) => (cell % (size + 1) ? 0 : 1));
    this.#shape();
  }

  #shape(): void {
    const size = this.#peak.length;
    const values = this.#coordinates.priors.map((prior, k) => bounded(prior, this.#peak[k]!));
    const lower = cholesky(this.#covariance, size);
    this.#centre = Float64Array.from(values, ([value]) => value);
    if (lower)
      this.#lower = lower.map((x, cell) => WIDENING * x * values[Math.floor(cell / size)]![1]);
  }

  /**
   * Moves the proposal a share of the way to the current mode and covariance. The mode's own
   * movement is added to the covariance.
   */
  learn(density: Density, share: number): void {
    const size = this.#peak.length;
    const { step, covariance } = newtonStep(density, this.#peak);
    addTo(this.#peak, share, step);
    this.#covariance.forEach((old, cell) => {
      const drift = share < 1 ? step[cell % size]! * step[Math.floor(cell / size)]! : 0;
      this.#covariance[cell]! += share * (covariance[cell]! + drift - old);
    });
    this.#shape();
  }

  tune(accepted: boolean): void {
    this.#stepScale = Math.min(
      this.#stepScale * Math.exp((Number(accepted) - TARGET_ACCEPTANCE) / 8),
      1,
    );
  }

  #logDensity(values: Float64Array): number {
    const away = solveLower(
      this.#lower,
      values.map((x, k) => x - this.#centre[k]!),
    );
    return (-(DEGREES + away.length) / 2) * Math.log1p(dot(away, away) / DEGREES);
  }

  /**
   * Returns `hyper` after a few steps from a point whose log likelihood is `here`. Each step is an
   * independent proposal or a random walk, chosen with the same probabilities, so that the sequence
   * is reversible.
   */
  move(
    likelihood: (hyper: Float64Array) => number,
    hyper: Float64Array,
    here: number,
    random: Random,
  ) {
    const { reads, priors } = this.#coordinates;
    const size = reads.length;
    const logPrior = (values: Float64Array) =>
      priors.reduce((total, prior, k) => total + prior.logPrior(values[k]!), 0);
    const placed = (values: Float64Array) => hyper.map((x, h) => values[reads.indexOf(h)] ?? x);
    let values = Float64Array.from(reads, (h) => hyper[h]!);
    let height = here + logPrior(values);
    for (let steps = 0; steps <= size; steps++) {
      const walks = random() > INDEPENDENT_SHARE * this.#stepScale ** 2;
      const noise = values.map(() => drawNormal(random));
      const length = walks
        ? (2.4 * this.#stepScale * random()) / Math.sqrt(size)
        : Math.sqrt(DEGREES / 2 / drawGamma(random, DEGREES / 2));
      const tried = (walks ? values : this.#centre).map(
        (x, k) => x + length * dot(noise, this.#lower.subarray(k * size)),
      );
      if (priors.some(({ lower, upper }, k) => !(tried[k]! > lower && tried[k]! < upper))) continue;
      const reached = likelihood(placed(tried)) + logPrior(tried);
      const odds = walks ? 0 : this.#logDensity(values) - this.#logDensity(tried);
      if (Math.log(random()) < reached - height + odds) [values, height] = [tried, reached];
    }
    return placed(values);
  }
}
