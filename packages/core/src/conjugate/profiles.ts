import { numericColumn, rowsById, type Totals } from "../data/dataset.ts";
import { RECORD_COLUMNS } from "../matchups.ts";
import { collapse, type Records } from "../math/collapse.ts";
import { mean } from "../math/sample.ts";
import type { Matchup } from "../model.ts";

/** What a model of totals keeps of its takers. */
export interface Profiles {
  id: readonly string[];
  taken: Float64Array;
  scored: Float64Array;
  covariateNames: readonly string[];
  covariates: Float64Array[];
}

export function profilesOf(takers: Totals, covariateNames: readonly string[] = []): Profiles {
  const { id, taken, scored } = takers;
  const covariates = covariateNames.map((name) => numericColumn(takers, name)!);
  return { id, taken, scored, covariateNames, covariates };
}

const indexes = new WeakMap<readonly string[], Map<string, number>>();

function indexOf({ id }: Profiles): Map<string, number> {
  if (!indexes.has(id)) indexes.set(id, rowsById({ id, name: id }));
  return indexes.get(id)!;
}

/** The takers of a list of matchups: each once, and collapsed to their distinct records. */
export interface Lineup {
  /** The taker of each matchup, as a row of the records' source. */
  takerOf: Int32Array;
  records: Records;
}

/**
 * A newcomer has no kicks, so his counts are 0 unless the matchup gives them. Any other covariate
 * that it does not give is the takers' average.
 */
export function lineUp(profiles: Profiles, matchups: readonly Matchup[]): Lineup {
  const known = indexOf(profiles);
  const { covariateNames } = profiles;
  const defaults = covariateNames.map((name, j) =>
    RECORD_COLUMNS.includes(name) ? 0 : mean(profiles.covariates[j]!),
  );
  const seen = new Map<string | undefined, number>();
  const taken: number[] = [];
  const scored: number[] = [];
  const covariates = covariateNames.map((): number[] => []);
  const takerOf = new Int32Array(matchups.length);

  matchups.forEach((matchup, index) => {
    let taker = seen.get(matchup.taker);
    if (taker === undefined) {
      taker = taken.length;
      seen.set(matchup.taker, taker);
      const row = matchup.taker === undefined ? undefined : known.get(matchup.taker);
      taken.push(row === undefined ? 0 : profiles.taken[row]!);
      scored.push(row === undefined ? 0 : profiles.scored[row]!);
      for (let j = 0; j < covariates.length; j++) {
        const given = matchup.covariates?.[covariateNames[j]!] ?? defaults[j]!;
        covariates[j]!.push(row === undefined ? given : profiles.covariates[j]![row]!);
      }
    }
    takerOf[index] = taker;
  });
  return { takerOf, records: collapse({ taken, scored, covariates }) };
}
