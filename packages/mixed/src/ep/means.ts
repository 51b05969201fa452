import { addTo, cholesky, dot, invert } from "@spotkick/core/math";
import { isFixed } from "../blocks/partition.ts";
import type { MixedModel } from "../model.ts";
import { residualsOf, type Sites } from "./sites.ts";
import type { System } from "./system.ts";

/** A value for each fixed coefficient and each unknown of the blocks, and the logits that they give. */
export interface Direction {
  coefficients: Float64Array;
  unknowns: Float64Array;
  logits: Float64Array;
}

function move(target: Direction, length: number, along: Direction): void {
  for (const part of ["coefficients", "unknowns", "logits"] as const)
    addTo(target[part], length, along[part]);
}

/**
 * The exact means of the Gaussian posterior, and the part of its covariance that comes from the
 * fixed coefficients.
 */
export class Means {
  /** The indexes of the terms that are fixed coefficients. */
  readonly terms: number[];
  readonly mean: Direction;
  /**
   * A low-rank factor of the covariance: one direction per coefficient, each multiplied by a
   * standard normal.
   */
  readonly factors: Direction[];
  /** The regression of everything on each coefficient. */
  readonly #responses: Direction[];
  #covariance: Float64Array = new Float64Array(0);
  readonly #columns: (Float64Array | undefined)[];
  readonly #priors: Float64Array;
  readonly #system: System;
  readonly #sites: Sites;
  readonly #gradients: Float64Array;
  readonly #priorGradient: Float64Array;

  constructor({ terms }: MixedModel, system: System, sites: Sites) {
    this.terms = [...terms.keys()].filter((t) => isFixed(terms[t]!));
    const zeros = (): Direction => ({
      coefficients: new Float64Array(this.terms.length),
      unknowns: new Float64Array(system.size),
      logits: new Float64Array(sites.mean.length),
    });
    this.mean = { ...zeros(), logits: sites.mean };
    this.factors = this.terms.map(zeros);
    this.#responses = this.terms.map(zeros);
    for (const [k, { coefficients }] of this.#responses.entries()) coefficients[k] = 1;
    this.#columns = this.terms.map(
      (t) => (terms[t]!.load as Float64Array | undefined) ?? sites.mean.slice().fill(1),
    );
    this.#priors = Float64Array.from(this.terms, (t) => terms[t]!.sd ** -2);
    this.#system = system;
    this.#sites = sites;
    this.#gradients = sites.mean.slice();
    this.#priorGradient = new Float64Array(system.size);
  }

  /** Solves for the blocks with the direction's coefficients held. */
  #solveBlocks(
    { coefficients, unknowns, logits }: Direction,
    unit: number,
    shift?: Float64Array,
  ): void {
    const [gradients, precision] = [this.#gradients, this.#sites.precision];
    logits.fill(0);
    for (const [k, value] of coefficients.entries())
      if (value !== 0) addTo(logits, value, this.#columns[k]!);
    for (let row = 0; row < gradients.length; row++)
      gradients[row] = -precision[row]! * logits[row]!;
    if (shift) addTo(gradients, 1, shift);
    this.#system.solve(unknowns, unit, gradients);
    this.#system.addToLogits(unknowns, logits);
  }

  /**
   * The log density's slope along each of `directions`, at the point `at`, where `gradients` is each
   * row's likelihood gradient.
   */
  #slopes(directions: Direction[], at: Direction, gradients: Float64Array): number[] {
    this.#system.timesPrior(at.unknowns, this.#priorGradient);
    const held = at.coefficients.map((value, k) => value * this.#priors[k]!);
    return directions.map(
      ({ coefficients, unknowns, logits }) =>
        dot(logits, gradients) - dot(unknowns, this.#priorGradient) - dot(coefficients, held),
    );
  }

  /** Refits the responses and the factors. They change little with the sites, so it is done seldom. */
  refresh(): void {
    const count = this.terms.length;
    const [gradients, precision, responses] = [
      this.#gradients,
      this.#sites.precision,
      this.#responses,
    ];
    for (const [k, response] of responses.entries())
      this.#solveBlocks(response, Math.min(this.#covariance[k * (count + 1)] ?? 0.1, 1));
    const curvature = responses.flatMap((response) => {
      const { logits } = response;
      for (let row = 0; row < gradients.length; row++)
        gradients[row] = -precision[row]! * logits[row]!;
      return this.#slopes(responses, response, gradients).map((slope) => -slope);
    });
    this.#covariance = invert(Float64Array.from(curvature), count)!;
    const lower = cholesky(this.#covariance, count)!;
    this.factors.forEach((factor, f) => {
      for (const part of Object.values(factor)) part.fill(0);
      for (let k = f; k < count; k++) move(factor, lower[k * count + f]!, responses[k]!);
    });
  }

  /** Refits the means to the sites. Along the factors the density is a standard normal. */
  update(): void {
    this.#solveBlocks(this.mean, 1, this.#sites.shift);
    const slopes = this.#slopes(this.factors, this.mean, residualsOf(this.#sites, this.#gradients));
    for (const [f, factor] of this.factors.entries()) move(this.mean, slopes[f]!, factor);
  }
}
