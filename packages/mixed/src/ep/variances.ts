// Exact variances would need the inverse of a matrix with a row for every label. Within a block they
// are exact, and between blocks they come from belief propagation, which skips the long loops.

import { pick } from "@spotkick/core/math";
import type { Block } from "../blocks/block.ts";
import { addByKind, kindsOf } from "../blocks/kinds.ts";
import type { Direction } from "./means.ts";
import type { Sites } from "./sites.ts";

/** Leverage is capped at this, so that dividing by 1 - leverage is safe. */
const MAX_LEVERAGE = 0.999;

interface Beliefs {
  block: Block;
  /** Each row's precision as seen by this block, with the other blocks integrated out. */
  messages: Float64Array;
  /** The variance of each kind's sum of terms. */
  variances: Float64Array;
  /**
   * That variance in parts: the part shared by rows of one label, and for linked labels the part
   * shared by their whole set.
   */
  levels: { unitOf: Int32Array; variances: Float64Array }[];
}

function beliefsOf(block: Block): Beliefs {
  const { labels, slots, kindOf, kinds, matrix } = block;
  const variances = new Float64Array(kinds);
  const byRow = (byKind: Int32Array) => pick(byKind, kindOf, kindOf.slice());
  const labelOf = labels > 0 && slots.length > 1 ? byRow(slots[0]!) : kindOf;
  const levels =
    labels > 0 && matrix.rows.length > 0
      ? [labelOf, byRow(block.sets().ofKind)].map((unitOf) => ({
          unitOf,
          variances: variances.slice(),
        }))
      : [{ unitOf: labelOf, variances }];
  return { block, messages: new Float64Array(kindOf.length), variances, levels };
}

/** Splits each kind's variance into the part that its set's mean explains, and the rest. */
function splitVariances({ block, variances, levels: [own, shared] }: Beliefs): void {
  if (!shared) return;
  const { weights, kinds } = block;
  const { ofKind } = block.sets();
  const solution = block.addFromKinds(new Float64Array(block.size), weights);
  block.matrix.solve(solution);
  const covariances = block.toKinds(solution, shared.variances);
  const ofSets = new Float64Array(block.labels + 1);
  for (let kind = 0; kind < kinds; kind++)
    ofSets[ofKind[kind]!]! += weights[kind]! * covariances[kind]!;
  for (let kind = 0; kind < kinds; kind++) {
    const explained = covariances[kind]! ** 2 / ofSets[ofKind[kind]!]!;
    shared.variances[kind] = explained > 0 ? Math.min(explained, variances[kind]!) : 0;
    own!.variances[kind] = variances[kind]! - shared.variances[kind]!;
  }
}

export class Variances {
  /**
   * For each block, the other blocks' levels. `pairOf` groups the rows that have the same unit in
   * both blocks.
   */
  readonly #crossings: { other: Beliefs; variances: Float64Array; pairOf: Int32Array }[][];
  readonly #beliefs: Beliefs[];
  readonly #sites: Sites;
  readonly #sums: [Float64Array, Float64Array, Float64Array];

  constructor(blocks: readonly Block[], sites: Sites) {
    const perRow = () => new Float64Array(sites.mean.length);
    const known: Int32Array[][] = blocks.map(() => []);
    this.#beliefs = blocks.map(beliefsOf);
    this.#crossings = this.#beliefs.map(({ levels: [own] }, b) =>
      this.#beliefs.flatMap((other, o) =>
        (o === b ? [] : other.levels).map(({ unitOf, variances }, level) => {
          const pairOf =
            (level === 0 && known[o]![b]) || kindsOf(unitOf.length, [own!.unitOf, unitOf]).kindOf;
          known[b]![o] ??= pairOf;
          return { other, variances, pairOf };
        }),
      ),
    );
    this.#sites = sites;
    this.#sums = [perRow(), perRow(), perRow()];
  }

  /**
   * Returns each row's variance inflation. Rows that share an unknown of another block carry less
   * information about this one.
   */
  #inflationOf(b: number): Float64Array {
    const { precision } = this.#sites;
    const inflation = this.#sums[0].fill(1);
    for (const { other, variances, pairOf } of this.#crossings[b]!) {
      const [messages, kindOf] = [other.messages, other.block.kindOf];
      const [signals, leverages] = [this.#sums[1].fill(0), this.#sums[2].fill(0)];
      for (let row = 0; row < pairOf.length; row++) {
        const variance = variances[kindOf[row]!]!;
        signals[pairOf[row]!]! += precision[row]! * variance;
        leverages[pairOf[row]!]! += messages[row]! * variance;
      }
      for (let row = 0; row < pairOf.length; row++) {
        const leverage = leverages[pairOf[row]!]!;
        inflation[row]! += signals[pairOf[row]!]! / (1 - Math.min(leverage, MAX_LEVERAGE));
      }
    }
    return inflation;
  }

  /** Passes the messages once, and leaves each block factored. */
  propagate(): void {
    const { precision } = this.#sites;
    for (const [b, beliefs] of this.#beliefs.entries()) {
      const { block, messages, variances } = beliefs;
      divide(precision, this.#inflationOf(b), messages);
      addByKind(block.weights.fill(0), block.kindOf, messages);
      block.reweigh();
      block.factor();
      block.varianceOfSums(variances);
      splitVariances(beliefs);
    }
  }

  /**
   * The blocks' variances are added as if the blocks were independent. Returns the share by which
   * that overstates a logit's variance, on average over the rows.
   */
  overlap(): number {
    const { precision } = this.#sites;
    let total = 0;
    for (let row = 0; row < precision.length; row++) {
      let whole = 0;
      let cancelled = 0;
      for (const { block, messages, variances } of this.#beliefs) {
        const variance = variances[block.kindOf[row]!]!;
        whole += variance;
        cancelled += variance * (1 - messages[row]! / precision[row]!);
      }
      total += cancelled / whole || 0;
    }
    return total / precision.length;
  }

  /**
   * Updates each logit's variance: the sum of its blocks' variances without its own row, then
   * narrowed by its site.
   */
  updateLogits(factors: readonly Direction[]): void {
    const { precision, variance } = this.#sites;
    variance.fill(0);
    for (const { block, messages, variances } of this.#beliefs) {
      const { kindOf } = block;
      for (let row = 0; row < kindOf.length; row++) {
        const own = variances[kindOf[row]!]!;
        variance[row]! += own / Math.max(1 - messages[row]! * own, 1e-9);
      }
    }
    for (let row = 0; row < variance.length; row++)
      variance[row]! /= 1 + precision[row]! * variance[row]!;
    for (const { logits } of factors)
      for (let row = 0; row < variance.length; row++) variance[row]! += logits[row]! * logits[row]!;
  }
}

function divide(values: Float64Array, by: Float64Array, quotients: Float64Array): void {
  for (let i = 0; i < values.length; i++) quotients[i] = values[i]! / by[i]!;
}
