import { extent } from "../math/sample.ts";
import { betaBinomialKernel } from "./likelihood.ts";
import { LONGEST_PRODUCT } from "./shared-factors.ts";

/**
 * The largest error allowed at the corners of the draws' range. Inside it the error is far smaller.
 */
const TOLERANCE = 2e-3;

function spanOf(values: Float64Array) {
  const { lowest, highest } = extent(values);
  return { centre: (lowest + highest) / 2, step: (highest - lowest) / 4 };
}

/**
 * Returns a function that gives a record's `betaBinomialKernel` under each draw of μ and φ. With
 * thousands of takers the draws lie so close together that a fitted quadratic is accurate enough.
 */
export function kernelOverDraws(means: Float64Array, dispersions: Float64Array) {
  const [mean, dispersion] = [spanOf(means), spanOf(dispersions)];

  return (scored: number, taken: number): Float64Array => {
    const column = new Float64Array(means.length);
    if (taken > LONGEST_PRODUCT && mean.step > 0 && dispersion.step > 0) {
      const at = (x: number, y: number) =>
        betaBinomialKernel(
          scored,
          taken,
          mean.centre + x * mean.step,
          dispersion.centre + y * dispersion.step,
        );
      const [middle, east, west, north, south] = [
        at(0, 0),
        at(1, 0),
        at(-1, 0),
        at(0, 1),
        at(0, -1),
      ];
      const [byX, byXX] = [(east - west) / 2, (east + west) / 2 - middle];
      const [byY, byYY] = [(north - south) / 2, (north + south) / 2 - middle];
      const byXY = (at(1, 1) + at(-1, -1)) / 2 - middle - byXX - byYY;
      const quadratic = (x: number, y: number) =>
        middle + x * (byX + x * byXX + y * byXY) + y * (byY + y * byYY);
      const fits = (x: number, y: number) => Math.abs(quadratic(x, y) - at(x, y)) < TOLERANCE;
      if (fits(2, 2) && fits(-2, -2) && fits(2, -2) && fits(-2, 2)) {
        const [perMean, perDispersion] = [1 / mean.step, 1 / dispersion.step];
        for (let draw = 0; draw < column.length; draw++) {
          column[draw] = quadratic(
            (means[draw]! - mean.centre) * perMean,
            (dispersions[draw]! - dispersion.centre) * perDispersion,
          );
        }
        return column;
      }
    }
    for (let draw = 0; draw < column.length; draw++)
      column[draw] = betaBinomialKernel(scored, taken, means[draw]!, dispersions[draw]!);
    return column;
  };
}
