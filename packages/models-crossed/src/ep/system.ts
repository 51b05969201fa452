import { addTo, dot } from "@spotkick/core/math";
import type { Design } from "../design/design.ts";
import type { Hyperparameters } from "../design/layout.ts";
import { type Filter, filterCells, smoothMeans, timesCellPrior } from "./kalman.ts";
import type { Loads } from "./loads.ts";

/**
 * The precision matrix of the effects, given the coefficients: P + Zᵀ W Z,
 * with P the prior's, Z the design and W the sites' precisions. It is never formed.
 */
export interface System {
  design: Design;
  hyper: Hyperparameters;
  loads: Loads;
  precision: Float64Array;
  /** For a player the matrix's diagonal, and for a cell the sites' part of it. */
  diagonal: Float64Array;
  filter: Filter;
}

/** What is left of the error when a solve stops, in posterior variances over all effects. */
const TOLERANCE = 1e-5;
const MAX_STEPS = 500;

function addPrecisions(
  design: Design,
  load: Float64Array,
  precision: Float64Array,
  diagonal: Float64Array,
) {
  const { taker, keeper, cell } = design;
  for (let kick = 0; kick < taker.length; kick++) {
    diagonal[taker[kick]!]! += precision[kick]!;
    diagonal[keeper[kick]!]! += precision[kick]!;
    diagonal[cell[kick]!]! += precision[kick]! * load[kick]! * load[kick]!;
  }
}

export function systemOf(
  design: Design,
  hyper: Hyperparameters,
  loads: Loads,
  precision: Float64Array,
): System {
  const { layout } = design;
  const diagonal = new Float64Array(layout.none + 1)
    .fill(1 / hyper.variance.taker, 0, layout.firstKeeper)
    .fill(1 / hyper.variance.keeper, layout.firstKeeper, layout.firstCell);
  addPrecisions(design, loads.cell, precision, diagonal);
  diagonal[layout.none] = Number.POSITIVE_INFINITY;
  const filter = filterCells(layout.cells.gap, diagonal.subarray(layout.firstCell), hyper.variance);
  return { design, hyper, loads, precision, diagonal, filter };
}

/** Adds Z `effects` to `logits`. */
export function addEffects(system: System, effects: Float64Array, logits: Float64Array): void {
  const { taker, keeper, cell } = system.design;
  const loads = system.loads.cell;
  for (let kick = 0; kick < taker.length; kick++) {
    const context = effects[cell[kick]!]! * loads[kick]!;
    logits[kick]! += effects[taker[kick]!]! + effects[keeper[kick]!]! + context;
  }
}

/** Writes P `effects` into `product`. */
export function timesPrior(
  { design, hyper, filter }: System,
  effects: Float64Array,
  product: Float64Array,
) {
  const { firstKeeper, firstCell, none } = design.layout;
  timesCellPrior(filter, effects.subarray(firstCell), product.subarray(firstCell));
  product[none] = 0;
  const perTaker = 1 / hyper.variance.taker;
  const perKeeper = 1 / hyper.variance.keeper;
  for (let i = 0; i < firstCell; i++)
    product[i] = effects[i]! * (i < firstKeeper ? perTaker : perKeeper);
}

/** Writes (P + Zᵀ W Z) `effects` - Zᵀ `pulls` into `product`. */
function times(system: System, effects: Float64Array, product: Float64Array, pulls?: Float64Array) {
  const { taker, keeper, cell } = system.design;
  const { precision } = system;
  const loads = system.loads.cell;
  timesPrior(system, effects, product);
  for (let kick = 0; kick < taker.length; kick++) {
    const load = loads[kick]!;
    const logit = effects[taker[kick]!]! + effects[keeper[kick]!]! + load * effects[cell[kick]!]!;
    const force = precision[kick]! * logit - (pulls ? pulls[kick]! : 0);
    product[taker[kick]!]! += force;
    product[keeper[kick]!]! += force;
    product[cell[kick]!]! += load * force;
  }
}

/** Solves each player and each competition as if the others were known. */
function precondition(
  { design, diagonal, filter }: System,
  error: Float64Array,
  step: Float64Array,
) {
  const { firstCell, none } = design.layout;
  step.set(error.subarray(firstCell, none), firstCell);
  smoothMeans(filter, step.subarray(firstCell));
  for (let i = 0; i < firstCell; i++) step[i] = error[i]! / diagonal[i]!;
}

export interface SolveOptions {
  pushes?: Float64Array;
  /** The variance of what the solution will be multiplied by, which says how exact it must be. */
  unit?: number;
}

/** Improves `effects` until (P + Zᵀ W Z) effects = Zᵀ pulls + pushes, by conjugate gradients. */
export function solve(
  system: System,
  pulls: Float64Array,
  effects: Float64Array,
  { pushes, unit = 1 }: SolveOptions = {},
): void {
  const error = new Float64Array(effects.length);
  const step = new Float64Array(effects.length);
  const direction = new Float64Array(effects.length);
  const product = new Float64Array(effects.length);
  times(system, effects, error, pulls);
  if (pushes) addTo(error, -1, pushes);
  let previous = Number.POSITIVE_INFINITY;
  for (let steps = 0; steps < MAX_STEPS; steps++) {
    precondition(system, error, step);
    const size = dot(error, step);
    if (!(size * unit > TOLERANCE)) return;
    const turn = size / previous;
    for (let i = 0; i < step.length; i++) direction[i] = step[i]! + turn * direction[i]!;
    times(system, direction, product);
    const length = size / dot(direction, product);
    addTo(effects, -length, direction);
    addTo(error, -length, product);
    previous = size;
  }
}
