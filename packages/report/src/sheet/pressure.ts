// A pressure model fitted to the user's own shootouts, and what the user should know of them.
import { listed, SpotkickError } from "@spotkick/core";
import { fitLogit, logitPressure, type ShootoutLogs, summarizeLogit } from "@spotkick/shootout";
import { formatCount } from "../table/table.ts";

export const FITTED = "fitted";

/**
 * Describes the shootouts that were left out, and those that look odd but were kept. Throws if no
 * shootout is usable.
 */
export function remarksOnShootouts(logs: ShootoutLogs, rule: string) {
  const { broken, earlyRepeats, shootouts } = logs;
  const faults = broken.map(({ match, fault }) => `${match} (${fault})`);
  const leftOut =
    faults.length > 0
      ? `Left out ${formatCount(faults.length, "shootout")} whose kicks do not follow the rule ${rule}: ${listed(faults, 3)}. Check those rows: some data providers leave out the missed kicks. If they were played under another rule, name that rule.`
      : undefined;
  if (shootouts === 0) {
    const why =
      leftOut ??
      "No kick is marked as a shootout kick. Put 1 in the shootout column for those that are.";
    throw new SpotkickError("data", `The data has no whole shootout. ${why}`);
  }
  const kept =
    earlyRepeats.length > 0
      ? `In ${formatCount(earlyRepeats.length, "shootout")} a taker kicks twice among the team's first eleven (${listed(earlyRepeats, 3)}). A sending-off, or two players with one name, can explain that, so these shootouts were kept.`
      : undefined;
  return { leftOut, kept };
}

export function fitPressure({ counts, shootouts }: ShootoutLogs) {
  const logit = fitLogit(counts);
  const summary = summarizeLogit(counts, logit);
  const description = `Kicking second and the score change a kick's chance, as they did in your ${formatCount(summary.kicks, "kick")} in ${formatCount(shootouts, "shootout")}`;
  return { pressure: logitPressure(FITTED, description, logit), logit: { ...logit, ...summary } };
}
