import { kickMatchups, withValues } from "../contract/matchups.ts";
import type { ColumnsUsed, Matchup } from "../contract/model.ts";
import { distinctValues, isAfterKick, kickColumnNames } from "../data/kick-columns.ts";
import type { Fit } from "./fit.ts";

/** A column may matter only in some kicks, such as shootouts, so this many kicks are tried. */
const KICKS_TRIED = 200;

/** Whether the answer to any of these matchups changes when the column takes one of these values. */
export function dependsOn(
  fit: Fit,
  matchups: readonly Matchup[],
  name: string,
  values = distinctValues(fit.record.data, name),
): boolean {
  const before = fit.predict(matchups);
  const tries = values.length && Math.max(values.length, matchups.length);
  const changed = Array.from({ length: tries }, (_, at) =>
    withValues(matchups[at % matchups.length]!, { [name]: values[at % values.length]! }),
  );
  return fit
    .predict(changed)
    .some((chance, at) => Math.abs(chance - before[at % matchups.length]!) > 1e-12);
}

/**
 * Finds the columns that a fit reads, by changing each column and seeing whether predictions
 * change.
 */
export function probeColumns(fit: Fit): ColumnsUsed {
  const { data } = fit.record;
  const names = kickColumnNames(data).filter(
    (name) => !["taker", "keeper", "shootout"].includes(name) && !isAfterKick(data, name),
  );
  if (names.length === 0) return { names };
  const size = data.kicks!.taker.length;
  const matchupOf = kickMatchups(data);
  const kicks = Array.from({ length: KICKS_TRIED }, (_, at) =>
    matchupOf(Math.floor((at * size) / KICKS_TRIED)),
  );
  return { names: names.filter((name) => dependsOn(fit, kicks, name)) };
}
