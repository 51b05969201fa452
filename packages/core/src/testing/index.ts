import { RECORD_COLUMNS } from "../contract/matchups.ts";
import { columnsFor } from "../contract/needs.ts";
import type { Plugin } from "../contract/plugin.ts";
import { dataHash } from "../data/hash.ts";
import { isSpotkickError, messageOf } from "../errors.ts";
import { createRunner, type Runner, type RunnerSettings } from "../runner/runner.ts";
import { isGradientError } from "../sampling/gradient-check.ts";
import { checkCalibration } from "./calibration.ts";
import { CHECKS, type Trial } from "./checks.ts";
import { COLUMNS, trialLeague } from "./league.ts";

export interface CheckResult {
  /** The model's id, or the plugin's name for a check of the plugin as a whole. */
  subject: string;
  check: string;
  passed: boolean;
  /** What was wrong. Empty for a check that passed. */
  detail: string;
}

export interface CheckSettings extends Pick<RunnerSettings, "guard"> {
  /** Options by model id. */
  options?: Record<string, Record<string, unknown>>;
  /** Also run simulation-based calibration, on this many simulated leagues. */
  calibrate?: number;
  /** Called with each result as soon as it is known. */
  onResult?(result: CheckResult): void;
}

async function startTrial(
  runner: Runner,
  id: string,
  options?: Record<string, unknown>,
): Promise<Trial> {
  const { model } = runner.model(id);
  const resolved = runner.options(id, options);
  const reads = Object.entries(model.reads?.(resolved) ?? {});
  const labels = Object.fromEntries(
    reads.flatMap(([name, kind]) => (kind === "numbers" ? [] : [[name, kind]])),
  );
  const numbers = [...columnsFor(model.needs, resolved), ...reads.map(([name]) => name)].filter(
    (name) =>
      !["kicks", ...COLUMNS, ...RECORD_COLUMNS].includes(name) && !Object.hasOwn(labels, name),
  );
  const data = trialLeague([...new Set(numbers)], labels);
  const hash = dataHash(data);
  const refit: Trial["refit"] = (part, stream) =>
    runner.fit(id, part, { options, stream: stream ? [stream] : [], standIn: true });
  return { runner, data, hash, refit, fit: await refit(data) };
}

/**
 * Runs one check. `run` fails the check by returning or throwing a description of what is wrong.
 */
export async function outcomeOf(
  subject: string,
  check: string,
  run: () => unknown,
): Promise<CheckResult> {
  let fault: unknown;
  try {
    fault = await run();
  } catch (error) {
    if (isSpotkickError(error) && error.code === "cancelled") throw error;
    fault = messageOf(error) || "The model threw an error with no message.";
  }
  return { subject, check, passed: !fault, detail: fault ? String(fault) : "" };
}

const GRADIENTS = "its gradient matches finite differences";

async function* checkModel(runner: Runner, id: string, { options, calibrate }: CheckSettings) {
  let trial: Trial | undefined;
  let wrongGradient = false;
  const fitted = await outcomeOf(id, "fits a simulated league", async () => {
    trial = await startTrial(runner, id, options?.[id]).catch((error) => {
      wrongGradient = isGradientError(error?.cause);
      throw error;
    });
  });
  yield wrongGradient ? { ...fitted, check: GRADIENTS } : fitted;
  if (!trial) return;
  // NUTS checks a gradient as each chain starts.
  if (trial.fit.record.diagnostics.gradients) yield { ...fitted, check: GRADIENTS };
  for (const [name, check] of Object.entries(CHECKS))
    yield outcomeOf(id, name, () => check(trial!));
  if (calibrate) yield outcomeOf(id, "it is calibrated", () => checkCalibration(trial!, calibrate));
}

/** The conformance suite. It fits each of the plugin's models to a small simulated league. */
export async function checkPlugin(
  plugin: Plugin,
  settings: CheckSettings = {},
): Promise<CheckResult[]> {
  const runner = createRunner([plugin], { guard: settings.guard });
  const results: CheckResult[] = [];
  const report = (result: CheckResult) => {
    results.push(result);
    settings.onResult?.(result);
  };
  const isEmpty = runner.models.length + runner.rules.length + runner.pressures.length === 0;
  report(
    await outcomeOf(
      plugin?.name ?? "plugin",
      "has the right shape",
      () =>
        runner.problems.join(" ") ||
        (isEmpty && "The plugin has no models, rules or pressure models."),
    ),
  );
  for (const { model } of runner.models) {
    for await (const result of checkModel(runner, model.id, settings)) report(result);
  }
  return results;
}
