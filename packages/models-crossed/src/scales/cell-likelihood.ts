import { transition } from "../design/drift.ts";
import type { Hyperparameters } from "../design/layout.ts";
import { stretchOf } from "../design/sizes.ts";
import { type Gaussian, residual } from "../ep/gaussian.ts";
import { normalPriors } from "../ep/means.ts";
import type { Priors } from "../options.ts";

/** What each cell's kicks say about how far it strays: a value, seen with some precision. */
function observationsOf(gaussian: Gaussian) {
  const { design, hyper, means, variances, loads } = gaussian;
  const { firstCell, cells } = design.layout;
  // The last place is for kicks that have no cell.
  const pull = new Float64Array(cells.gap.length + 1);
  for (let kick = 0; kick < design.cell.length; kick++) {
    pull[design.cell[kick]! - firstCell]! += loads.cell[kick]! * residual(gaussian, kick);
  }
  const stretch = cells.size.map((size) => stretchOf(hyper, size));
  const seen = variances.cellPrecision.map((precision) => Math.max(precision, 1e-9));
  return {
    stretch,
    value: stretch.map(
      (times, cell) => times * (means.effects[firstCell + cell]! + pull[cell]! / seen[cell]!),
    ),
    precision: stretch.map((times, cell) => seen[cell]! / times ** 2),
  };
}

/**
 * The log likelihood of the competitions' variances and `size_spread`, with the cells, the intercept
 * and `size` integrated out. One Kalman filter whitens the values and both regressors (de Jong 1991).
 */
export function cellLikelihood(gaussian: Gaussian, priors: Priors) {
  const { gap, size } = gaussian.design.layout.cells;
  const { stretch: fitted, value, precision } = observationsOf(gaussian);
  const [intercept, , slope] = gaussian.means.coefficients;

  return (tried: Hyperparameters): number => {
    const unchanged = tried.shape.size_spread === gaussian.hyper.shape.size_spread;
    const stretch = unchanged ? fitted : size.map((x) => stretchOf(tried, x));
    const prior = normalPriors(priors, tried);
    const [interceptPrior, , slopePrior] = prior.precision;
    const usual = transition(tried.variance, 1);
    // The filtered state for the values (y), the constant (a) and the sizes (x), and its variance.
    let [y, a, x, variance] = [0, 0, 0, 0];
    // The regression's sums of squares and products, which start from the priors.
    let [aa, ax, xx] = [interceptPrior, 0, slopePrior];
    let [ay, xy] = [(prior.mean[0] - intercept) * interceptPrior, -slope * slopePrior];
    let deviance = slope * slope * slopePrior - Math.log(slopePrior);
    for (let cell = 0; cell < gap.length; cell++) {
      const { persistence, noise } =
        gap[cell] === 1 ? usual : transition(tried.variance, gap[cell]!);
      const predicted = persistence * persistence * variance + noise;
      const widening = 1 + precision[cell]! * stretch[cell]! ** 2 * predicted;
      const weight = precision[cell]! / widening;
      const carried = stretch[cell]! * persistence;
      const newY = value[cell]! - carried * y;
      const newA = 1 - carried * a;
      const newX = size[cell]! - carried * x;
      deviance += Math.log(widening) + weight * newY * newY;
      aa += weight * newA * newA;
      ax += weight * newA * newX;
      xx += weight * newX * newX;
      ay += weight * newA * newY;
      xy += weight * newX * newY;
      const gain = weight * stretch[cell]! * predicted;
      y = persistence * y + gain * newY;
      a = persistence * a + gain * newA;
      x = persistence * x + gain * newX;
      variance = predicted / widening;
    }
    const determinant = aa * xx - ax * ax;
    const explained = (ay * ay * xx - 2 * ay * xy * ax + xy * xy * aa) / determinant;
    return (explained - deviance - Math.log(determinant)) / 2;
  };
}
