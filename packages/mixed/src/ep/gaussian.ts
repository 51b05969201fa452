import { Block } from "../blocks/block.ts";
import { blocksOf } from "../blocks/partition.ts";
import type { MixedModel } from "../model.ts";
import { Means } from "./means.ts";
import { firstSites, type Sites, updateSites } from "./sites.ts";
import { System } from "./system.ts";
import { Variances } from "./variances.ts";

/** The sweeps stop when no trial's gradient with respect to its logit changes by more than this. */
const TOLERANCE = 2e-3;
const UNDAMPED_SWEEPS = 10;
const MAX_SWEEPS = 100;

/**
 * The Gaussian approximation to the posterior of the terms, at one value of the hyperparameters.
 */
export class Gaussian {
  readonly model: MixedModel;
  readonly sites: Sites;
  readonly system: System;
  readonly means: Means;
  hyper: Float64Array = new Float64Array(0);
  converged = false;
  readonly variances: Variances;

  constructor(model: MixedModel) {
    const blocks = blocksOf(model)!.map((terms) => new Block(model, terms));
    this.model = model;
    this.sites = firstSites(model);
    this.system = new System(blocks, this.sites.precision);
    this.means = new Means(model, this.system, this.sites);
    this.variances = new Variances(blocks, this.sites);
  }

  /** Runs expectation propagation from where the last run ended. */
  propagate(hyper: Float64Array, tolerance = TOLERANCE): this {
    this.hyper = hyper;
    for (const block of this.system.blocks) block.moveTo(hyper);
    let change = Number.POSITIVE_INFINITY;
    let staleness = change;
    for (let sweep = 0; ; sweep++) {
      this.variances.propagate();
      if (staleness > 0.05) {
        this.means.refresh();
        staleness = 0;
      }
      this.means.update();
      this.variances.updateLogits(this.means.factors);
      this.converged = change < tolerance;
      if (this.converged || sweep === MAX_SWEEPS) return this;
      change = updateSites(this.model, this.sites, sweep < UNDAMPED_SWEEPS ? 1 : 0.5);
      staleness += change;
    }
  }
}
