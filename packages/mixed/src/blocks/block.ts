import { pick } from "@spotkick/core/math";
import { type MixedModel, readsOf, type Step, sdAt, startsOf, type Term } from "../model.ts";
import { kindsOf } from "./kinds.ts";
import { Sparse } from "./sparse.ts";

/** Replaces a variance of 0, as at the start of a random walk, so that it can be inverted. */
const MIN_VARIANCE = 1e-12;

type Sets = Record<"ofLabel" | "ofKind", Int32Array>;
type Entries = Pick<Sparse, "diagonal" | "below">;

/** Two terms, and for each kind the entry of the matrix to which their product adds, or -1. */
interface Product {
  first: number;
  second: number;
  isDiagonal: boolean;
  entries: Int32Array;
}

const columnsOf = ({ labelOf, load }: Term) => [
  ...(labelOf ? [labelOf] : []),
  ...(load && "reads" in load ? load.inputs : load ? [load] : []),
];

/**
 * A set of terms that are solved together, with their prior and a Gaussian approximation to the
 * likelihood. Rows in which these terms have the same labels and loads are of one "kind". The
 * approximation has one precision for each kind's sum of terms.
 */
export class Block {
  /** Effects with many labels come first and coefficients last, which keeps the factor sparse. */
  readonly terms: number[];
  readonly reads: number[];
  readonly size: number;
  /** How many of the unknowns are labels of effects. */
  readonly labels: number;
  /** Each unknown's position among those of the whole model. */
  readonly positions: Int32Array;
  readonly kindOf: Int32Array;
  readonly kinds: number;
  /** For each term, the unknown that each kind uses, or -1. */
  readonly slots: Int32Array[];
  readonly weights: Float64Array;
  /** The posterior's precision, factored. */
  readonly matrix: Sparse;
  readonly #parts: Term[];
  readonly #starts: number[];
  /** For each term, each kind's load. `#inputs` has what the loads are calculated from. */
  readonly #loads: Float64Array[];
  readonly #inputs: Float64Array[][];
  readonly #products: Product[];
  #sets: Sets | undefined;
  readonly #loadedAt: Float64Array;
  /** Caches the likelihood's part of the matrix until the weights or the loads change. */
  readonly #observed: Entries;
  #isObserved = false;
  /** In the prior each unknown is `carry` times the one before, plus noise of this precision. */
  readonly #carry: Float64Array;
  readonly #precision: Float64Array;

  constructor(model: MixedModel, terms: readonly number[]) {
    const labelsOf = (t: number) => (model.terms[t]!.labelOf ? model.terms[t]!.size : 0);
    this.terms = terms.toSorted((a, b) => labelsOf(b) - labelsOf(a));
    const parts = this.terms.map((t) => model.terms[t]!);
    const [starts, everyStart] = [startsOf(parts), startsOf(model.terms)];
    this.#parts = parts;
    this.#starts = starts;
    this.reads = [...new Set(parts.flatMap(readsOf))];
    this.size = starts.at(-1)!;
    this.labels = starts[parts.filter(({ labelOf }) => labelOf).length]!;
    this.positions = new Int32Array(this.size);
    this.terms.forEach((t, k) => {
      for (let j = starts[k]!; j < starts[k + 1]!; j++)
        this.positions[j] = everyStart[t]! + j - starts[k]!;
    });

    const { kindOf, examples } = kindsOf(model.trials.length, parts.flatMap(columnsOf));
    const byKind = (column: Float64Array) =>
      pick(column, examples, new Float64Array(examples.length));
    this.kindOf = kindOf;
    this.kinds = examples.length;
    this.slots = parts.map(({ labelOf }, k) => {
      const labels = new Int32Array(this.kinds);
      if (labelOf) pick(labelOf, examples, labels);
      return k === 0 ? labels : labels.map((label) => (label < 0 ? -1 : starts[k]! + label));
    });
    this.#inputs = parts.map(({ load }) =>
      load && "reads" in load ? load.inputs.map(byKind) : [],
    );
    this.#loads = parts.map(({ load }) =>
      load && !("reads" in load) ? byKind(load) : new Float64Array(this.kinds).fill(1),
    );
    this.#loadedAt = new Float64Array(model.hyperparameters.length).fill(Number.NaN);
    this.weights = new Float64Array(this.kinds);
    this.#carry = new Float64Array(this.size);
    this.#precision = new Float64Array(this.size);
    this.matrix = new Sparse(this.size, this.#links());
    this.#products = this.slots.flatMap((_, first) =>
      this.slots.slice(first).map((_, further) => this.#productOf(first, first + further)),
    );
    this.#observed = { diagonal: this.matrix.diagonal.slice(), below: this.matrix.below.slice() };
  }

  #links(): Set<number>[] {
    const linked: Set<number>[] = [];
    const link = (j: number, later: number) => {
      linked[j] ??= new Set();
      linked[j].add(later);
    };
    this.#parts.forEach(({ path, labelOf }, k) => {
      path?.gaps.forEach((gap, label) => {
        if (Number.isFinite(gap)) link(this.#starts[k]! + label - 1, this.#starts[k]! + label);
      });
      for (const later of this.slots.slice(k + 1)) {
        (labelOf ? this.slots[k]! : this.slots[k]!.subarray(0, 1)).forEach((j, kind) => {
          if (j >= 0 && later[kind]! >= 0) link(j, later[kind]!);
        });
      }
    });
    return linked;
  }

  #productOf(first: number, second: number): Product {
    const { starts, rows } = this.matrix;
    const [own, later, isDiagonal] = [this.slots[first]!, this.slots[second]!, first === second];
    const entries = isDiagonal
      ? own
      : own.map((j, kind) =>
          j < 0 || later[kind]! < 0 ? -1 : rows.indexOf(later[kind]!, starts[j]),
        );
    return { first, second, isDiagonal, entries };
  }

  /**
   * Given the coefficients, the labels fall into independent sets. Returns the set of each label
   * and of each kind. A set is numbered by its last label, and kinds with no label share one extra
   * set.
   */
  sets(): Sets {
    if (this.#sets) return this.#sets;
    const { labels, slots } = this;
    const { starts, rows } = this.matrix;
    const ofLabel = new Int32Array(labels);
    for (let j = labels - 1; j >= 0; j--)
      ofLabel[j] = (starts[j]! < starts[j + 1]! ? ofLabel[rows[starts[j]!]!] : j) ?? j;
    const ofKind = slots[0]!.map(
      (_, kind) => ofLabel[slots.find((slot) => slot[kind]! >= 0)?.[kind] ?? labels] ?? labels,
    );
    this.#sets = { ofLabel, ofKind };
    return this.#sets;
  }

  /** Call it after a change to `weights`. */
  reweigh(): void {
    this.#isObserved = false;
  }

  /** Sets the loads and the prior. `factors` multiply the precisions, by position in the model. */
  moveTo(hyper: Float64Array, factors?: Float64Array): void {
    const loadedAt = this.#loadedAt;
    const [carry, precision, positions] = [this.#carry, this.#precision, this.positions];
    this.#parts.forEach((term, k) => {
      const { load, path, size } = term;
      const start = this.#starts[k]!;
      const variance = sdAt(term, hyper) ** 2;
      if (load && "reads" in load && load.reads.some((h) => hyper[h] !== loadedAt[h])) {
        load.at(hyper, this.#inputs[k]!, this.#loads[k]!);
        this.reweigh();
      }
      precision.fill(1 / Math.max(variance, MIN_VARIANCE), start, start + size);
      const steps = path && new Map<number, Step>();
      for (let j = start; steps && j < start + size; j++) {
        const gap = path.gaps[j - start]!;
        const step = steps.get(gap) ?? steps.set(gap, path.at(hyper, gap)).get(gap)!;
        carry[j] = Number.isFinite(gap) ? step.carry : 0;
        precision[j] = 1 / Math.max(variance * step.variance, MIN_VARIANCE);
      }
      for (let j = start; factors && term.degrees && j < start + size; j++)
        precision[j]! *= factors[positions[j]!]!;
    });
    loadedAt.set(hyper);
  }

  #observe(): void {
    const { diagonal, below } = this.#observed;
    const { weights } = this;
    diagonal.fill(0);
    below.fill(0);
    for (const { entries, isDiagonal, first, second } of this.#products) {
      const [totals, x, y] = [
        isDiagonal ? diagonal : below,
        this.#loads[first]!,
        this.#loads[second]!,
      ];
      for (let kind = 0; kind < entries.length; kind++)
        if (entries[kind]! >= 0) totals[entries[kind]!]! += weights[kind]! * x[kind]! * y[kind]!;
    }
    this.#isObserved = true;
  }

  factor(): void {
    const { starts, diagonal, below } = this.matrix;
    const [carry, precision] = [this.#carry, this.#precision];
    if (!this.#isObserved) this.#observe();
    diagonal.set(this.#observed.diagonal);
    below.set(this.#observed.below);
    for (let j = 0; j < diagonal.length; j++) {
      diagonal[j]! += precision[j]!;
      if (carry[j] === 0) continue;
      diagonal[j - 1]! += carry[j]! * carry[j]! * precision[j]!;
      below[starts[j - 1]!]! -= carry[j]! * precision[j]!;
    }
    this.matrix.factor();
  }

  /**
   * After `factor`: log ∫ prior × exp(Σ shift × sum - weight × sum² / 2), over the kinds' sums.
   * With several `shifts`, the parts that depend on them add up.
   */
  logMarginal(shifts: readonly Float64Array[], scratch: Float64Array): number {
    const { diagonal } = this.matrix;
    const precision = this.#precision;
    let total = 0;
    let product = 1;
    for (let j = 0; j < diagonal.length; j++) {
      product *= precision[j]! / diagonal[j]!;
      if (product > 1e-100 && product < 1e100) continue;
      total += Math.log(product);
      product = 1;
    }
    for (const shift of shifts) {
      this.matrix.forward(this.addFromKinds(scratch.fill(0), shift));
      for (let j = 0; j < diagonal.length; j++) total += (scratch[j]! * scratch[j]!) / diagonal[j]!;
    }
    return (total + Math.log(product)) / 2;
  }

  /** After `factor`: the variance of each kind's sum. */
  varianceOfSums(variances: Float64Array): Float64Array {
    const { diagonal, below } = this.matrix.inverse();
    variances.fill(0);
    for (const { entries, isDiagonal, first, second } of this.#products) {
      const [inverse, x, y] = [
        isDiagonal ? diagonal : below,
        this.#loads[first]!,
        this.#loads[second]!,
      ];
      const times = isDiagonal ? 1 : 2;
      for (let kind = 0; kind < entries.length; kind++)
        if (entries[kind]! >= 0)
          variances[kind]! += times * inverse[entries[kind]!]! * x[kind]! * y[kind]!;
    }
    return variances;
  }

  /** Writes each kind's sum of the terms. */
  toKinds(unknowns: Float64Array, sums: Float64Array): Float64Array {
    sums.fill(0);
    for (let k = 0; k < this.slots.length; k++) {
      const [slot, load] = [this.slots[k]!, this.#loads[k]!];
      for (let kind = 0; kind < slot.length; kind++)
        if (slot[kind]! >= 0) sums[kind]! += load[kind]! * unknowns[slot[kind]!]!;
    }
    return sums;
  }

  /** The transpose of `toKinds`, added to `unknowns`. */
  addFromKinds(unknowns: Float64Array, values: Float64Array): Float64Array {
    for (let k = 0; k < this.slots.length; k++) {
      const [slot, load] = [this.slots[k]!, this.#loads[k]!];
      for (let kind = 0; kind < slot.length; kind++)
        if (slot[kind]! >= 0) unknowns[slot[kind]!]! += load[kind]! * values[kind]!;
    }
    return unknowns;
  }

  /** Writes the prior's precision matrix times `unknowns`. */
  timesPrior(unknowns: Float64Array, product: Float64Array): void {
    const [carry, precision] = [this.#carry, this.#precision];
    for (let j = 0; j < carry.length; j++) {
      product[j] = precision[j]! * unknowns[j]!;
      if (carry[j] === 0) continue;
      product[j]! -= precision[j]! * carry[j]! * unknowns[j - 1]!;
      product[j - 1]! -= carry[j]! * product[j]!;
    }
  }
}
