import type { Draws, Parameter, Random } from "@spotkick/core";
import { drawNormal, normalQuantile } from "@spotkick/core/math";
import { COEFFICIENTS, type Coefficient } from "../design/layout.ts";
import { moment, quantile } from "../scales/grid.ts";
import type { Approximation } from "./approximation.ts";

interface Marginal {
  name: string;
  estimate: number;
  sd: number;
  quantile(p: number): number;
  /** For a coefficient, how far each factor moves it. */
  loadings?: number[];
}

function normal(name: string, estimate: number, sd: number): Marginal {
  return { name, estimate, sd, quantile: (p) => estimate + sd * normalQuantile(p) };
}

/** The posterior of each parameter that is in the model. */
function marginalsOf(fit: Approximation): Marginal[] {
  const { layout, coefficients, factors, grids, hyper, shapes } = fit;
  const coefficient = (name: Coefficient) => {
    const i = COEFFICIENTS.indexOf(name);
    const loadings = factors.map((factor) => factor.coefficients[i]!);
    return { ...normal(name, coefficients[i]!, Math.hypot(...loadings)), loadings };
  };
  const scales = layout.scales.map((scale): Marginal => {
    const grid = grids[scale]!;
    const estimate = moment(grid, 1);
    const sd = Math.sqrt(moment(grid, 2) - estimate ** 2);
    return { name: `sd_${scale}`, estimate, sd, quantile: (p) => quantile(grid, p) };
  });
  return [
    ...layout.coefficients.map(coefficient),
    ...scales,
    ...layout.shapes.map((name) => normal(name, hyper.shape[name], shapes[name]!.sd)),
  ];
}

/** Posterior means, sds and 95% intervals. */
export function parametersOf(fit: Approximation): Parameter[] {
  return marginalsOf(fit).map(({ name, estimate, sd, quantile }) => ({
    name,
    estimate,
    sd,
    lower: quantile(0.025),
    upper: quantile(0.975),
  }));
}

/** Independent draws, in which only the coefficients are correlated. */
export function approximateDraws(fit: Approximation, count: number, random: Random): Draws {
  const column = (draw: (index: number) => number) =>
    new Float64Array(count).map((_, i) => draw(i));
  const normals = fit.factors.map(() => column(() => drawNormal(random)));
  const marginals = marginalsOf(fit);
  return {
    names: marginals.map(({ name }) => name),
    values: marginals.map(({ estimate, quantile, loadings }) =>
      column((i) =>
        loadings
          ? loadings.reduce(
              (total, loading, factor) => total + loading * normals[factor]![i]!,
              estimate,
            )
          : quantile(random()),
      ),
    ),
    chains: 1,
  };
}
