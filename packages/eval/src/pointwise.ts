import { SpotkickError } from "@spotkick/core";

export type Unit = "taker" | "kick";

/**
 * Chances are floored at this, so that a model that ruled out what happened gets a large loss and
 * not an infinite one.
 */
const MIN_CHANCE = 1e-15;

/** The log probability of a kick's outcome, given its chance of a goal. */
export const logChanceOf = (chance: number, goal: boolean) =>
  Math.log(Math.max(goal ? chance : 1 - chance, MIN_CHANCE));

/**
 * A score for each taker or kick, with what is needed to check that two such scores are comparable.
 */
export interface PointwiseScore {
  criterion: "loo" | "waic" | "log-loss";
  /**
   * How it was computed, such as `exact` or `psis`. Scores of one criterion are comparable whatever
   * their methods.
   */
  method: string;
  unit: Unit;
  dataHash: string;
  ids: ArrayLike<string | number>;
  values: Float64Array;
  /** How many takers or kicks each entry represents. The default is one. */
  weights?: Float64Array;
}

export interface Estimate {
  estimate: number;
  /** Null where there is only one unit. */
  se: number | null;
}

/** The sum over units and its standard error (Vehtari, Gelman and Gabry 2017, eq. 23). */
export function totalOf({
  values,
  weights,
}: Pick<PointwiseScore, "values" | "weights">): Estimate & { units: number } {
  let units = 0;
  let estimate = 0;
  for (let i = 0; i < values.length; i++) {
    units += weights?.[i] ?? 1;
    estimate += (weights?.[i] ?? 1) * values[i]!;
  }
  let squares = 0;
  for (let i = 0; i < values.length; i++) {
    squares += (weights?.[i] ?? 1) * (values[i]! - estimate / units) ** 2;
  }
  return { estimate, se: units > 1 ? Math.sqrt((units * squares) / (units - 1)) : null, units };
}

/**
 * Returns the values of `score` in the order of `reference`'s ids. Throws if the two are not
 * comparable.
 */
export function alignedValues(score: PointwiseScore, reference: PointwiseScore): Float64Array {
  const refuse = (cause: string) =>
    new SpotkickError(
      "usage",
      `Two models' scores cannot be compared, because ${cause}. Score both in the same way, on the same data.`,
    );
  if (score.dataHash !== reference.dataHash) throw refuse("they come from different data");
  for (const key of ["criterion", "unit"] as const) {
    if (score[key] !== reference[key])
      throw refuse(`one is scored by ${score[key]} and the other by ${reference[key]}`);
  }
  const { ids, values } = score;
  if (ids.length !== reference.ids.length)
    throw refuse(`one has ${ids.length} ${score.unit}s and the other ${reference.ids.length}`);
  if (values.every((_, i) => ids[i] === reference.ids[i])) return values;

  const rows = new Map(Array.from(ids, (id, row) => [id, row]));
  return Float64Array.from(reference.ids, (id) => {
    if (!rows.has(id)) throw refuse(`only one of them covers the ${score.unit} "${id}"`);
    return values[rows.get(id)!]!;
  });
}

/**
 * Returns `score` minus `reference`, summed over takers or kicks, with the paired standard error.
 */
export function pairedDifference(
  score: PointwiseScore,
  reference: PointwiseScore,
): Estimate & { units: number } {
  const values = alignedValues(score, reference).map((value, i) => value - reference.values[i]!);
  return totalOf({ values, weights: reference.weights });
}
