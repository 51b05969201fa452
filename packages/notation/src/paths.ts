// A path is an effect that changes over time, as form does from season to season. Time is its last
// index.
import { bisector } from "d3-array";

/**
 * How a path moves. Each value is normal, with mean `carry` times the value a `gap` earlier and
 * with `variance` times the squared scale. The gap before a group's first value is Infinity.
 */
export interface Path {
  carry(gap: number, rho: number): number;
  variance(gap: number, rho: number): number;
}

export const RANDOM_WALK: Path = {
  carry: (gap) => Number(Number.isFinite(gap)),
  variance: (gap) => (Number.isFinite(gap) ? gap : 0),
};

export const AR1: Path = {
  carry: (gap, rho) => rho ** gap,
  variance: (gap, rho) => 1 - rho ** (2 * gap),
};

/** A label's place on its path. Each group, such as a taker, has a path of its own. */
export interface Step {
  group: string;
  time: number;
}

export function stepOf(label: string): Step {
  const parts: unknown[] = label.startsWith("[") ? JSON.parse(label) : [label];
  return { time: Number(parts.pop()), group: JSON.stringify(parts) };
}

export const compareSteps = (a: Step, b: Step) =>
  a.group === b.group ? a.time - b.time : a.group < b.group ? -1 : 1;

export function gapBetween(earlier: Step | undefined, later: Step | undefined): number {
  if (!earlier || earlier.group !== later?.group) return Number.POSITIVE_INFINITY;
  return later.time - earlier.time;
}

/** Sorts labels by group, and then by time. */
export const inPathOrder = (labels: readonly string[]) =>
  labels
    .map((label) => ({ label, ...stepOf(label) }))
    .sort(compareSteps)
    .map(({ label }) => label);

/** The gap before each of these labels, which are in path order. */
export function gapsOf(labels: readonly string[]): Float64Array {
  const steps = labels.map(stepOf);
  return Float64Array.from(steps, (step, k) => gapBetween(steps[k - 1], step));
}

/** Counts the steps in a sorted list that come before the given step. */
export const stepsBefore = bisector(compareSteps).left;

/** Returns the mean and variance of a path's value, given the nearest known value on each side. */
export function between(
  { carry, variance }: Path,
  rho: number,
  before: { value: number; gap: number },
  after: { value: number; gap: number },
): [mean: number, variance: number] {
  // With one neighbour, a path runs backwards as it does forwards.
  const [near, far] = before.gap <= after.gap ? [before, after] : [after, before];
  const [mean, spread] = [carry(near.gap, rho) * near.value, variance(near.gap, rho)];
  if (!Number.isFinite(far.gap)) return [mean, spread];
  const onward = carry(far.gap, rho);
  const gain = (onward * spread) / (onward * onward * spread + variance(far.gap, rho));
  return [mean + gain * (far.value - onward * mean), spread * (1 - gain * onward)];
}
