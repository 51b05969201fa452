import { numericColumn } from "../data/dataset.ts";
import { dataHash } from "../data/hash.ts";
import { isSpotkickError, messageOf } from "../errors.ts";
import { columnsFor } from "../needs.ts";
import type { Plugin } from "../plugin.ts";
import { createRunner, type Runner, type RunnerSettings } from "../runner.ts";
import { CHECKS, type Trial } from "./checks.ts";
import { trialLeague } from "./league.ts";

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
}

async function startTrial(
  runner: Runner,
  id: string,
  options?: Record<string, unknown>,
): Promise<Trial> {
  const plain = trialLeague();
  const needs = columnsFor(runner.model(id).model.needs, runner.options(id, options));
  const data = trialLeague(
    needs.filter(
      (need) => need !== "kicks" && !(need in plain.kicks!) && !numericColumn(plain.takers, need),
    ),
  );
  const hash = dataHash(data);
  const refit: Trial["refit"] = (part, stream) =>
    runner.fit(id, part, { options, stream: stream ? [stream] : [] });
  return { runner, data, hash, refit, fit: await refit(data) };
}

/** Runs one check, which returns or throws what is wrong. */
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
    fault = messageOf(error) || "It threw an error.";
  }
  return { subject, check, passed: !fault, detail: fault ? String(fault) : "" };
}

/** The conformance suite. It fits each of the plugin's models to a small simulated league. */
export async function checkPlugin(
  plugin: Plugin,
  { guard, options }: CheckSettings = {},
): Promise<CheckResult[]> {
  const runner = createRunner([plugin], { guard });
  const isEmpty = runner.models.length + runner.rules.length + runner.pressures.length === 0;
  const results = [
    await outcomeOf(
      plugin?.name ?? "plugin",
      "has the right shape",
      () => runner.problems.join(" ") || (isEmpty && "It has no models, rules or pressure models."),
    ),
  ];
  for (const {
    model: { id },
  } of runner.models) {
    let trial: Trial | undefined;
    results.push(
      await outcomeOf(id, "fits a simulated league", async () => {
        trial = await startTrial(runner, id, options?.[id]);
      }),
    );
    for (const [name, check] of trial ? Object.entries(CHECKS) : []) {
      results.push(await outcomeOf(id, name, () => check(trial!)));
    }
  }
  return results;
}
