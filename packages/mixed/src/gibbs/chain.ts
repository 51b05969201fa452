import type { Random } from "@spotkick/core";
import type { MixedModel } from "../model.ts";
import type { Rows } from "./labels.ts";

/** Where one chain is. Its updates all read and write this. */
export interface Chain {
  model: MixedModel;
  random: Random;
  rows: Rows;
  hyper: Float64Array;
  /** Every term's values, one term after another. */
  values: Float64Array;
  /** Student's t is a normal whose precision has a gamma factor. This is each value's, or 1. */
  factors: Float64Array;
}

/** A Gaussian's tails can be too thin for a proposal, so one sweep in this many walks at random. */
export const WALK_EVERY = 9;
/** The first sweeps of the warm-up take every proposal, to leave a start far out in the tails. */
export const UNTESTED_SWEEPS = 6;

/** How far the warm-up moves what it learns towards the present sweep's value. */
export const learningRate = (sweeps: number) =>
  Math.max(1 / Math.max(sweeps - UNTESTED_SWEEPS, 1), 0.05);
