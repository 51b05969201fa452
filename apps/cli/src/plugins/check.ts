// The part of `plugin check` that runs in a thread, so that a time limit can stop any plugin.
import { createRunner, type Plugin } from "@spotkick/core";
import { type CheckResult, type CheckSettings, checkPlugin } from "@spotkick/core/testing";
import { BUNDLED } from "../session/bundled.ts";
import { createGuard } from "../session/guard.ts";
import { checkShootouts } from "./check-shootouts.ts";
import { scriptPlugins } from "./equations.ts";

export interface CheckRequest extends Pick<CheckSettings, "options" | "calibrate"> {
  timeout: number;
}

export async function runChecks(
  plugin: Plugin,
  { timeout, ...settings }: CheckRequest,
  report: (result: CheckResult) => void,
) {
  const guard = createGuard(scriptPlugins([plugin]), timeout);
  const [shape] = await checkPlugin(plugin, { ...settings, guard, onResult: report });
  if (!shape!.passed) return;
  for (const result of await checkShootouts(plugin, timeout)) report(result);
  const clashes = createRunner([
    ...BUNDLED.filter(({ name }) => name !== plugin.name),
    plugin,
  ]).problems;
  report({
    subject: plugin.name,
    check: "its ids are not already in use",
    passed: clashes.length === 0,
    detail: clashes.join(" "),
  });
}
