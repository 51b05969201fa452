// The pressure model that the flags ask for: stated, or fitted to real shootouts.

import { type Dataset, SpotkickError } from "@spotkick/core";
import { FITTED, fitPressure, remarksOnShootouts } from "@spotkick/report/sheet";
import {
  findPressure,
  findRule,
  type Pressure,
  readShootoutLogs,
  type ShootoutLogs,
} from "@spotkick/shootout";
import { note, warn } from "../output/notes.ts";
import type { ValuesOf } from "../program/flag-values.ts";
import type { PLAYED_UNDER } from "../program/shootouts.ts";
import type { Session } from "../session/session.ts";

export { FITTED };

export type PressureFlags = ValuesOf<typeof PLAYED_UNDER>;

export interface ChosenPressure {
  pressure: Pressure;
  logit?: ReturnType<typeof fitPressure>["logit"];
}

/** Follows the data's shootouts, and tells the user of any that are odd. */
export function followShootouts(
  data: Dataset,
  flags: PressureFlags,
  { runner }: Session,
): ShootoutLogs {
  const rule = findRule(flags.playedUnder ?? "abab", runner.rules);
  const logs = readShootoutLogs(data, { rule });
  const { leftOut, kept } = remarksOnShootouts(
    logs,
    rule.id,
    "For another rule, use --played-under.",
  );
  if (leftOut) warn(leftOut);
  if (kept) note(kept);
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
  return fitPressure(logs());
}
