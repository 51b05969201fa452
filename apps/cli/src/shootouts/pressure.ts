// The pressure model that the flags ask for: stated, or fitted to real shootouts.
import { type Dataset, SpotkickError } from "@spotkick/core";
import { formatCount } from "@spotkick/report/table";
import {
  findPressure,
  findRule,
  fitLogit,
  type Logit,
  logitPressure,
  type Pressure,
  readShootoutLogs,
  type ShootoutLogs,
  summarizeLogit,
} from "@spotkick/shootout";
import { note, warn } from "../output/notes.ts";
import type { Session } from "../session/session.ts";

export const FITTED = "fitted";

export interface PressureFlags {
  pressure?: string;
  playedUnder?: string;
}

export interface ChosenPressure {
  pressure: Pressure;
  logit?: Logit & ReturnType<typeof summarizeLogit>;
}

const few = (items: readonly string[]) =>
  items.slice(0, 3).join("; ") + (items.length > 3 ? `; and ${items.length - 3} more` : "");

/** Follows the data's shootouts, and tells the user of any that are odd. */
export function followShootouts(
  data: Dataset,
  flags: PressureFlags,
  { runner }: Session,
): ShootoutLogs {
  const rule = findRule(flags.playedUnder ?? "abab", runner.rules);
  const logs = readShootoutLogs(data, { rule });
  const faults = logs.broken.map(({ match, fault }) => `in ${match}, ${fault}`);
  const broken = `Left out ${formatCount(faults.length, "shootout")} that cannot have been played under ${rule.id}: ${few(faults)}. Some feeds leave out the missed kicks. For another rule, use --played-under.`;
  if (logs.shootouts === 0) {
    const why = faults.length > 0 ? broken : "No kick in it is marked as a shootout's.";
    throw new SpotkickError("data", `The data has no whole shootout. ${why}`);
  }
  if (faults.length > 0) warn(broken);
  if (logs.earlyRepeats.length > 0) {
    note(
      `In ${formatCount(logs.earlyRepeats.length, "shootout")} a taker kicks twice among his team's first eleven (${few(logs.earlyRepeats)}). A sending-off or a shared name can explain that, so all are kept.`,
    );
  }
  return logs;
}

/** `logs` is called only for a fitted model. It is undefined where the user gave no files. */
export function choosePressure(
  typed: string,
  logs: (() => ShootoutLogs) | undefined,
  { runner }: Session,
): ChosenPressure {
  if (typed !== FITTED) return { pressure: findPressure(typed, runner.pressures) };
  if (!logs) {
    throw new SpotkickError("usage", "--pressure fitted needs a file of kicks from shootouts.");
  }
  const { counts, shootouts } = logs();
  const logit = fitLogit(counts);
  const summary = summarizeLogit(counts, logit);
  const description = `Kicking second and the state of play change a kick, as in your ${formatCount(summary.kicks, "kick")} in ${formatCount(shootouts, "shootout")}`;
  return { pressure: logitPressure(FITTED, description, logit), logit: { ...logit, ...summary } };
}
