import type { Draws, Parameter } from "@spotkick/core";
import { summarizeSample } from "@spotkick/core/math";
import {
  type Approximation,
  type Draw,
  fixedDraws,
  partsOf,
  summarizeGrid,
  summarizeSum,
} from "@spotkick/mixed";
import { isUnreported, type Program, quantitiesAt } from "../program.ts";
import { parametersFrom, unitOf } from "./describe.ts";
import { centreOf, type Structure } from "./structure.ts";

/**
 * How many draws to make of a fast fit: `usual`, or fewer if the linked labels would need more than
 * `numbers` values.
 */
const DRAWS = { usual: 2000, least: 400, numbers: 20_000_000 };

/** The program's quantities in these draws of a fast fit. */
export function quantityDraws(program: Program, structure: Structure, draws: Draw[]): Draws {
  const rows = draws.map(({ hyper, value }) =>
    quantitiesAt(
      program,
      parametersFrom(structure, hyper, (term) => value(term, 0)),
    ),
  );
  return {
    names: program.quantities.map(({ name }) => name),
    values: program.quantities.map((_, k) => Float64Array.from(rows, (row) => row[k]!)),
    chains: 1,
  };
}

/** Makes `count` draws of a fast fit, and gives access to those listed in `kept`. */
export function fastDrawsOf(
  fit: Approximation,
  structure: Structure,
  count: number,
  kept: Int32Array,
) {
  const all = fixedDraws(fit, count);
  const draws = Array.from(kept, (draw) => all[draw]!);
  return {
    /** Returns a hyperparameter's draws, or undefined for a coefficient, whose draws are in the state. */
    parameter(index: number) {
      const h = structure.hyperparameters.indexOf(index);
      return h < 0 ? undefined : Float64Array.from(draws, ({ held }) => held[h]!);
    },
    effect: (effect: number, label: number, draw: number) =>
      draws[draw]!.value(effect, label) / unitOf(structure, effect, draws[draw]!.held),
  };
}

export const drawCountOf = ({ links }: Approximation) =>
  Math.max(Math.min(Math.floor(DRAWS.numbers / links.size), DRAWS.usual), DRAWS.least);

const LEVEL = 0.95;

/**
 * Summarises each reported quantity of a fast fit. `draws` is needed for quantities that are
 * calculated from parameters.
 */
export function fastParameters(
  { quantities }: Program,
  { parts, hyperparameters }: Structure,
  fit: Approximation,
  draws?: Draws,
): Parameter[] {
  function summarize(index: number) {
    const term = parts.findIndex(({ parameter }) => parameter === index);
    if (term < 0) return summarizeGrid(fit.grids[hyperparameters.indexOf(index)]!, LEVEL);
    const addends = [{ term, label: 0, load: 1 }];
    return summarizeSum(partsOf(fit, { offset: centreOf(parts[term]!), addends }), LEVEL);
  }
  return quantities.flatMap(({ name, value }, k) => {
    if (isUnreported(name)) return [];
    const { mean, ...rest } =
      value.kind === "parameter" ? summarize(value.index) : summarizeSample(draws!.values[k]!);
    return { name, estimate: mean, ...rest };
  });
}
