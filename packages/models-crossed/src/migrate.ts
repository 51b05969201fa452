// State version 1 had every effect in one vector: takers, keepers, cells, a blank, and the
// competitions in general. The coefficients stood beside it.
import type { Draws } from "@spotkick/core";
import { type EffectDraws, effectAt } from "@spotkick/core/math";
import { type Approximation, type Grid, gridOf, type Link, startsOf } from "@spotkick/mixed";
import { type Layout, SIDES } from "./design/layout.ts";
import { COEFFICIENTS, NAMES, type Name } from "./parameters.ts";
import type { Sample, State } from "./state.ts";

interface First {
  options: State["options"];
  fast: {
    layout: Omit<Layout, "feeds" | "parameters"> &
      Partial<Pick<Layout, "feeds">> &
      Record<"firstKeeper" | "firstCell" | "none", number> &
      Record<"coefficients" | "scales" | "shapes", string[]>;
    hyper: Record<"variance" | "shape", Record<string, number>>;
    grids: Record<string, Grid>;
    shapes: Record<string, { sd: number }>;
    slices: Record<string, { weight: number; variance: number }[]>;
    coefficients: number[];
    factors: { coefficients: number[]; effects: Float64Array }[];
    mean: Float64Array;
    variance: Float64Array;
    /** The regression of each cell on the next. */
    gain: Float64Array;
  };
  /** Without `effects`, `values` has each effect's draws after those of the nine parameters. */
  sample?: { values: Float64Array[]; parameters: Draws } & Partial<Omit<Sample, "parameters">>;
}

function migrateSample(
  { values, effects, twins, parameters }: First["sample"] & {},
  general: number,
) {
  const columns = values.slice(NAMES.length);
  const count = values[0]!.length;
  const kept: EffectDraws = effects ?? {
    draws: Int32Array.from(values[0]!.keys()),
    means: new Float64Array(columns.length),
    units: new Float64Array(columns.length).fill(1),
    offsets: new Float64Array(count * columns.length).map(
      (_, i) => columns[i % columns.length]![Math.floor(i / columns.length)]!,
    ),
  };
  const inGeneral = Float64Array.from(kept.draws, (_, draw) => effectAt(kept, general, draw));
  return { parameters, effects: kept, general: inGeneral, twins };
}

export function migrate(state: unknown): State {
  const { options, fast: old, sample } = state as First;
  const {
    firstKeeper,
    firstCell,
    none,
    coefficients,
    scales,
    shapes,
    feeds = [],
    ...labels
  } = old.layout;
  const hyperNames = [...scales.map((scale) => `sd_${scale}`), ...shapes] as Name[];
  const sizes = {
    taker: firstKeeper,
    keeper: firstCell - firstKeeper,
    cell: scales.includes("competition") ? none - firstCell : 0,
    ...Object.fromEntries([...coefficients, "general"].map((name) => [name, 1])),
  };
  const terms = Object.entries(sizes).filter(([, size]) => size > 0);
  const joined = (effects: Float64Array, shared: number[]) =>
    Float64Array.from([
      ...effects.subarray(0, firstCell + sizes.cell),
      ...coefficients.map((name) => shared[COEFFICIENTS.indexOf(name as "size")] ?? 0),
      effects[none + 1]!,
    ]);
  const links = Array.from(old.gain, (slope, cell): [number, Link] => {
    const own = firstCell + cell;
    const noise = old.variance[own]! - slope * slope * old.variance[own + 1]!;
    return [own, { others: [own + 1], slopes: [slope], noise: Math.max(noise, 0) }];
  });
  const shapeGrid = (name: string) => {
    const [centre, { sd }] = [old.hyper.shape[name]!, old.shapes[name]!];
    return gridOf((value) => -(((value - centre) / sd) ** 2) / 2, centre, sd);
  };
  const fast: Approximation = {
    hyper: Float64Array.from([
      ...scales.map((scale) => Math.sqrt(old.hyper.variance[scale]!)),
      ...shapes.map((name) => old.hyper.shape[name]!),
    ]),
    grids: [...scales.map((scale) => old.grids[scale]!), ...shapes.map(shapeGrid)],
    starts: startsOf(terms.map(([, size]) => size)),
    spreads: terms.map(([name]) =>
      SIDES.includes(name as "taker")
        ? {
            variance: old.hyper.variance[name]!,
            slices: old.slices[name]!,
            scaledBy: scales.indexOf(name),
          }
        : null,
    ),
    mean: joined(old.mean, old.coefficients),
    variance: joined(old.variance, []),
    factors: old.factors.map(({ effects, coefficients }) => joined(effects, coefficients)),
    links: new Map(links.filter(([, { slopes }]) => slopes[0]! > 0).reverse()),
  };
  const parameters = NAMES.filter((name) => [...coefficients, ...hyperNames].includes(name));
  return {
    options,
    layout: { ...labels, feeds, parameters },
    fast,
    names: { terms: terms.map(([name]) => name), hyper: hyperNames },
    ...(sample && { sample: migrateSample(sample, none + 1) }),
  };
}
