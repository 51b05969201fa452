import type { LogDensity } from "../math/maximize.ts";
import type { Random } from "../math/random.ts";
import { drawNormal } from "../math/variates.ts";
import type { Metric } from "./metric.ts";

/** A point with its momentum, which moves over a density by Hamilton's equations. */
export class Particle {
  readonly point: Float64Array;
  readonly momentum: Float64Array;
  private readonly gradient: Float64Array;
  private logDensity = 0;

  constructor(size: number) {
    this.point = new Float64Array(size);
    this.momentum = new Float64Array(size);
    this.gradient = new Float64Array(size);
  }

  copy({ point, momentum, gradient, logDensity }: Particle): void {
    this.point.set(point);
    this.momentum.set(momentum);
    this.gradient.set(gradient);
    this.logDensity = logDensity;
  }

  /** Reads the density at `point`, and says whether the particle can start from there. */
  place(density: LogDensity, metric: Metric): boolean {
    this.evaluate(density, metric);
    return Number.isFinite(this.logDensity) && this.gradient.every(Number.isFinite);
  }

  drawMomentum(random: Random): void {
    for (let i = 0; i < this.momentum.length; i++) this.momentum[i] = drawNormal(random);
  }

  energy(): number {
    let squares = 0;
    for (let i = 0; i < this.momentum.length; i++) squares += this.momentum[i]! * this.momentum[i]!;
    return squares / 2 - this.logDensity;
  }

  /** A negative step goes back in time. */
  leapfrog(density: LogDensity, metric: Metric, step: number): void {
    this.updateMomentum(step / 2);
    metric.move(this.point, this.momentum, step);
    this.evaluate(density, metric);
    this.updateMomentum(step / 2);
  }

  private evaluate(density: LogDensity, metric: Metric): void {
    this.logDensity = density(this.point, this.gradient);
    metric.whitenGradient(this.gradient);
  }

  private updateMomentum(time: number): void {
    for (let i = 0; i < this.gradient.length; i++) this.momentum[i]! += time * this.gradient[i]!;
  }
}
