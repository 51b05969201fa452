import { transition } from "../design/drift.ts";
import { type Layout, rangeOf, SIDES } from "../design/layout.ts";
import { SIZE_PRIOR } from "../options.ts";
import { HEAD, PLACE } from "./coordinates.ts";

const driftOf = (values: Float64Array) => ({
  competition: values[PLACE.competition]! ** 2,
  drift: values[PLACE.drift]! ** 2,
});

/** Fills in `size` and the effects of `values`, from its scales and the standard normals in `point`. */
export function scaleEffects(layout: Layout, point: Float64Array, values: Float64Array): void {
  values[PLACE.size] = SIZE_PRIOR * values[PLACE.competition]! * point[PLACE.size]!;
  for (const side of SIDES) {
    const [from, to] = rangeOf(layout, side);
    const sd = values[PLACE[side]]!;
    for (let i = HEAD.length + from; i < HEAD.length + to; i++) values[i] = sd * point[i]!;
  }
  const variances = driftOf(values);
  layout.cells.gap.forEach((gap, cell) => {
    const i = HEAD.length + layout.firstCell + cell;
    const { persistence, noise } = transition(variances, gap);
    values[i] = persistence * values[i - 1]! + Math.sqrt(noise) * point[i]!;
  });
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
    for (let i = HEAD.length + from; i < HEAD.length + to; i++) {
      slopes[place]! += slopes[i]! * point[i]!;
      slopes[i]! *= values[place]!;
    }
  }
  const variances = driftOf(values);
  const { gap } = layout.cells;
  for (let cell = gap.length - 1; cell >= 0; cell--) {
    const i = HEAD.length + layout.firstCell + cell;
    const { persistence, noise } = transition(variances, gap[cell]!);
    const sd = Math.sqrt(noise);
    const slope = slopes[i]!;
    slopes[i] = slope * sd;
    slopes[PLACE.competition]! += (slope * sd * point[i]!) / values[PLACE.competition]!;
    if (persistence === 0) continue;
    slopes[i - 1]! += slope * persistence;
    // The persistence depends on the scales through log(sd_drift / sd_competition).
    const byPersistence = values[i - 1]! - (variances.competition * persistence * point[i]!) / sd;
    const byLogRatio = slope * byPersistence * 2 * persistence * Math.log(persistence);
    slopes[PLACE.drift]! += byLogRatio / values[PLACE.drift]!;
    slopes[PLACE.competition]! -= byLogRatio / values[PLACE.competition]!;
  }
}
