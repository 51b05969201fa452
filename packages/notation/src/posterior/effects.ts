import type { Effect } from "@spotkick/core";
import { mean, summarizeSample } from "@spotkick/core/math";
import { constant, indexesIn, uses } from "../graph/node.ts";
import { valueAt } from "../priors.ts";
import type { Fitted } from "./fitted.ts";

/**
 * Lists a fit's effects. If an effect's prior centre depends on other columns, as in `t[taker]`
 * with `t ~ normal(c[team], sd)`, a label has no single value. Its distance from the centre is
 * reported instead.
 */
export function effectsOf(fitted: Fitted): Effect[] {
  const { program, state } = fitted;
  return program.effects.map((prior, effect) => {
    const lookup = program.lookups.findIndex((other) => other.effect === effect);
    const { columns } = program.lookups[lookup]!;
    const { centre = constant(0) } = prior.operands;
    const isOwn =
      !uses(centre, "input") &&
      indexesIn("effect", centre).every((k) => `${program.lookups[k]!.columns}` === `${columns}`);
    const operands = { ...prior.operands, centre: isOwn ? centre : constant(0) };
    const value = valueAt({ ...prior, operands }, { kind: "effect", index: lookup });
    const isNumber = typeof state.defaults.get(columns[0]!)!.usual === "number";
    const partsOf = (label: string) =>
      columns.length > 1 ? JSON.parse(label) : [isNumber ? Number(label) : label];

    return {
      name: prior.name,
      columns,
      summarize(level) {
        const indexes = fitted.newIndexes();
        return state.labels[effect]!.map((label) => {
          const draws = fitted.overDraws(value, [], (k) => {
            const other = program.lookups[k]!.effect;
            const position = indexes[other]!.positionOf(label);
            return fitted.labels[other]!.overDraws(
              state.twins[other]![position] ?? position,
              indexes[other]!,
              [],
            );
          });
          const estimate = mean(draws);
          const { sd, lower, upper } = summarizeSample(draws, level);
          return { label: partsOf(label), estimate, sd, lower, upper };
        });
      },
    };
  });
}
