// The No-U-Turn Sampler (Hoffman and Gelman 2014), with multinomial draws (Betancourt 2017, A.3).

import type { LogDensity } from "../math/maximize.ts";
import type { Random } from "../math/random.ts";
import type { Metric } from "./metric.ts";
import { Particle } from "./particle.ts";
import { createSpan, joinSpans, reverseSpan, type Span, startSpan } from "./span.ts";

/** A trajectory whose energy rises by this much has diverged. */
const DIVERGENCE = 1000;
/** Keeps a weight finite when a chain that started far out falls towards the bulk. */
const LARGEST_LOG_WEIGHT = 600;

/** One chain's state. A transition reuses the buffers made here, and allocates no arrays. */
export class Nuts {
  /** The latest draw. */
  readonly current: Particle;
  metric: Metric;
  /** The number of leapfrog steps in the latest transition, and how that transition ended. */
  steps = 0;
  ending: "turned" | "diverged" | "too deep" = "turned";

  private readonly density: LogDensity;
  private readonly random: Random;
  private readonly front: Particle;
  private readonly back: Particle;
  private readonly candidate: Particle;
  private readonly trajectory: Span;
  /** For each depth, scratch space for the later half of a tree. */
  private readonly halves: Span[];
  private startEnergy = 0;
  private treeWeight = 0;
  private acceptances = 0;

  constructor(density: LogDensity, size: number, metric: Metric, maxDepth: number, random: Random) {
    this.density = density;
    this.metric = metric;
    this.random = random;
    this.current = new Particle(size);
    this.front = new Particle(size);
    this.back = new Particle(size);
    this.candidate = new Particle(size);
    this.trajectory = createSpan(size);
    this.halves = Array.from({ length: maxDepth }, () => createSpan(size));
  }

  /** Moves `current` to the next draw, and returns the trajectory's mean chance of acceptance. */
  transition(stepSize: number): number {
    const { current, trajectory, halves, random } = this;
    this.launch();
    this.back.copy(current);
    startSpan(trajectory, current.momentum);
    let weight = 1;
    let wasForward = true;
    let depth = 0;
    for (; depth < halves.length; depth++) {
      const forward = random() < 0.5;
      if (forward !== wasForward) reverseSpan(trajectory);
      wasForward = forward;
      this.treeWeight = 0;
      const end = forward ? this.front : this.back;
      if (!this.grow(end, forward ? stepSize : -stepSize, depth, halves[depth]!)) break;
      // Biased progressive sampling: favouring the new tree leaves the target unchanged, and moves
      // further.
      if (random() * weight < this.treeWeight) current.copy(this.candidate);
      weight += this.treeWeight;
      if (!joinSpans(trajectory, halves[depth]!)) break;
    }
    if (depth === halves.length) this.ending = "too deep";
    return this.acceptances / this.steps;
  }

  /** The chance that a single step of this size is accepted. `current` stays where it is. */
  probe(stepSize: number): number {
    this.launch();
    this.grow(this.front, stepSize, 0, this.trajectory);
    return this.acceptances;
  }

  private launch(): void {
    this.current.drawMomentum(this.random);
    this.front.copy(this.current);
    this.startEnergy = this.current.energy();
    this.steps = 0;
    this.acceptances = 0;
    this.ending = "turned";
  }

  /** Takes 2^depth steps from `end`, and describes them in `span`. False if they turn or diverge. */
  private grow(end: Particle, step: number, depth: number, span: Span): boolean {
    if (depth > 0) {
      const later = this.halves[depth - 1]!;
      return (
        this.grow(end, step, depth - 1, span) &&
        this.grow(end, step, depth - 1, later) &&
        joinSpans(span, later)
      );
    }
    end.leapfrog(this.density, this.metric, step);
    this.steps++;
    const logWeight = this.startEnergy - end.energy();
    if (!(logWeight > -DIVERGENCE && Number.isFinite(logWeight))) {
      this.ending = "diverged";
      return false;
    }
    const weight = Math.exp(Math.min(logWeight, LARGEST_LOG_WEIGHT));
    this.acceptances += Math.min(weight, 1);
    // Reservoir sampling: each point of the tree ends as the candidate in proportion to its weight.
    this.treeWeight += weight;
    if (this.random() * this.treeWeight <= weight) this.candidate.copy(end);
    startSpan(span, end.momentum);
    return true;
  }
}
