import type { Matchup, Random } from "@spotkick/core";
import { drawNormal, logistic } from "@spotkick/core/math";
import type { Layout, Side } from "../design/layout.ts";
import type { Values } from "../parameters.ts";
import { BLANK, contextOf, NEW, termsOf } from "./terms.ts";

/** One draw of the model. Effects are drawn on demand, so ask for each only once. */
export interface Draw {
  values: Values;
  effect(name: Side | "cell", label: number): number;
}

/**
 * Lists the distinct quantities to draw, and for each matchup the three (taker, keeper and context)
 * that add up to its logit.
 */
function sourcesOf(layout: Layout, matchups: readonly Matchup[]) {
  const sources: ((draw: Draw, random: Random, drawn: Float64Array) => number)[] = [];
  const slots = new Map<string, number>();
  const slotOf = (key: string, source: (typeof sources)[number]) => {
    if (!slots.has(key)) slots.set(key, sources.push(source) - 1);
    return slots.get(key)!;
  };
  const effect = (name: Side | "cell", label: number, id?: string) =>
    label === NEW
      ? slotOf(
          `new ${name} ${id}`,
          ({ values }, random) => values[`sd_${name as Side}`] * drawNormal(random),
        )
      : slotOf(`${name} ${label}`, (draw) => (label === BLANK ? 0 : draw.effect(name, label)));

  const uses = matchups.flatMap((matchup) => {
    const terms = termsOf(layout, matchup);
    const cell = effect("cell", terms.cell);
    const when = terms.gap > 0 ? `${matchup.season} ${matchup.competition}` : "";
    const change = slotOf(`change ${when}`, (_, random) => (when ? drawNormal(random) : 0));
    return [
      effect("taker", terms.taker, matchup.taker),
      effect("keeper", terms.keeper, matchup.keeper),
      slotOf(`${cell} ${change} ${terms.shootout} ${terms.offset}`, ({ values }, _, drawn) =>
        contextOf(values, terms, drawn[cell]!, drawn[change]!),
      ),
    ];
  });
  return { sources, uses };
}

/**
 * Returns a function that gives the matchups' chances in a draw. It draws only the effects that the
 * matchups use.
 */
export function jointChances(layout: Layout, matchups: readonly Matchup[]) {
  let plan: ReturnType<typeof sourcesOf> | undefined;
  return (draw: Draw, random: Random): Float64Array => {
    plan ??= sourcesOf(layout, matchups);
    const { sources, uses } = plan;
    const drawn = new Float64Array(sources.length);
    for (let slot = 0; slot < drawn.length; slot++)
      drawn[slot] = sources[slot]!(draw, random, drawn);
    const chances = new Float64Array(matchups.length);
    for (let i = 0; i < chances.length; i++)
      chances[i] = logistic(
        drawn[uses[3 * i]!]! + drawn[uses[3 * i + 1]!]! + drawn[uses[3 * i + 2]!]!,
      );
    return chances;
  };
}
