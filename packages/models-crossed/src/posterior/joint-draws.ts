import type { Matchup, Random } from "@spotkick/core";
import { drawNormal, logistic } from "@spotkick/core/math";
import type { Hyperparameters, Layout, Scale } from "../design/layout.ts";
import type { Pair } from "../ep/means.ts";
import { NEW, termsOf } from "./terms.ts";

/** One draw from the posterior. An effect is drawn only if it is asked for, which happens once. */
export interface ParameterDraw extends Hyperparameters {
  coefficients: Pair;
  effect(position: number): number;
}

/** A fitted effect's position, or else so many of a scale's variances, to be drawn afresh. */
type Source = number | { scale: Scale; times: number };

/** The distinct sources of the matchups' logits, and for each matchup the four that it uses. */
function sourcesOf(layout: Layout, matchups: readonly Matchup[]) {
  const sources: Source[] = [];
  const slots = new Map<number | string, number>();
  const slotOf = (key: number | string, source: Source) => {
    if (!slots.has(key)) slots.set(key, sources.push(source) - 1);
    return slots.get(key)!;
  };
  const slot = (position: number, scale: Scale, id?: string, times = 1) =>
    position === NEW ? slotOf(`${scale} ${id}`, { scale, times }) : slotOf(position, position);

  const uses = matchups.map((matchup) => {
    const { taker, keeper, cell, drift, shootout } = termsOf(layout, matchup);
    const season = `${matchup.season} ${matchup.competition}`;
    return {
      taker: slot(taker, "taker", matchup.taker),
      keeper: slot(keeper, "keeper", matchup.keeper),
      cell: slot(cell, "competition", matchup.competition),
      drift: slot(drift > 0 ? NEW : layout.none, "drift", season, drift),
      shootout,
    };
  });
  return { sources, uses };
}

/** Returns a function that draws the matchups' chances together. It costs only what they name. */
export function jointDrawer(
  layout: Layout,
  matchups: readonly Matchup[],
  drawParameters: (random: Random) => ParameterDraw,
): (random: Random) => Float64Array {
  let plan: ReturnType<typeof sourcesOf> | undefined;
  return (random) => {
    plan ??= sourcesOf(layout, matchups);
    const { coefficients, variance, carryover, effect } = drawParameters(random);
    const values = plan.sources.map((source) =>
      typeof source === "number"
        ? effect(source)
        : Math.sqrt(source.times * variance[source.scale]) * drawNormal(random),
    );
    const chances = new Float64Array(matchups.length);
    plan.uses.forEach(({ taker, keeper, cell, drift, shootout }, i) => {
      const competition = values[cell]! + values[drift]!;
      const context = shootout ? coefficients[1] + carryover * competition : competition;
      chances[i] = logistic(coefficients[0] + context + values[taker]! + values[keeper]!);
    });
    return chances;
  };
}
