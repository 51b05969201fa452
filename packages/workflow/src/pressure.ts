import { type Dataset, SpotkickError } from "@spotkick/core";
import { FITTED, fitPressure, remarksOnShootouts } from "@spotkick/report/sheet";
import {
  findPressure,
  findRule,
  type Pressure,
  readShootoutLogs,
  type ShootoutLogs,
} from "@spotkick/shootout";
import type { Context } from "./context.ts";

export interface ChosenPressure {
  pressure: Pressure;
  logit?: ReturnType<typeof fitPressure>["logit"];
}

/**
 * Rebuilds the data's shootouts under the rule that they were played by, and warns of any that do
 * not follow it.
 */
export function followShootouts(
  data: Dataset,
  { playedUnder = "abab" }: { playedUnder?: string },
  context: Context,
): ShootoutLogs {
  const rule = findRule(playedUnder, context.runner.rules);
  const logs = readShootoutLogs(data, { rule });
  const { leftOut, kept } = remarksOnShootouts(logs, rule.id);
  if (leftOut) context.warn?.(leftOut);
  if (kept) context.note?.(kept);
  return logs;
}

/**
 * Finds the pressure model that the user named. The model `fitted` is estimated from `logs`, which
 * is undefined if the user gave no files.
 */
export function choosePressure(
  typed: string,
  logs: (() => ShootoutLogs) | undefined,
  { runner }: Context,
): ChosenPressure {
  if (typed !== FITTED) return { pressure: findPressure(typed, runner.pressures) };
  if (!logs)
    throw new SpotkickError(
      "usage",
      'The pressure model "fitted" is estimated from your own shootouts. Give a file of shootout kicks, or choose another pressure model.',
    );
  return fitPressure(logs());
}
