import type { LogDensity } from "../math/maximize.ts";

const COORDINATES_TRIED = 24;
/**
 * The steps are not in a simple ratio, since such steps would share their rounding errors and agree
 * on a false slope.
 */
const STEPS = [1e-4, 1.37e-5, 7.1e-4];
const TOLERANCE = 1e-3;

/** Checks the error's name and not its class, because a plugin may bring its own copy of core. */
export const isGradientError = (error: unknown) =>
  (error as Error | undefined)?.name === "GradientError";

/**
 * Throws if a density's gradient clearly disagrees with finite differences, since NUTS would then
 * run for hours. It does not throw if the finite differences disagree with each other, as at a kink
 * or under rounding.
 */
export function checkGradient(density: LogDensity, point: Float64Array): void {
  const [gradient, unused] = [point.slice(), point.slice()];
  const rounding = 1e-9 * Math.abs(density(point, gradient));
  // The first coordinates one by one, and the rest in ever wider strides.
  for (
    let i = 0, tried = 0;
    i < point.length;
    i += ++tried < COORDINATES_TRIED / 2 ? 1 : Math.ceil(point.length / COORDINATES_TRIED)
  ) {
    const at = (step: number) => density(point.with(i, point[i]! + step), unused);
    const slopeBy = (step: number) => (at(step) - at(-step)) / (2 * step);
    const slope = slopeBy(STEPS[0]!);
    const error = Math.abs(slope - gradient[i]!);
    if (!(error > TOLERANCE * (1 + Math.abs(slope)) + rounding)) continue;
    if (!STEPS.slice(1).every((step) => Math.abs(slopeBy(step) - slope) < error / 100)) continue;
    const [given, found] = [gradient[i]!, slope].map((value) => Number(value.toPrecision(4)));
    const message = `its density gives gradient[${i}] = ${given}, where finite differences give ${found}. Correct that derivative, or write the model as equations, which need no hand-written gradient.`;
    throw Object.assign(new Error(message), { name: "GradientError" });
  }
}
