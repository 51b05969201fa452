import { SpotkickError } from "@spotkick/core";
import { shootoutPlugin } from "@spotkick/shootout";
import { runStoppably } from "../session/guard.ts";
import type { Session } from "../session/session.ts";
import { nameOf } from "./wording.ts";

/** Puts a time limit on work that uses a plugin's rule or pressure model. Those are called too often to time each call. */
export function withinTime<T>(
  used: readonly { id: string }[],
  { runner, timeout }: Session,
  work: () => T,
): T {
  const outside = runner.plugins.filter((plugin) => plugin !== shootoutPlugin);
  const theirs = outside.flatMap(({ rules = [], pressures = [] }) =>
    [...rules, ...pressures].map(nameOf),
  );
  const fromPlugins = used.map(nameOf).filter((name) => theirs.includes(name));
  if (fromPlugins.length === 0) return work();
  const timeoutError = () =>
    new SpotkickError(
      "plugin",
      `The plugin's rule or pressure model (${fromPlugins.join(" or ")}) gave no answer in ${timeout} seconds. If it is slow and not stuck, raise --timeout.`,
    );
  return runStoppably(work, { timeout: Math.ceil(timeout * 1000), timeoutError });
}
