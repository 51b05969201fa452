import { transition } from "../design/drift.ts";
import { type Layout, rangeOf, SIDES } from "../design/layout.ts";
import { SIZE_PRIOR } from "../options.ts";
import { HEAD, PLACE } from "./coordinates.ts";

/** Returns a function that gives the step over a gap. Few gaps differ, so each is worked out once. */
function stepFinder(values: Float64Array) {
  const variances = {
    competition: values[PLACE.competition]! ** 2,
    drift: values[PLACE.drift]! ** 2,
  };
  const steps: { persistence: number; sd: number; logPersistence: number }[] = [];
  return (gap: number) => {
    // No two cells are 0 seasons apart, so that place is free for a competition's first.
    const place = Number.isFinite(gap) ? gap : 0;
    if (!steps[place]) {
      const { persistence, noise } = transition(variances, gap);
      steps[place] = { persistence, sd: Math.sqrt(noise), logPersistence: Math.log(persistence) };
    }
    return steps[place];
  };
}

/** Fills in `size` and the effects of `values`, from its scales and the standard normals in `point`. */
export function scaleEffects(layout: Layout, point: Float64Array, values: Float64Array): void {
  values[PLACE.size] = SIZE_PRIOR * values[PLACE.competition]! * point[PLACE.size]!;
  for (const side of SIDES) {
    const [from, to] = rangeOf(layout, side);
    const sd = values[PLACE[side]]!;
    for (let i = HEAD.length + from; i < HEAD.length + to; i++) values[i] = sd * point[i]!;
  }
  const stepOver = stepFinder(values);
  const { gap } = layout.cells;
  for (let cell = 0; cell < gap.length; cell++) {
    const i = HEAD.length + layout.firstCell + cell;
    const { persistence, sd } = stepOver(gap[cell]!);
    values[i] = persistence * values[i - 1]! + sd * point[i]!;
  }
}

/** The chain rule for `scaleEffects`: slopes by the effects become slopes by the normals and scales. */
export function unscaleSlopes(
  layout: Layout,
  point: Float64Array,
  values: Float64Array,
  slopes: Float64Array,
): void {
  slopes[PLACE.competition]! += slopes[PLACE.size]! * SIZE_PRIOR * point[PLACE.size]!;
  slopes[PLACE.size]! *= SIZE_PRIOR * values[PLACE.competition]!;
  for (const side of SIDES) {
    const [from, to] = rangeOf(layout, side);
    const place = PLACE[side];
    const sd = values[place]!;
    let bySd = 0;
    for (let i = HEAD.length + from; i < HEAD.length + to; i++) {
      bySd += slopes[i]! * point[i]!;
      slopes[i]! *= sd;
    }
    slopes[place]! += bySd;
  }
  const stepOver = stepFinder(values);
  const variance = values[PLACE.competition]! ** 2;
  const { gap } = layout.cells;
  for (let cell = gap.length - 1; cell >= 0; cell--) {
    const i = HEAD.length + layout.firstCell + cell;
    const { persistence, sd, logPersistence } = stepOver(gap[cell]!);
    const slope = slopes[i]!;
    slopes[i] = slope * sd;
    slopes[PLACE.competition]! += (slope * sd * point[i]!) / values[PLACE.competition]!;
    if (persistence === 0) continue;
    slopes[i - 1]! += slope * persistence;
    // The persistence depends on the scales through log(sd_drift / sd_competition).
    const byPersistence = values[i - 1]! - (variance * persistence * point[i]!) / sd;
    const byLogRatio = slope * byPersistence * 2 * persistence * logPersistence;
    slopes[PLACE.drift]! += byLogRatio / values[PLACE.drift]!;
    slopes[PLACE.competition]! -= byLogRatio / values[PLACE.competition]!;
  }
}
