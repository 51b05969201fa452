import type { Matchup, Random } from "@spotkick/core";
import { drawNormal, logistic } from "@spotkick/core/math";
import { transition } from "../design/drift.ts";
import type { Hyperparameters, Layout, Side, Triple } from "../design/layout.ts";
import { levelOf, reachOf } from "./logits.ts";
import { NEW, termsOf } from "./terms.ts";

/** One draw from the posterior. An effect is drawn only if it is asked for, which happens once. */
export interface ParameterDraw extends Hyperparameters {
  coefficients: Triple;
  effect(position: number): number;
}

/** A fitted effect's position, or else the variance of an effect that is drawn afresh. */
type Source = number | ((variance: Hyperparameters["variance"]) => number);

/** The distinct sources of the matchups' logits, and for each matchup the four that it uses. */
function sourcesOf(layout: Layout, matchups: readonly Matchup[]) {
  const sources: Source[] = [];
  const slots = new Map<number | string, number>();
  const slotOf = (key: number | string, source: Source) => {
    if (!slots.has(key)) slots.set(key, sources.push(source) - 1);
    return slots.get(key)!;
  };
  const fitted = (position: number) => slotOf(position, position);
  const player = (side: Side, position: number, id?: string) =>
    position === NEW ? slotOf(`${side} ${id}`, (variance) => variance[side]) : fitted(position);
  const change = (gap: number, { season, competition }: Matchup) =>
    gap > 0
      ? slotOf(`${season} ${competition}`, (variance) => transition(variance, gap).noise)
      : fitted(layout.none);

  const uses = matchups.map((matchup) => {
    const { taker, keeper, cell, gap, size, shootout, offset } = termsOf(layout, matchup);
    return {
      taker: player("taker", taker, matchup.taker),
      keeper: player("keeper", keeper, matchup.keeper),
      cell: fitted(cell),
      change: change(gap, matchup),
      gap,
      size,
      shootout,
      offset,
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
    const drawn = drawParameters(random);
    const { coefficients, variance, effect } = drawn;
    const values = plan.sources.map((source) =>
      typeof source === "number"
        ? effect(source)
        : Math.sqrt(source(variance)) * drawNormal(random),
    );
    const chances = new Float64Array(matchups.length);
    plan.uses.forEach((use, i) => {
      const { onCell, onChange } = reachOf(drawn, use);
      const competition = onCell * values[use.cell]! + onChange * values[use.change]!;
      const players = values[use.taker]! + values[use.keeper]!;
      chances[i] = logistic(use.offset + levelOf(drawn, coefficients, use) + competition + players);
    });
    return chances;
  };
}
