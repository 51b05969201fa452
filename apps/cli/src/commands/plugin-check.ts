import { createRunner, SpotkickError } from "@spotkick/core";
import { checkPlugin } from "@spotkick/core/testing";
import { formatCount, tabulate } from "@spotkick/report/table";
import { checkShootouts } from "../plugins/check-shootouts.ts";
import { loadOutsidePlugins } from "../plugins/outside.ts";
import type { Run } from "../program/spec.ts";
import { BUNDLED } from "../session/bundled.ts";
import { createGuard } from "../session/guard.ts";

export const run: Run<object> = async ([specifier = ""], _, { timeout, config }) => {
  const { plugins, problems } = await loadOutsidePlugins([{ specifier, folder: "." }], timeout);
  const [plugin] = plugins;
  if (!plugin) throw new SpotkickError("plugin", problems.join(" "));

  const checks = await checkPlugin(plugin, {
    guard: createGuard(plugins, timeout),
    options: config.options,
  });
  if (checks[0]!.passed) {
    checks.push(...(await checkShootouts(plugin, timeout)));
    const clashes = createRunner([
      ...BUNDLED.filter(({ name }) => name !== plugin.name),
      plugin,
    ]).problems;
    checks.push({
      subject: plugin.name,
      check: "its ids are free",
      passed: clashes.length === 0,
      detail: clashes.join(" "),
    });
  }
  const failed = checks.filter(({ passed }) => !passed);
  if (failed.length > 0) process.exitCode = 1;
  return {
    json: { plugin: plugin.name, passed: failed.length === 0, checks },
    sections: [
      tabulate(checks, [
        { key: "subject", label: "Of" },
        { key: "check", label: "Check" },
        { key: "passed", label: "Result", text: ({ passed }) => (passed ? "ok" : "FAILED") },
        { key: "detail", only: "csv" },
      ]),
      ...failed.map(({ subject, check, detail }) => `${subject}, ${check}: ${detail}`),
      failed.length > 0
        ? `${failed.length} of ${formatCount(checks.length, "check")} failed.`
        : `All ${checks.length} checks passed.`,
    ],
  };
};
