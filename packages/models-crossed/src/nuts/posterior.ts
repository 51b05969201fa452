import { createRandom, type Matchup, type Posterior } from "@spotkick/core";
import { mean, summarizeSample } from "@spotkick/core/math";
import { byScale, byShape, type Layout } from "../design/layout.ts";
import { jointDrawer, type ParameterDraw } from "../posterior/joint-draws.ts";
import { HEAD, PLACE } from "./coordinates.ts";
import type { Sample } from "./sample.ts";

function drawAt({ values }: Sample, draw: number): ParameterDraw {
  return {
    coefficients: [values[0]![draw]!, values[1]![draw]!, values[2]![draw]!],
    shape: byShape((shape) => values[PLACE[shape]]![draw]!),
    variance: byScale((scale) => values[PLACE[scale]]![draw]! ** 2),
    effect: (position) => values[HEAD.length + position]![draw]!,
  };
}

const MATCHUPS_AT_ONCE = 1000;

/** Reduces each matchup's chances under every draw in turn. Newcomers' effects use a fixed stream. */
function overDraws<T>(
  layout: Layout,
  sample: Sample,
  matchups: readonly Matchup[],
  reduce: (chances: Float64Array) => T,
): T[] {
  const count = sample.values[0]!.length;
  const results: T[] = [];
  for (let from = 0; from < matchups.length; from += MATCHUPS_AT_ONCE) {
    const some = matchups.slice(from, from + MATCHUPS_AT_ONCE);
    const random = createRandom("newcomers");
    let next = 0;
    const draw = jointDrawer(layout, some, () => drawAt(sample, next++));
    const rows = Array.from({ length: count }, () => draw(random));
    const column = new Float64Array(count);
    for (let i = 0; i < some.length; i++) {
      for (let row = 0; row < count; row++) column[row] = rows[row]![i]!;
      results.push(reduce(column));
    }
  }
  return results;
}

export function sampledPosterior(
  layout: Layout,
  sample: Sample,
  matchups: readonly Matchup[],
): Posterior {
  const count = sample.values[0]!.length;
  return {
    draw: jointDrawer(layout, matchups, (random) => drawAt(sample, Math.floor(random() * count))),
    summarize: (level) =>
      overDraws(layout, sample, matchups, (chances) => summarizeSample(chances, level)),
  };
}

export function sampledChances(layout: Layout, sample: Sample, matchups: readonly Matchup[]) {
  return overDraws(layout, sample, matchups, mean);
}
