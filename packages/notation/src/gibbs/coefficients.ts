import type { Random } from "@spotkick/core";
import { cholesky, drawNormal, invert, solveLower, solveUpper } from "@spotkick/core/math";
import { Design } from "./design.ts";
import type { Effect } from "./effect.ts";
import { costOfProposal, type Odds, takeProposedOdds } from "./odds.ts";
import { Partner } from "./partner.ts";
import type { Coefficient } from "./structure.ts";
import { drawPrecisionFactor } from "./updates.ts";

/** A stride of 1 draws afresh from the normal approximation, and a longer one overshoots it. */
const LONGEST_STRIDE = 1.5;
const TARGET_ACCEPTANCE = 0.7;
/** An effect moves with the coefficients if it widens the variance of one by this factor. */
const CONFOUNDING = 1.8;
const MOST_NEWTON_STEPS = 100;

/** The coefficients of a chain, which move together by Metropolis-Hastings around a Newton step. */
export class Coefficients {
  readonly values: Float64Array;
  readonly #cells: Odds;
  readonly #priors: readonly Coefficient[];
  readonly #precisions: Float64Array;
  readonly #design: Design;
  readonly #random: Random;
  /** Each cell's information and the matrix of them all, which only the warm-up changes. */
  readonly #weights: Float64Array;
  #information: Float64Array = new Float64Array(0);
  #partners: (Partner | undefined)[] = [undefined];
  #stride = 1;

  constructor(
    cells: Odds,
    priors: readonly Coefficient[],
    columns: Float64Array[],
    random: Random,
  ) {
    this.#cells = cells;
    this.#priors = priors;
    this.#random = random;
    this.#design = new Design(cells, columns);
    this.values = new Float64Array(priors.length);
    this.#precisions = Float64Array.from(priors, ({ scale }) => scale ** -2);
    this.#weights = new Float64Array(cells.odds.length);
    this.#findMode();
  }

  #findMode(): void {
    for (let steps = 0; steps < MOST_NEWTON_STEPS; steps++) {
      this.learn([], 1);
      const lower = cholesky(this.#curvature(), this.values.length);
      if (!lower) return;
      const whitened = solveLower(lower, this.#gradient(this.#cells.odds, this.values));
      if (Math.hypot(...whitened) < 0.1) return;
      let change = solveUpper(lower, whitened);
      for (let halvings = 0; !(this.#propose(change) > 0); halvings++) {
        if (halvings === MOST_NEWTON_STEPS) return;
        change = change.map((step) => step / 2);
      }
      this.#accept(change);
    }
  }

  /** Moves the information a share of the way to that at the present odds, and picks the partners. */
  learn(effects: readonly Effect[], share: number): void {
    const { odds, trials } = this.#cells;
    const weights = this.#weights;
    const size = this.values.length;
    for (let i = 0; i < odds.length; i++) {
      weights[i]! += share * ((trials[i]! * odds[i]!) / (1 + odds[i]!) ** 2 - weights[i]!);
    }
    this.#information = this.#design.information(weights);
    const alone = invert(this.#curvature(), size);
    const partners = effects
      .map((effect) => new Partner(effect, this.#design, weights))
      .filter((partner, index) => {
        // With few labels the sd swings widely and the move is cheap, so it is always made.
        if (effects[index]!.cells.size <= 30) return true;
        const together = invert(this.#curvature(partner), size);
        if (!together || !alone) return true;
        return this.values.some(
          (_, k) => together[k * (size + 1)]! > CONFOUNDING * alone[k * (size + 1)]!,
        );
      });
    this.#partners = partners.length > 0 ? partners : [undefined];
  }

  sweep(tuning: boolean): void {
    for (const partner of this.#partners) {
      const acceptance = this.#move(partner);
      if (tuning)
        this.#stride = Math.min(
          this.#stride * Math.exp((acceptance - TARGET_ACCEPTANCE) / 2),
          LONGEST_STRIDE,
        );
    }
    this.#priors.forEach(({ centre, scale, degrees }, k) => {
      if (!Number.isFinite(degrees)) return;
      const z = (this.values[k]! - centre) / scale;
      this.#precisions[k] = drawPrecisionFactor(this.#random, degrees, z) / scale ** 2;
    });
  }

  #curvature(partner?: Partner): Float64Array {
    const matrix = this.#information.slice();
    for (let k = 0; k < this.values.length; k++)
      matrix[k * (this.values.length + 1)]! += this.#precisions[k]!;
    partner?.absorb(matrix);
    return matrix;
  }

  #gradient(odds: Float64Array, values: Float64Array, partner?: Partner): Float64Array {
    const gradient = this.#design.score(odds);
    for (let k = 0; k < values.length; k++)
      gradient[k]! -= this.#precisions[k]! * (values[k]! - this.#priors[k]!.centre);
    partner?.addGradient(gradient, this.#design.residuals, odds === this.#cells.proposed);
    return gradient;
  }

  /** Works out the odds after a change, and returns the gain in log density. */
  #propose(change: Float64Array, partner?: Partner): number {
    let gain =
      this.#design.shift(change, this.#cells.proposed) +
      (partner?.follow(change, this.#cells.proposed) ?? 0);
    for (let k = 0; k < change.length; k++) {
      gain -=
        this.#precisions[k]! *
        change[k]! *
        (this.values[k]! - this.#priors[k]!.centre + change[k]! / 2);
    }
    return gain - costOfProposal(this.#cells);
  }

  #accept(change: Float64Array): void {
    for (let k = 0; k < change.length; k++) this.values[k]! += change[k]!;
    takeProposedOdds(this.#cells);
  }

  /** An autoregressive proposal that a normal posterior would always accept. Returns its chance. */
  #move(partner?: Partner): number {
    const random = this.#random;
    const lower = cholesky(this.#curvature(partner), this.values.length);
    if (!lower) return 0;
    // Now and then a short stride, for tails in which the curvature is not the usual one.
    const stride = this.#stride * (random() < 0.15 ? random() : 1);
    const spread = Math.sqrt(stride * (2 - stride));
    const noise = this.values.map(() => drawNormal(random));
    const forward = solveLower(lower, this.#gradient(this.#cells.odds, this.values, partner));
    const whitened = forward.map((slope, k) => stride * slope + spread * noise[k]!);
    const change = solveUpper(lower, whitened.slice());
    let gain = this.#propose(change, partner);
    const arrived = this.values.map((value, k) => value + change[k]!);
    const back = solveLower(lower, this.#gradient(this.#cells.proposed, arrived, partner));
    for (let k = 0; k < noise.length; k++) {
      gain += (noise[k]! ** 2 - ((whitened[k]! + stride * back[k]!) / spread) ** 2) / 2;
    }
    if (Math.log(random()) < gain) {
      this.#accept(change);
      partner?.accept();
    }
    return Math.min(Math.exp(gain), 1) || 0;
  }
}
