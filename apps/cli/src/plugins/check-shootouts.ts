import type { Plugin } from "@spotkick/core";
import { type CheckResult, outcomeOf } from "@spotkick/core/testing";
import { pressureChecks, ruleChecks } from "@spotkick/shootout";
import { runStoppably } from "../session/guard.ts";

/** Solves shootouts with a plugin's rules and pressure models. Each stops at its first fault. */
export async function checkShootouts(plugin: Plugin, seconds: number): Promise<CheckResult[]> {
  const late = () => new Error(`It gave no answer in ${seconds} seconds.`);
  const limit = { timeout: Math.ceil(seconds * 1000), late };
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
