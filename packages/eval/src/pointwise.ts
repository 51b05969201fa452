import { SpotkickError } from "@spotkick/core";

export type Unit = "taker" | "kick";

/** A model that ruled out what then happened pays for this chance, and not an infinite loss. */
const LEAST_CHANCE = 1e-15;

/** The log probability of a kick's outcome, given its chance of a goal. */
export const logChanceOf = (chance: number, goal: boolean) =>
  Math.log(Math.max(goal ? chance : 1 - chance, LEAST_CHANCE));

/** A score for each taker or kick, with all that is needed to know what it may be compared with. */
export interface PointwiseScore {
  criterion: "loo" | "waic" | "log-loss";
  /** How it was computed, such as `exact` or `psis`. Methods of one criterion estimate one thing. */
  method: string;
  unit: Unit;
  dataHash: string;
  ids: ArrayLike<string | number>;
  values: Float64Array;
  /** How many units each entry stands for. Left out, one. */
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

/** The values of `score` in the order of `reference`'s ids. Scores of different things are refused. */
export function alignedValues(score: PointwiseScore, reference: PointwiseScore): Float64Array {
  const refuse = (cause: string) =>
    new SpotkickError("usage", `These scores cannot be compared: ${cause}.`);
  for (const key of ["criterion", "unit", "dataHash"] as const) {
    if (score[key] !== reference[key])
      throw refuse(`one has ${key} ${score[key]} and the other ${reference[key]}`);
  }
  const { ids, values } = score;
  if (ids.length !== reference.ids.length)
    throw refuse(`one has ${ids.length} ${score.unit}s and the other ${reference.ids.length}`);
  if (values.every((_, i) => ids[i] === reference.ids[i])) return values;

  const rows = new Map(Array.from(ids, (id, row) => [id, row]));
  return Float64Array.from(reference.ids, (id) => {
    if (!rows.has(id)) throw refuse(`only one has the ${score.unit} ${id}`);
    return values[rows.get(id)!]!;
  });
}

/** `score` less `reference`, summed over units, with the paired standard error. */
export function pairedDifference(
  score: PointwiseScore,
  reference: PointwiseScore,
): Estimate & { units: number } {
  const values = alignedValues(score, reference).map((value, i) => value - reference.values[i]!);
  return totalOf({ values, weights: reference.weights });
}
