import type { Random } from "@spotkick/core";
import { Expansion } from "./expansion.ts";
import { type LabelledCells, Values } from "./labels.ts";
import {
  acceptLabels,
  carryLabels,
  type Labels,
  proposeLabels,
  sumOfSquares,
} from "./proposals.ts";
import type { NormalOrT } from "./structure.ts";
import { drawPrecisionFactor, slice } from "./updates.ts";

/** The parabola's tails can be too thin, so one sweep in this many walks at random instead. */
const WALK_EVERY = 9;
/** So many labels are drawn in every other sweep, since few draws of them are kept. */
const MANY_LABELS = 5000;
/** The first sweeps of the warm-up take every proposal, to leave a start far out in the tails. */
const UNTESTED_SWEEPS = 6;
/** The sd's window is this many of its usual jumps wide. */
const JUMPS_PER_WINDOW = 8;
/** A wild proposal teaches no more than an error of this size in log likelihood. */
const LARGEST_ERROR = 3;

type LogPrior = (logScale: number) => number;

/** One effect and its sd, in a chain. Given the rest of the model its labels are independent. */
export class Effect implements Labels {
  readonly cells: LabelledCells;
  values: Values;
  proposal: Values;
  readonly linear: Float64Array;
  readonly curvature: Float64Array;
  readonly precisions: Float64Array;
  readonly gains: Float64Array;
  /** The parameter that scales the prior, or 1. */
  scale: number;
  readonly #prior: NormalOrT;
  readonly #scalePrior: LogPrior | undefined;
  readonly #random: Random;
  readonly #expansion: Expansion;
  #window: number;
  #sweeps = 0;
  /**
   * The expansion's error in log likelihood per unit of sd, by least squares over the warm-up's
   * proposals. It matters only under heavy tails, where some labels lie far from their parabolas.
   */
  readonly #bias = { slope: 0, squares: 0 };

  constructor(
    cells: LabelledCells,
    prior: NormalOrT,
    scale: { start: number; logPrior: LogPrior } | undefined,
    random: Random,
  ) {
    this.cells = cells;
    this.#prior = prior;
    this.#scalePrior = scale?.logPrior;
    this.#random = random;
    this.scale = scale?.start ?? 1;
    this.#window = 2 * this.scale;
    this.values = new Values(cells.size);
    this.proposal = new Values(cells.size);
    this.gains = new Float64Array(cells.size);
    this.precisions = new Float64Array(cells.size).fill(prior.scale ** -2);
    this.#expansion = new Expansion(cells, prior.scale * this.scale);
    this.linear = this.#expansion.linear;
    this.curvature = this.#expansion.curvature;
  }

  sweep(tuning: boolean): void {
    const untested = ++this.#sweeps <= UNTESTED_SWEEPS && tuning;
    this.cells.apply(this.values, -1);
    this.#expansion.update();
    if (untested || this.cells.size < MANY_LABELS || this.#sweeps % 2 === 0)
      this.#drawLabels(untested);
    if (this.#scalePrior) {
      const jump = this.#moveScaleWithLabels(this.#scalePrior, tuning, untested);
      this.#drawScaleGivenLabels(this.#scalePrior);
      if (tuning)
        this.#window +=
          (JUMPS_PER_WINDOW * jump - this.#window) * Math.max(1 / (this.#sweeps + 4), 0.04);
    } else this.cells.apply(this.values, 1);
    if (Number.isFinite(this.#prior.degrees)) this.#drawPrecisions();
    if (tuning) {
      const share = untested ? 1 : Math.max(1 / (this.#sweeps - UNTESTED_SWEEPS), 0.05);
      this.#expansion.learn(this.#prior.scale * this.scale, share);
    }
  }

  #drawLabels(untested: boolean): void {
    proposeLabels(this, this.scale ** -2, this.#sweeps % WALK_EVERY === 0, this.#random);
    if (untested) this.#takeProposal();
    else {
      this.cells.compare(this.values, this.proposal);
      acceptLabels(this, this.#random);
    }
  }

  #takeProposal(): void {
    [this.values, this.proposal] = [this.proposal, this.values];
  }

  /**
   * Draws the sd with the labels integrated out, and carries them along. The exact likelihood then
   * accepts or rejects the whole move, by how far the expansion is off. Either way the effect ends
   * back in the odds. Returns the sd's jump.
   */
  #moveScaleWithLabels(logPrior: LogPrior, tuning: boolean, untested: boolean): number {
    const from = this.scale;
    const known = new Map<number, { parabolas: number; cubics: number }>();
    const correction = (scale: number) => known.get(scale)!.cubics + this.#bias.slope * scale;
    const marginal = (scale: number) => {
      if (!(scale > 0)) return Number.NEGATIVE_INFINITY;
      if (!known.has(scale))
        known.set(scale, this.#expansion.marginal(this.precisions, scale ** -2));
      const { parabolas } = known.get(scale)!;
      return (
        parabolas + (untested ? 0 : correction(scale)) + logPrior(Math.log(scale)) - Math.log(scale)
      );
    };
    const step = (scale: number) => slice(this.#random, marginal, scale, this.#window);
    const to = step(step(from));
    const carried = carryLabels(this, from ** -2, to ** -2);
    const gain =
      carried -
      this.cells.restoreAndPropose(this.values, this.proposal) +
      correction(from) -
      correction(to);
    if (tuning && !untested && Number.isFinite(this.#prior.degrees))
      this.#learnBias(to - from, gain);
    if (!untested && !(Math.log(this.#random()) < gain)) return 0;
    this.scale = to;
    this.cells.takeProposed();
    this.#takeProposal();
    return Math.abs(to - from);
  }

  #learnBias(jump: number, gain: number): void {
    const bias = this.#bias;
    bias.squares += jump * jump;
    const error = Math.max(-LARGEST_ERROR, Math.min(gain, LARGEST_ERROR));
    bias.slope += (jump * error) / (bias.squares + this.#window ** 2) || 0;
  }

  /** The centred update, which mixes where the labels are well measured (Yu and Meng 2011). */
  #drawScaleGivenLabels(logPrior: LogPrior): void {
    const { size } = this.cells;
    const squares = sumOfSquares(this);
    const logDensity = (x: number) => logPrior(x) - size * x - (squares * Math.exp(-2 * x)) / 2;
    this.scale = Math.exp(
      slice(this.#random, logDensity, Math.log(this.scale), 6 / Math.sqrt(size + 1)),
    );
  }

  #drawPrecisions(): void {
    const { scale, degrees } = this.#prior;
    for (let label = 0; label < this.precisions.length; label++) {
      const z = this.values.logs[label]! / (scale * this.scale);
      this.precisions[label] = drawPrecisionFactor(this.#random, degrees, z) / (scale * scale);
    }
  }
}
