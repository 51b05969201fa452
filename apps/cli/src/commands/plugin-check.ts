import { Worker } from "node:worker_threads";
import { messageOf, SpotkickError } from "@spotkick/core";
import type { CheckResult } from "@spotkick/core/testing";
import { formatCount, tabulate } from "@spotkick/report/table";
import { earlyExitError } from "../output/exit.ts";
import type { CheckRequest } from "../plugins/check.ts";
import type { PluginSource } from "../plugins/load.ts";
import { loadOutsidePlugins } from "../plugins/outside.ts";
import type { FlagsOf } from "../program/flag-values.ts";
import type { pluginCheck as command } from "../program/plugins.ts";
import type { Run } from "../program/spec.ts";

const SIMULATIONS = 200;
/** The time limit for all of a model's checks, as a multiple of the limit for one call. */
const CALLS = { usual: 4, calibrating: 40 };

/** Runs the checks in a worker thread. If they crash or time out, the results end with a failure that says so. */
async function checkInThread(
  source: PluginSource,
  subject: string,
  check: CheckRequest,
  seconds: number,
) {
  const worker = new Worker(new URL("thread.js", import.meta.url), {
    workerData: { source, check },
    stdout: true,
  });
  const results: CheckResult[] = [];
  const detail = await new Promise<string | undefined>((settle, reject) => {
    const timeoutMessage = `The checks were stopped after ${seconds} seconds. If the plugin is slow and not stuck, raise --timeout.`;
    setTimeout(() => settle(timeoutMessage), Math.min(seconds * 1000, 2 ** 31 - 1)).unref();
    worker.on("message", (result?: CheckResult) =>
      result ? results.push(result) : settle(undefined),
    );
    worker.on("error", (error) => settle(messageOf(error)));
    worker.on("exit", () => reject(earlyExitError([source.specifier])));
  });
  void worker.terminate();
  return detail
    ? [...results, { subject, check: "finishes in time", passed: false, detail }]
    : results;
}

export const run: Run<FlagsOf<typeof command>> = async (
  [specifier = ""],
  { calibrate },
  { timeout, config },
) => {
  const source = { specifier, folder: "." };
  const { plugins, problems } = await loadOutsidePlugins([source], timeout);
  const [plugin] = plugins;
  if (!plugin) throw new SpotkickError("plugin", problems.join(" "));

  const request = {
    timeout,
    options: config.options,
    calibrate: calibrate ? SIMULATIONS : undefined,
  };
  const seconds =
    timeout * CALLS[calibrate ? "calibrating" : "usual"] * (plugin.models?.length || 1);
  const checks = await checkInThread(source, plugin.name, request, seconds);
  const failed = checks.filter(({ passed }) => !passed);
  if (failed.length > 0) process.exitCode = 1;
  return {
    json: { plugin: plugin.name, passed: failed.length === 0, checks },
    sections: [
      tabulate(checks, [
        { key: "subject", label: "Subject" },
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
