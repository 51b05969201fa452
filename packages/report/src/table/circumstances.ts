import type { Dataset, Fit, Matchup } from "@spotkick/core";

function settingOf(fit: Fit, { kicks }: Dataset, shootout = false): string {
  const flags = kicks?.shootout;
  if (!flags) return "on penalties like those in the data";
  if (!flags.includes(1)) return "in play";
  if (!flags.includes(0)) return "in a shootout";
  if (!fit.sees("shootout")) return "in play and in shootouts together";
  return shootout ? "in a shootout" : "in play";
}

/**
 * Which kicks a fit's chances are for, as in "in a shootout, over all competitions". A fit of
 * keepers' totals has no kicks, so give it the `data` that they were added up from.
 */
export function describeCircumstances(
  fit: Fit,
  { shootout, competition }: Pick<Matchup, "shootout" | "competition"> = {},
  data = fit.record.data,
): string {
  const setting = settingOf(fit, data, shootout);
  if (competition !== undefined && fit.sees("competition")) return `${setting}, in ${competition}`;
  const competitions = data.kicks?.competition?.values.length ?? 0;
  return competitions > 1 ? `${setting}, over all competitions` : setting;
}

/** What players are ranked by, as in "the chance of conceding in play, lowest first". */
export function describeRanking(fit: Fit, circumstances: string, keepers = false): string {
  if (keepers) return `the chance of conceding ${circumstances}, lowest first`;
  return `the chance of scoring ${fit.sees("keeper") ? "against a typical keeper " : ""}${circumstances}`;
}
