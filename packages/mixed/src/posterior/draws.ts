import { createRandom, type Random } from "@spotkick/core";
import { drawNormal, drawPermutation, extent, normalQuantile } from "@spotkick/core/math";
import type { Approximation } from "./approximation.ts";
import { quantile } from "./grid.ts";
import { shrunk } from "./logits.ts";

/** One draw from the fast posterior. A value is worked out only if it is asked for. */
export interface Draw {
  hyper: Float64Array;
  /**
   * The hyperparameters that the values were drawn under. Only a plain effect uses its drawn sd, so
   * the others stay as fitted.
   */
  held: Float64Array;
  value(term: number, label: number): number;
}

const ranges = new WeakMap<Approximation["links"], [number, number]>();

/** The first and the last position that any link touches. */
function linkedRange(links: Approximation["links"]): [number, number] {
  if (!ranges.has(links)) {
    const { lowest, highest } = extent([...links].flatMap(([own, { others }]) => [own, ...others]));
    ranges.set(links, [lowest, highest]);
  }
  return ranges.get(links)!;
}

/** `noiseOf` gives a standard normal for a position. */
function drawOf(
  fit: Approximation,
  uniforms: number[],
  normals: number[],
  noiseOf: (position: number) => number,
): Draw {
  const hyper = fit.hyper.map((_, h) => quantile(fit.grids[h]!, uniforms[h]!));
  const held = fit.hyper.slice();
  for (const spread of fit.spreads)
    if (spread?.scaledBy !== undefined) held[spread.scaledBy] = hyper[spread.scaledBy]!;
  const [first, last] = linkedRange(fit.links);
  let distances: Float32Array | undefined;
  /**
   * Returns a value's distance from its mean, given the factors. Linked labels are computed
   * together, and only once.
   */
  function distanceOf(position: number): number {
    const variance = fit.variance[position]!;
    if (position < first || position > last)
      return variance && Math.sqrt(variance) * noiseOf(position);
    if (!distances) {
      distances = new Float32Array(last + 1 - first);
      for (let j = 0; j < distances.length; j++) {
        const variance = fit.links.get(first + j)?.noise ?? fit.variance[first + j]!;
        distances[j] = Math.sqrt(variance) * noiseOf(first + j);
      }
      for (const [j, { others, slopes }] of fit.links) {
        for (let k = 0; k < others.length; k++)
          distances[j - first]! += slopes[k]! * distances[others[k]! - first]!;
      }
    }
    return distances[position - first]!;
  }
  return {
    hyper,
    held,
    value(term, label) {
      const position = fit.starts[term]! + label;
      const spread = fit.spreads[term];
      let shared = 0;
      for (let f = 0; f < normals.length; f++) shared += normals[f]! * fit.factors[f]![position]!;
      if (!spread) return fit.mean[position]! + shared + distanceOf(position);
      const { scaledBy } = spread;
      const stretch = scaledBy === undefined ? 1 : hyper[scaledBy]! / fit.hyper[scaledBy]!;
      const { mean, variance } = shrunk(fit, term, position, spread.variance * stretch * stretch);
      return mean + shared + Math.sqrt(variance) * noiseOf(position);
    },
  };
}

/**
 * Makes a random draw. Ask it for each label only once, since a second call draws the label again.
 */
export function drawFrom(fit: Approximation, random: Random): Draw {
  const uniforms = fit.grids.map(() => random());
  const normals = fit.factors.map(() => drawNormal(random));
  return drawOf(fit, uniforms, normals, () => drawNormal(random));
}

/**
 * Returns draws that are the same on every call, and are computed on demand and not stored. Each
 * source of noise runs through the same evenly spaced quantiles in its own order, so means have
 * hardly any error.
 */
export function fixedDraws(fit: Approximation, count: number): Draw[] {
  const random = createRandom("fixed draws");
  const shuffled = () => Array.from(drawPermutation(random, count), (i) => (i + 0.5) / count);
  const uniforms = fit.grids.map(shuffled);
  const normals = fit.factors.map(() => shuffled().map(normalQuantile));
  const table = Float64Array.from(shuffled(), normalQuantile);
  const order = drawPermutation(random, count);
  return Array.from({ length: count }, (_, draw) =>
    drawOf(
      fit,
      uniforms.map((column) => column[draw]!),
      normals.map((column) => column[draw]!),
      (position) => {
        const hash = Math.imul(position + 1, 0x9e3779b1) >>> 2;
        return table[(order[(draw + hash) % count]! + (hash >>> 14)) % count]!;
      },
    ),
  );
}
