import { dot, drawNormal, quickExp } from "@spotkick/core/math";
import { sdAt, startsOf, type Term } from "../model.ts";
import { ACCEPT_ALL_SWEEPS, type Chain, learningRate, WALK_EVERY } from "./chain.ts";
import { Expansion } from "./expansion.ts";
import { LabelledRows, Values } from "./labels.ts";
import { slice } from "./slice.ts";

/** The slice sampler's window for the sd is this many times the sd's mean jump. */
const JUMPS_PER_WINDOW = 8;
/** The sd mixes slowest, so a sweep moves it this often. */
const SD_MOVES = 2;

function memoized<T>(work: (value: number) => T): (value: number) => T {
  const known = new Map<number, T>();
  return (value) => known.get(value) ?? known.set(value, work(value)).get(value)!;
}

/**
 * The update of a plain effect and its sd. Given the rest of the model its labels are independent,
 * which makes this several times quicker than the update of a block.
 */
export class EffectUpdate {
  readonly term: Term;
  readonly #chain: Chain;
  readonly #rows: LabelledRows;
  readonly #expansion: Expansion;
  /** This effect's parts of the chain's arrays. */
  readonly #shared: Float64Array;
  readonly #factors: Float64Array;
  #values: Values;
  #proposal: Values;
  readonly #gains: Float64Array;
  /** Under heavy tails, the parabolas' error in log likelihood per unit of sd, by least squares. */
  readonly #bias = { slope: 0, squares: 0 };
  #window: number;
  #sweeps = 0;

  constructor(chain: Chain, t: number) {
    const term = chain.model.terms[t]!;
    const [from, to] = startsOf(chain.model.terms).slice(t);
    const labelOf = term.labelOf!.map((label) => (label < 0 ? term.size : label));
    this.term = term;
    this.#chain = chain;
    this.#rows = new LabelledRows(chain.rows, term.size, labelOf);
    this.#expansion = new Expansion(this.#rows, sdAt(term, chain.hyper));
    this.#shared = chain.values.subarray(from, to);
    this.#factors = chain.factors.subarray(from, to);
    this.#values = new Values(term.size);
    this.#proposal = new Values(term.size);
    this.#gains = new Float64Array(term.size);
    this.#window = (2 * sdAt(term, chain.hyper)) / term.sd;
  }

  /** The share of the rows' information about the intercept that this effect's labels absorb. */
  confounding(): number {
    const curvature = this.#expansion.curvature.subarray(0, this.term.size);
    const precision = sdAt(this.term, this.#chain.hyper) ** -2;
    const absorbed = curvature.map((own) => own / (own + precision));
    return dot(absorbed, curvature) / curvature.reduce((a, b) => a + b, 0);
  }

  /** Call it after another update has moved the labels. */
  reload(): void {
    this.#values.logs.set(this.#shared);
    this.#values.exponentiate();
  }

  sweep(tuning: boolean): void {
    const { hyper } = this.#chain;
    const acceptsAll = ++this.#sweeps <= ACCEPT_ALL_SWEEPS && tuning;
    this.#rows.takeOut(this.#values);
    this.#expansion.update();
    this.#drawLabels(acceptsAll);
    const h = this.term.scaledBy as number | undefined;
    for (let moves = 0; h !== undefined && moves < SD_MOVES; moves++) {
      const from = hyper[h]!;
      this.#moveSdWithLabels(h, tuning, acceptsAll);
      const error = JUMPS_PER_WINDOW * Math.abs(hyper[h]! - from) - this.#window;
      if (tuning) this.#window += error * Math.max(1 / (this.#sweeps + 4), 0.04);
    }
    this.#rows.restore(this.#values);
    this.#shared.set(this.#values.logs.subarray(0, this.term.size));
    if (tuning) this.#expansion.learn(sdAt(this.term, hyper), learningRate(this.#sweeps));
  }

  /** Proposes each label from its parabola and its prior, or by a random walk of that width. */
  #drawLabels(acceptsAll: boolean): void {
    const { random, hyper } = this.#chain;
    const { linear, curvature } = this.#expansion;
    const { successes, products, logs: costs } = this.#rows;
    const { logs, factors } = this.#values;
    const { logs: newLogs, factors: newFactors } = this.#proposal;
    const [gains, tails, unit] = [this.#gains, this.#factors, sdAt(this.term, hyper) ** -2];
    const walks = this.#sweeps % WALK_EVERY === 0;
    for (let label = 0; label < gains.length; label++) gains[label] = drawNormal(random);
    for (let label = 0; label < gains.length; label++) {
      const precision = tails[label]! * unit;
      const variance = 1 / (curvature[label]! + precision);
      const noise = gains[label]! * Math.sqrt(variance);
      const from = logs[label]!;
      const to = walks ? from + 2 * noise : linear[label]! * variance + noise;
      const middle = (to + from) / 2;
      const slope = walks ? precision * middle : linear[label]! - curvature[label]! * middle;
      gains[label] = (successes[label]! - slope) * (to - from);
      newLogs[label] = to;
      newFactors[label] = quickExp(to);
    }
    this.#rows.compare(this.#values, this.#proposal);
    for (let label = 0; label < gains.length; label++) {
      if (!(acceptsAll || random() * products[label]! < quickExp(gains[label]! - costs[label]!)))
        continue;
      logs[label] = newLogs[label]!;
      factors[label] = newFactors[label]!;
    }
  }

  /**
   * Proposes each label at its present z-score under another prior. Returns the gain of the exact
   * log likelihood over that of the parabolas.
   */
  #carryLabels(oldUnit: number, unit: number): number {
    const { linear, curvature } = this.#expansion;
    const { successes } = this.#rows;
    const { logs, factors } = this.#proposal;
    const [values, tails] = [this.#values.logs, this.#factors];
    let gain = 0;
    for (let label = 0; label < tails.length; label++) {
      const old = curvature[label]! + tails[label]! * oldUnit;
      const variance = 1 / (curvature[label]! + tails[label]! * unit);
      const from = values[label]!;
      const to =
        linear[label]! * variance + (from - linear[label]! / old) * Math.sqrt(old * variance);
      const slope = linear[label]! - (curvature[label]! * (to + from)) / 2;
      gain += (successes[label]! - slope) * (to - from);
      logs[label] = to;
      factors[label] = quickExp(to);
    }
    return gain - this.#rows.cost(this.#values, this.#proposal);
  }

  /**
   * Draws the sd with the labels integrated out of the parabolas, and moves the labels to match.
   */
  #moveSdWithLabels(h: number, tuning: boolean, acceptsAll: boolean): void {
    const { random, hyper, model } = this.#chain;
    const { lower, logPrior } = model.hyperparameters[h]!;
    const unitAt = (value: number) => (this.term.sd * value) ** -2;
    const marginalAt = memoized((value) => this.#expansion.marginal(this.#factors, unitAt(value)));
    const correction = (value: number) =>
      acceptsAll ? 0 : marginalAt(value).cubics + this.#bias.slope * value;
    const density = (value: number) =>
      value > lower
        ? marginalAt(value).parabolas + correction(value) + logPrior(value)
        : Number.NEGATIVE_INFINITY;
    const from = hyper[h]!;
    const step = (value: number) => slice(random, density, value, this.#window);
    const to = step(step(from));
    const gain = this.#carryLabels(unitAt(from), unitAt(to)) + correction(from) - correction(to);
    if (tuning && !acceptsAll && this.term.degrees) {
      this.#bias.squares += (to - from) ** 2;
      // Clamp the error, so that one bad proposal cannot distort the tuning.
      const error = Math.max(-3, Math.min(gain, 3));
      this.#bias.slope += ((to - from) * error) / (this.#bias.squares + this.#window ** 2) || 0;
    }
    if (!acceptsAll && !(Math.log(random()) < gain)) return;
    hyper[h] = to;
    [this.#values, this.#proposal] = [this.#proposal, this.#values];
  }
}
