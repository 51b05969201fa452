import {
  type Dataset,
  isSpotkickError,
  listed,
  messageOf,
  probeLeaks,
  type Task,
} from "@spotkick/core";
import { chainsDisagree } from "@spotkick/core/math";
import { type ForecastScore, scoreForecasts } from "./forecast/forecast.ts";
import type { TestPlan } from "./forecast/plan.ts";
import { findHindsight } from "./hindsight.ts";
import { type LooScore, leaveOneOut } from "./loo/loo.ts";

/** A model with the options that it is to be judged under. */
export interface Candidate {
  model: string;
  /** The name of its row. The default is the model's id. */
  label?: string;
  options?: Record<string, unknown>;
}

/** All that was found out about one candidate. */
export interface Assessment {
  label: string;
  error?: string;
  loo?: LooScore;
  forecast?: ForecastScore;
  /** What it uses of the outcomes. Undefined where that could not be probed. */
  leaks?: { uses: readonly string[]; declared: boolean };
  /** A column of its seems to have been filled in after the kick, so no test can judge it. */
  hindsight?: boolean;
  /** Its chains disagree, so its scores may be wrong. */
  unconverged?: boolean;
  notes: string[];
}

interface Request {
  candidate: Candidate;
  data: Dataset;
  loo: boolean;
  plan: TestPlan | undefined;
}

/** The assessment of a model that could not be run. */
export function failure(error: unknown, { candidate }: Pick<Request, "candidate">): Assessment {
  if (isSpotkickError(error) && error.code === "cancelled") throw error;
  return { label: candidate.label ?? candidate.model, error: messageOf(error), notes: [] };
}

export const assess: Task<Request, Assessment> = {
  name: "assess a model",

  async run({ candidate, data, loo: wantsLoo, plan }, { runner, progress }) {
    const { model: id, label = id, options } = candidate;
    const notes: string[] = [];

    /** A part of the data can defeat a model that fits the whole. That costs one score, not the row. */
    async function attempt<T>(loss: string, work: () => Promise<T>): Promise<T | undefined> {
      try {
        return await work();
      } catch (error) {
        if (!isSpotkickError(error) || error.code !== "data") throw error;
        notes.push(`${loss}: with part of the data held out, it fails. ${error.message}`);
        return undefined;
      }
    }

    try {
      const { model } = runner.model(id);
      // Forecasts come first, so that not even a model with a memory has seen what it forecasts.
      const forecast =
        plan &&
        (await attempt("No log loss", () =>
          scoreForecasts(runner, id, data, plan, {
            options,
            progress: (share) => progress(share / 2),
          }),
        ));
      const fit = await runner.fit(id, data, { options });
      notes.push(...fit.record.warnings);
      if (wantsLoo && model.noLoo) notes.push(`No LOOIC: ${model.noLoo}.`);
      const loo =
        wantsLoo && !model.noLoo
          ? await attempt("No LOOIC", () =>
              leaveOneOut(runner, fit, (share) => progress((1 + share) / 2)),
            )
          : undefined;

      const declared = fit.outcomeCovariates.length > 0;
      const uses = declared
        ? fit.outcomeCovariates
        : await attempt("Not probed for leaks", () => probeLeaks(runner, id, data, options));
      const unconverged = fit.record.parameters.some(chainsDisagree);
      const assessment = {
        label,
        loo,
        forecast,
        leaks: uses && { uses, declared },
        unconverged,
        notes,
      };
      const suspect = await attempt("Its columns were not probed", () =>
        findHindsight(runner, fit),
      );
      if (!suspect) return assessment;
      notes.push(
        `With ${listed(suspect.columns)} it gains ${suspect.gain.toFixed(3)} in log loss, far more than skill could give. Leave out any column that is filled in after the kick.`,
      );
      return {
        ...assessment,
        leaks: { uses: [...new Set([...(uses ?? []), ...suspect.columns])], declared },
        hindsight: true,
      };
    } catch (error) {
      return failure(error, { candidate });
    }
  },
};
