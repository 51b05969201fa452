// The columns of poly(x, n) and s(x).
import { extent } from "@spotkick/core/math";
import {
  type Column,
  centred,
  defined,
  product,
  residual,
  rootMeanSquare,
  sdOf,
  textOf,
} from "./columns.ts";

export function powers(x: Column, degree: number): Column[] {
  return Array.from({ length: degree }, (_, k) => {
    const values = x.values.map((value) => value ** (k + 1));
    const factors = [`${textOf(x)} ^ ${k + 1}`];
    return { ...x, name: [...x.name, `${k + 1}`], factors, values, sd: sdOf(values) };
  });
}

/** R's orthogonal polynomials of degree 1 and up, each of length 1 on the data. */
export function polynomials(x: Column, degree: number, name: string): Column[] {
  const columns: Column[] = [];
  const offset = centred(x);
  const unit = 1 / Math.sqrt(x.values.length);
  for (let power = 1; power <= degree; power++) {
    const raised = power === 1 ? x : product(offset, columns.at(-1)!);
    // The product is already orthogonal to all lower degrees except the last two.
    const left = residual(raised, columns.slice(-2));
    const column = defined(left, `${name}:${power}`, rootMeanSquare(left.values) / unit);
    columns.push({ ...column, name: [name, `${power}`], sd: unit });
  }
  return columns;
}

/**
 * A cubic smoothing spline is a line plus a curve whose second derivative is white noise (Wahba
 * 1978). Over the range of x, that curve is a sum of sine waves in which wave k has an independent
 * weight of size 1/k². These are the line and the first waves, each going on straight past the ends.
 */
export function splineColumns(x: Column, waves: number, name: string): Column[] {
  const { lowest, highest } = extent(x.values);
  const line = { ...centred(x), name: [name, "slope"] };
  const shifted = {
    ...x,
    factors: [`(${textOf(x)} - ${lowest})`],
    values: x.values.map((value) => value - lowest),
  };
  const along = defined(shifted, `${name}:along`, highest - lowest);
  const u = textOf(along);
  const bends = Array.from({ length: waves }, (_, wave): Column => {
    const k = wave + 1;
    const turn = k * Math.PI;
    const inside = `(${u} > 0) * (${u} < 1) * sin(${turn} * ${u})`;
    const outside = `${turn} * ((${u} < 0) * ${u} + ${(-1) ** k} * (${u} > 1) * (${u} - 1))`;
    const sine = {
      ...along,
      factors: [`(${inside} + ${outside})`],
      values: along.values.map((share) => Math.sin(turn * share)),
    };
    const bend = defined(residual(sine, [line]), `${name}:wave${k}`, k * k);
    return { ...bend, name: [name, `${k}`], sd: undefined, penalty: `sd_${name}` };
  });
  return [line, ...bends];
}
