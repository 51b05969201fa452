// Finds what a fit depends on by trying predictions, so that a model need not declare `sees`.

import type { MatchupPart } from "../contract/matchups.ts";
import type { Matchup } from "../contract/model.ts";
import type { Fit } from "./fit.ts";

/** A model may use a part of the matchup for some takers only, so at least this many are tried. */
const MIN_MATCHUPS = 50;

/** The values that a part takes in the fit's data. */
export function valuesOf({ record }: Fit, part: MatchupPart): readonly (string | boolean)[] {
  const { kicks, keepers } = record.data;
  if (part === "shootout") return kicks?.shootout?.includes(1) ? [true] : [];
  return (part === "keeper" ? kicks?.keeper && keepers?.id : kicks?.competition?.values) ?? [];
}

/** Whether naming this part of a matchup changes any prediction. */
export function respondsTo(fit: Fit, part: MatchupPart): boolean {
  const values = valuesOf(fit, part);
  if (values.length === 0) return false;
  const id = fit.record.data.takers.id.slice(0, MIN_MATCHUPS);
  const plain = Array.from(
    { length: Math.max(values.length, MIN_MATCHUPS) },
    (_, index): Matchup => ({ taker: id[index % id.length] }),
  );
  const before = fit.predict(plain);
  return fit
    .predict(plain.map((matchup, index) => ({ ...matchup, [part]: values[index % values.length] })))
    .some((chance, index) => Math.abs(chance - before[index]!) > 1e-12);
}
