import type { Plugin } from "@spotkick/core";
import { type CheckResult, outcomeOf } from "@spotkick/core/testing";
import { pressureChecks, ruleChecks } from "@spotkick/shootout";
import { runStoppably } from "../session/guard.ts";

/** Solves shootouts with a plugin's rules and pressure models. The checks of each stop at the first failure. */
export async function checkShootouts(plugin: Plugin, seconds: number): Promise<CheckResult[]> {
  const timeoutError = () =>
    new Error(
      `The plugin gave no answer in ${seconds} seconds. If it is slow and not stuck, raise --timeout.`,
    );
  const limit = { timeout: Math.ceil(seconds * 1000), timeoutError };
  const results: CheckResult[] = [];
  for (const [subjects = [], checks] of [
    [plugin.rules, ruleChecks],
    [plugin.pressures, pressureChecks],
  ] as const) {
    for (const subject of subjects) {
      for (const [name, check] of Object.entries(checks)) {
        const run = () => runStoppably(() => check(subject as never), limit);
        results.push(await outcomeOf(subject.id, name, run));
        if (!results.at(-1)!.passed) break;
      }
    }
  }
  return results;
}
