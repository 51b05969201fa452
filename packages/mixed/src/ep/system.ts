import { addTo, dot } from "@spotkick/core/math";
import type { Block } from "../blocks/block.ts";
import { addByKind, addFromKind } from "../blocks/kinds.ts";
import { startsOf } from "../model.ts";

/**
 * A solve stops when its squared error, in posterior variances summed over all unknowns, is below
 * this.
 */
const TOLERANCE = { least: 1e-4, perRow: 1e-7 };
const MAX_STEPS = 500;

/**
 * The precision matrix of all the blocks, given the fixed coefficients: P + Zᵀ W Z, with P the
 * prior's, Z the design and W the sites' precisions. It is never formed.
 */
export class System {
  readonly blocks: readonly Block[];
  readonly size: number;
  readonly #starts: number[];
  readonly #precision: Float64Array;
  readonly #byKind: Float64Array[];
  readonly #byRow: Float64Array;
  readonly #scratch: Record<"error" | "step" | "direction" | "product", Float64Array>;

  constructor(blocks: readonly Block[], precision: Float64Array) {
    this.blocks = blocks;
    this.#starts = startsOf(blocks);
    this.size = this.#starts.at(-1)!;
    this.#precision = precision;
    this.#byKind = blocks.map(({ kinds }) => new Float64Array(kinds));
    this.#byRow = precision.slice();
    const [error, step, direction, product] = [0, 1, 2, 3].map(() => new Float64Array(this.size));
    this.#scratch = { error: error!, step: step!, direction: direction!, product: product! };
  }

  /** One block's part of a vector. */
  partOf(vector: Float64Array, block: number): Float64Array {
    return vector.subarray(this.#starts[block], this.#starts[block + 1]);
  }

  /** Adds Z `vector` to `logits`. */
  addToLogits(vector: Float64Array, logits: Float64Array): void {
    this.blocks.forEach((block, b) => {
      addFromKind(logits, block.kindOf, block.toKinds(this.partOf(vector, b), this.#byKind[b]!));
    });
  }

  /** Writes P `vector` into `product`. */
  timesPrior(vector: Float64Array, product: Float64Array): void {
    this.blocks.forEach((block, b) => {
      block.timesPrior(this.partOf(vector, b), this.partOf(product, b));
    });
  }

  /** Writes (P + Zᵀ W Z) `vector` - Zᵀ `gradients` into `product`. */
  #times(vector: Float64Array, product: Float64Array, gradients?: Float64Array): void {
    const [rowTerms, precision] = [this.#byRow.fill(0), this.#precision];
    this.addToLogits(vector, rowTerms);
    for (let row = 0; row < rowTerms.length; row++) rowTerms[row]! *= precision[row]!;
    if (gradients) addTo(rowTerms, -1, gradients);
    this.timesPrior(vector, product);
    this.blocks.forEach((block, b) => {
      const totals = addByKind(this.#byKind[b]!.fill(0), block.kindOf, rowTerms);
      block.addFromKinds(this.partOf(product, b), totals);
    });
  }

  /**
   * Improves `solution` until the matrix times it is Zᵀ `gradients` + `extra`, by conjugate gradients
   * with each block's own factor as the preconditioner. `unit` is the variance of what the solution
   * will be multiplied by, which says how exact it must be. Without it, the error is measured
   * against the error at the start.
   */
  solve(
    solution: Float64Array,
    unit: number | undefined,
    gradients?: Float64Array,
    extra?: Float64Array,
  ): void {
    const { error, step, direction, product } = this.#scratch;
    this.#times(solution, error, gradients);
    if (extra) addTo(error, -1, extra);
    const tolerance = Math.max(TOLERANCE.least, TOLERANCE.perRow * this.#precision.length);
    let previous = Number.POSITIVE_INFINITY;
    for (let steps = 0; steps < MAX_STEPS; steps++) {
      step.set(error);
      for (const [b, { matrix }] of this.blocks.entries()) matrix.solve(this.partOf(step, b));
      const size = dot(error, step);
      unit ??= 1 / size;
      if (!(size * unit > tolerance)) return;
      const turn = size / previous;
      for (let i = 0; i < step.length; i++) direction[i] = step[i]! + turn * direction[i]!;
      this.#times(direction, product);
      const length = size / dot(direction, product);
      addTo(solution, -length, direction);
      addTo(error, -length, product);
      previous = size;
    }
  }
}
