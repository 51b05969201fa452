import { addTo, drawNormal, extent } from "@spotkick/core/math";
import { Block } from "../blocks/block.ts";
import { Coordinates } from "../hyperparameters.ts";
import { ACCEPT_ALL_SWEEPS, type Chain, learningRate, WALK_EVERY } from "./chain.ts";
import { HyperProposal } from "./hyper-proposal.ts";
import { LabelledRows, Values } from "./labels.ts";

const MAX_NEWTON_STEPS = 50;
/** Caps a logit's sd, because three quadrature nodes cannot average over a wider one. */
const MAX_SD = 1.5;
/** A stride of 1 draws afresh from the Gaussian, and a longer one overshoots it. */
const LONGEST_STRIDE = { labels: 1, coefficients: 1.5 };
const TARGET_ACCEPTANCE = 0.6;

/** Gauss-Hermite's three nodes, in sds, with their weights. */
const NODES = [
  [0, 2 / 3],
  [-Math.sqrt(3), 1 / 6],
  [Math.sqrt(3), 1 / 6],
] as const;

/** The block's unknowns, as z-scores under the Gaussian and as they are, and each kind's sum. */
interface Point {
  scores: Float64Array;
  unknowns: Float64Array;
  sums: Values;
}

/**
 * The Gibbs update of a block. A quadratic expansion of the likelihood (the parabola), times the
 * prior, gives a Gaussian. Moves that would be exact under that Gaussian are proposed, and are
 * accepted or rejected by the expansion's error. When coefficients or hyperparameters move, the
 * labels keep their z-scores.
 */
export class BlockUpdate {
  readonly #chain: Chain;
  readonly #block: Block;
  readonly #rows: LabelledRows;
  /**
   * Undefined if the block's effects have their own updates, and move here only along with the
   * coefficients.
   */
  readonly #hyper: { coordinates: Coordinates; proposal: HyperProposal } | undefined;
  /** The point of the expansion. `#sds` has the sums' sds there. Only the warm-up changes them. */
  readonly #anchor: Values;
  readonly #sds: Float64Array;
  /** For each kind, the mean slope minus the slope at the anchor. */
  readonly #excess: Float64Array;
  readonly #expanded: Record<"shift" | "curvature" | "skew", Float64Array>;
  /** L⁻¹ times the Gaussian's shift. */
  readonly #solvedShift: Float64Array;
  /** The log acceptance ratio of each set of labels. */
  readonly #gains: Float64Array;
  readonly #strides = { labels: 1, coefficients: 1 };
  #now: Point;
  #tried: Point;
  #sweeps = 0;

  constructor(chain: Chain, terms: readonly number[], movesLabels: boolean) {
    const block = new Block(chain.model, terms);
    const { size, kinds, labels } = block;
    const coordinates = new Coordinates(chain.model, block.reads);
    const perKind = () => new Float64Array(kinds + 1);
    const point = () => ({
      scores: new Float64Array(size),
      unknowns: new Float64Array(size),
      sums: new Values(kinds),
    });
    this.#chain = chain;
    this.#block = block;
    this.#rows = new LabelledRows(chain.rows, kinds, block.kindOf);
    this.#hyper = movesLabels
      ? { coordinates, proposal: new HyperProposal(coordinates, chain.hyper) }
      : undefined;
    this.#anchor = new Values(kinds);
    [this.#sds, this.#excess] = [perKind(), perKind()];
    this.#expanded = { shift: perKind(), curvature: perKind(), skew: perKind() };
    this.#solvedShift = new Float64Array(size);
    this.#gains = new Float64Array(labels + 1);
    [this.#now, this.#tried] = [point(), point()];
  }

  sweep(tuning: boolean): void {
    const { values, hyper, factors } = this.#chain;
    const block = this.#block;
    const { positions, labels, size, reads } = block;
    const acceptsAll = ++this.#sweeps <= ACCEPT_ALL_SWEEPS && tuning;
    for (let j = 0; j < size; j++) this.#now.unknowns[j] = values[positions[j]!]!;
    block.moveTo(hyper, factors);
    this.#addUp(this.#now);
    this.#rows.takeOut(this.#now.sums);

    const isFresh = acceptsAll || this.#sweeps === 1;
    if (isFresh || tuning) this.#learn(isFresh ? 1 : learningRate(this.#sweeps));
    this.#expand();
    this.#factorAt(hyper);
    if (isFresh) this.#takeMode();
    this.#findScores();
    if (this.#hyper && reads.length > 0) this.#moveHyper(tuning, acceptsAll);
    if (this.#hyper && labels > 0) this.#moveLabels(tuning);
    if (size > labels) this.#moveCoefficients(tuning);

    this.#rows.restore(this.#now.sums);
    for (let j = 0; j < size; j++) values[positions[j]!] = this.#now.unknowns[j]!;
  }

  #addUp({ unknowns, sums }: Point): void {
    this.#block.toKinds(unknowns, sums.logs);
    sums.exponentiate();
  }

  /** Refreshes the expansion's slopes at the anchor. Its curvature stays as the warm-up left it. */
  #expand(): void {
    const { shift, curvature, skew } = this.#expanded;
    this.#rows.expand(this.#anchor, shift, curvature, skew);
    const [weights, anchor, excess] = [this.#block.weights, this.#anchor.logs, this.#excess];
    for (let kind = 0; kind < weights.length; kind++)
      shift[kind]! += excess[kind]! + weights[kind]! * anchor[kind]!;
  }

  /**
   * Moves the expansion a share of the way to the mean slope and curvature under its own Gaussian.
   * Using the values at the mode would bias every label in the same direction, and the biases would
   * add up.
   */
  #average(share: number): void {
    const { shift, curvature, skew } = this.#expanded;
    const [weights, anchor, node] = [this.#block.weights, this.#anchor.logs, this.#tried.sums];
    const [sds, excess] = [this.#sds, this.#excess];
    for (const values of [weights, excess]) addTo(values, -share, values);
    for (const [z, weight] of NODES) {
      node.logs.set(anchor);
      addTo(node.logs, z, sds);
      node.exponentiate();
      this.#rows.expand(node, shift, curvature, skew);
      addTo(weights, share * weight, curvature);
      addTo(excess, share * (z === 0 ? weight - 1 : weight), shift);
    }
    this.#block.reweigh();
  }

  /** Moves the anchor a share of the way to the Gaussian's mean. A share of 1 goes on until it is there. */
  #learn(share: number): void {
    const [block, anchor, mean] = [this.#block, this.#anchor, this.#tried];
    for (let steps = 1; ; steps++) {
      this.#average(share);
      this.#expand();
      this.#factorAt(this.#chain.hyper);
      mean.scores.fill(0);
      this.#place(mean);
      const way = mean.sums.logs.map((x, kind) => x - anchor.logs[kind]!);
      const furthest = extent(way.map(Math.abs)).highest;
      addTo(anchor.logs, share / Math.max(furthest / 2, 1), way);
      anchor.exponentiate();
      addTo(this.#sds, -share, this.#sds);
      addTo(
        this.#sds,
        share,
        block.varianceOfSums(way).map((v) => Math.min(Math.sqrt(v) || 0, MAX_SD)),
      );
      if (share < 1 || furthest < 0.1 || steps === MAX_NEWTON_STEPS) break;
    }
  }

  #factorAt(hyper: Float64Array): void {
    const block = this.#block;
    block.moveTo(hyper, this.#chain.factors);
    block.factor();
    block.matrix.forward(block.addFromKinds(this.#solvedShift.fill(0), this.#expanded.shift));
  }

  #findScores(): void {
    const { starts, rows, below, diagonal } = this.#block.matrix;
    const { scores, unknowns } = this.#now;
    for (let j = 0; j < scores.length; j++) {
      let value = unknowns[j]!;
      for (let p = starts[j]!; p < starts[j + 1]!; p++) value += below[p]! * unknowns[rows[p]!]!;
      scores[j] = (value * diagonal[j]! - this.#solvedShift[j]!) / Math.sqrt(diagonal[j]!);
    }
  }

  /** Fills in a point from its z-scores. */
  #place(point: Point): void {
    const { matrix } = this.#block;
    const { scores, unknowns } = point;
    const [diagonal, solvedShift] = [matrix.diagonal, this.#solvedShift];
    for (let j = 0; j < scores.length; j++)
      unknowns[j] = (solvedShift[j]! + scores[j]! * Math.sqrt(diagonal[j]!)) / diagonal[j]!;
    matrix.backward(unknowns);
    this.#addUp(point);
  }

  /** Starts the coefficients at their mode, where the parabola holds. */
  #takeMode(): void {
    this.#findScores();
    this.#now.scores.fill(0, this.#block.labels);
    this.#place(this.#now);
  }

  /**
   * The change in one kind's log likelihood minus that in its parabola, without the term that
   * `cost` computes.
   */
  #gainOf(kind: number): number {
    const from = this.#now.sums.logs[kind]!;
    const to = this.#tried.sums.logs[kind]!;
    const slope = this.#expanded.shift[kind]! - (this.#block.weights[kind]! * (to + from)) / 2;
    return (this.#rows.successes[kind]! - slope) * (to - from);
  }

  /** Accepts or rejects all the proposed z-scores together. */
  #decide(gain: number): boolean {
    this.#place(this.#tried);
    let total = gain - this.#rows.cost(this.#now.sums, this.#tried.sums);
    for (let kind = 0; kind < this.#block.kinds; kind++) total += this.#gainOf(kind);
    if (!(Math.log(this.#chain.random()) < total)) return false;
    [this.#now, this.#tried] = [this.#tried, this.#now];
    return true;
  }

  /**
   * Proposes z-scores for one part. Usually the step is autoregressive and preserves a standard
   * normal, and sometimes it is a random walk.
   */
  #propose(part: "labels" | "coefficients", addGain: (unknown: number, gain: number) => void) {
    const { random } = this.#chain;
    const { labels, size } = this.#block;
    const [from, to] = part === "labels" ? [0, labels] : [labels, size];
    const [scores, tried] = [this.#now.scores, this.#tried.scores];
    const stride = this.#strides[part];
    const walks = this.#sweeps % WALK_EVERY === 0;
    const kept = walks ? 1 : 1 - stride;
    const spread = walks ? 2 * random() : Math.sqrt(1 - kept * kept);
    tried.set(scores);
    for (let j = from; j < to; j++) {
      tried[j] = kept * scores[j]! + spread * drawNormal(random);
      if (walks) addGain(j, (scores[j]! ** 2 - tried[j]! ** 2) / 2);
    }
  }

  #tuneStride(part: "labels" | "coefficients", acceptance: number): void {
    if (this.#sweeps % WALK_EVERY === 0) return;
    const stride = this.#strides[part] * Math.exp((acceptance - TARGET_ACCEPTANCE) / 3);
    this.#strides[part] = Math.min(stride, LONGEST_STRIDE[part]);
  }

  #moveCoefficients(tuning: boolean): void {
    let total = 0;
    this.#propose("coefficients", (_, gain) => {
      total += gain;
    });
    const accepted = this.#decide(total);
    if (tuning) this.#tuneStride("coefficients", Number(accepted));
  }

  #moveLabels(tuning: boolean): void {
    const { kinds, labels } = this.#block;
    const { ofLabel: setOf, ofKind } = this.#block.sets();
    const { products, logs } = this.#rows;
    const [gains, now, tried] = [this.#gains.fill(0), this.#now, this.#tried];
    this.#propose("labels", (j, gain) => {
      gains[setOf[j]!]! += gain;
    });
    this.#place(tried);
    this.#rows.compare(now.sums, tried.sums);
    for (let kind = 0; kind < kinds; kind++)
      gains[ofKind[kind]!]! += this.#gainOf(kind) - logs[kind]! - Math.log(products[kind]!);
    let moved = 0;
    // A set's last label is visited first, and stores the set's decision for its other labels.
    for (let j = labels - 1; j >= 0; j--) {
      if (setOf[j] === j) gains[j] = Number(Math.log(this.#chain.random()) < gains[j]!);
      if (!gains[setOf[j]!]) continue;
      now.scores[j] = tried.scores[j]!;
      now.unknowns[j] = tried.unknowns[j]!;
      moved++;
    }
    this.#addUp(now);
    if (tuning) this.#tuneStride("labels", moved / labels);
  }

  #moveHyper(tuning: boolean, acceptsAll: boolean): void {
    const { hyper, random, factors } = this.#chain;
    const { coordinates, proposal } = this.#hyper!;
    const block = this.#block;
    const marginal = () => block.logMarginal([this.#expanded.shift], this.#solvedShift);
    const likelihood = (values: Float64Array) => {
      block.moveTo(values, factors);
      block.factor();
      return marginal();
    };
    const [here, near] = [marginal(), hyper.slice()];
    const density = (point: Float64Array) => coordinates.place(point, near) + likelihood(near);
    if (tuning) proposal.learn(density, learningRate(this.#sweeps));
    const tried = proposal.move(likelihood, hyper, here, random);
    this.#factorAt(tried);
    this.#tried.scores.set(this.#now.scores);
    const accepted = this.#decide(acceptsAll ? Number.POSITIVE_INFINITY : 0);
    if (accepted) hyper.set(tried);
    else this.#factorAt(hyper);
    if (tuning) proposal.tune(accepted);
  }
}
