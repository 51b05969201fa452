import type { Random } from "@spotkick/core";
import type { MixedModel } from "../model.ts";
import type { Rows } from "./labels.ts";

/** One chain's current state, which all its updates read and write. */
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

/** A Gaussian proposal's tails can be too thin, so one sweep in this many uses a random walk. */
export const WALK_EVERY = 9;
/**
 * This many first sweeps of the warm-up accept every proposal, to escape from a start far out in
 * the tails.
 */
export const ACCEPT_ALL_SWEEPS = 6;

/** The weight that the warm-up gives the current sweep when it updates its running estimates. */
export const learningRate = (sweeps: number) =>
  Math.max(1 / Math.max(sweeps - ACCEPT_ALL_SWEEPS, 1), 0.05);
