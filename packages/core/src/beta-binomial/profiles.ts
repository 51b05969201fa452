import { RECORD_COLUMNS } from "../contract/matchups.ts";
import type { Matchup } from "../contract/model.ts";
import { numericColumn, rowsById, type Totals } from "../data/dataset.ts";
import { SpotkickError } from "../errors.ts";
import { mean } from "../math/sample.ts";
import { collapse, type Records } from "./collapse.ts";

/** The takers' totals and covariates, as a model of totals stores them in its state. */
export interface Profiles {
  id: readonly string[];
  taken: Float64Array;
  scored: Float64Array;
  covariateNames: readonly string[];
  covariates: Float64Array[];
}

export function profilesOf(takers: Totals, covariateNames: readonly string[] = []): Profiles {
  const { id, taken, scored } = takers;
  const covariates = covariateNames.map((name) => {
    const column = numericColumn(takers, name);
    if (column) return column;
    throw new SpotkickError(
      "data",
      `The column "${name}" cannot be a covariate of this model, which needs one number for each taker. Choose a numeric column of the takers, or use a formula.`,
    );
  });
  return { id, taken, scored, covariateNames, covariates };
}

const indexes = new WeakMap<readonly string[], Map<string, number>>();

function indexOf({ id }: Profiles): Map<string | undefined, number> {
  if (!indexes.has(id)) indexes.set(id, rowsById({ id, name: id }));
  return indexes.get(id)!;
}

/** The distinct takers in a list of matchups, with equal records merged. */
export interface Lineup {
  /** For each matchup, the position of its taker in `records.recordOf`. */
  takerOf: Int32Array;
  records: Records;
}

/**
 * Finds each matchup's taker. A newcomer has no kicks, so count covariates such as `taken` are 0
 * unless the matchup gives them. Any other covariate that is not given is set to the takers'
 * average.
 */
export function lineUp(profiles: Profiles, matchups: readonly Matchup[]): Lineup {
  const known = indexOf(profiles);
  const { covariateNames } = profiles;
  const defaults = covariateNames.map((name, j) =>
    RECORD_COLUMNS.includes(name) ? 0 : mean(profiles.covariates[j]!),
  );
  const takerOf = new Int32Array(matchups.length);
  const taken = new Float64Array(matchups.length);
  const scored = new Float64Array(matchups.length);
  const covariates = covariateNames.map(() => new Float64Array(matchups.length));
  const knownTakers = new Int32Array(profiles.id.length).fill(-1);
  const newcomers = new Map<string | undefined, number>();
  // A newcomer may be asked about under several values of a covariate, as along a curve.
  const keyOf = ({ taker, covariates: own }: Matchup) =>
    covariateNames.length === 0
      ? taker
      : `${covariateNames.map((name, j) => own?.[name] ?? defaults[j])} ${taker}`;
  let takers = 0;

  for (let index = 0; index < matchups.length; index++) {
    const matchup = matchups[index]!;
    const row = known.get(matchup.taker);
    const key = row === undefined ? keyOf(matchup) : undefined;
    const earlier = row === undefined ? (newcomers.get(key) ?? -1) : knownTakers[row]!;
    takerOf[index] = earlier < 0 ? takers : earlier;
    if (earlier >= 0) continue;
    if (row === undefined) newcomers.set(key, takers);
    else {
      knownTakers[row] = takers;
      taken[takers] = profiles.taken[row]!;
      scored[takers] = profiles.scored[row]!;
    }
    for (let j = 0; j < covariates.length; j++) {
      covariates[j]![takers] =
        row === undefined
          ? (matchup.covariates?.[covariateNames[j]!] ?? defaults[j]!)
          : profiles.covariates[j]![row]!;
    }
    takers++;
  }
  const filled = (column: Float64Array) => column.subarray(0, takers);
  return {
    takerOf,
    records: collapse({
      taken: filled(taken),
      scored: filled(scored),
      covariates: covariates.map(filled),
    }),
  };
}
