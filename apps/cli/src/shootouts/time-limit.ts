import { SpotkickError } from "@spotkick/core";
import { shootoutPlugin } from "@spotkick/shootout";
import { runStoppably } from "../session/guard.ts";
import type { Session } from "../session/session.ts";
import { nameOf } from "./wording.ts";

/** Stops work that is stuck in an outside rule or pressure model. They are called too often to time singly. */
export function withinTime<T>(
  used: readonly { id: string }[],
  { runner, timeout }: Session,
  work: () => T,
): T {
  const outside = runner.plugins.filter((plugin) => plugin !== shootoutPlugin);
  const theirs = outside.flatMap(({ rules = [], pressures = [] }) =>
    [...rules, ...pressures].map(nameOf),
  );
  const suspects = used.map(nameOf).filter((name) => theirs.includes(name));
  if (suspects.length === 0) return work();
  const late = () =>
    new SpotkickError(
      "plugin",
      `The plugin's ${suspects.join(" or ")} gave no answer in ${timeout} seconds. If it is only slow, raise --timeout.`,
    );
  return runStoppably(work, { timeout: Math.ceil(timeout * 1000), late });
}
