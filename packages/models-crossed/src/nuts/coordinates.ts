import { byScale, byShape, COEFFICIENTS, SCALES, SHAPES, type Triple } from "../design/layout.ts";

/** The first coordinates of a point, and of a kept draw. The effects follow, in their layout. */
export const HEAD = [...COEFFICIENTS, ...SHAPES, ...SCALES.map((scale) => `sd_${scale}`)];
export const FIRST_SHAPE = COEFFICIENTS.length;
export const FIRST_SCALE = FIRST_SHAPE + SHAPES.length;
export const PLACE = {
  size: HEAD.indexOf("size"),
  ...byShape((shape) => HEAD.indexOf(shape)),
  ...byScale((scale) => HEAD.indexOf(`sd_${scale}`)),
};

export const shapeOf = (values: Float64Array) => ({
  shape: byShape((shape) => values[PLACE[shape]]!),
});

/** The parameters, from the value of each of `HEAD`. */
export const parametersIn = (value: (place: number) => number) => ({
  coefficients: [value(0), value(1), value(2)] as Triple,
  shape: byShape((shape) => value(PLACE[shape])),
  variance: byScale((scale) => value(PLACE[scale]) ** 2),
});
