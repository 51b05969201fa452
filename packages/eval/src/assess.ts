import { type Dataset, isSpotkickError, messageOf, probeLeaks, type Task } from "@spotkick/core";
import { chainsDisagree } from "@spotkick/core/math";
import { type ForecastScore, scoreForecasts } from "./forecast/forecast.ts";
import type { TestPlan } from "./forecast/plan.ts";
import { findHindsight, furtherColumns, type Hindsight } from "./hindsight.ts";
import { leaveKickOut } from "./loo/by-kick.ts";
import { leaveOneOut } from "./loo/loo.ts";
import type { LooScore } from "./loo/score.ts";
import type { Unit } from "./pointwise.ts";

/** A model to compare, with the options to fit it with. */
export interface Candidate {
  model: string;
  /** The name of its row. The default is the model's id. */
  label?: string;
  options?: Record<string, unknown>;
}

/** One candidate's scores, and the results of checking it for leaks. */
export interface Assessment {
  label: string;
  error?: string;
  loo?: LooScore;
  forecast?: ForecastScore;
  /** The leaks that were declared or found. Undefined if the model could not be checked. */
  leaks?: { uses: readonly string[]; declared: boolean };
  /**
   * The leaks that are columns of the data. A forward test uses those columns too, so it cannot
   * clear the model.
   */
  leakingColumns?: readonly string[];
  /**
   * Columns that improve forecasts so much that they seem to have been filled in after the kick.
   */
  hindsight?: Hindsight;
  /** True if the fit's chains disagree, so that its scores may be wrong. */
  unconverged?: boolean;
  notes: string[];
}

interface Request {
  candidate: Candidate;
  data: Dataset;
  /** What LOO leaves out. Undefined for no LOO. */
  unit: Unit | undefined;
  knownBefore: readonly string[];
  plan: TestPlan | undefined;
}

/** Returns the assessment of a model that could not be run. */
export function failure(error: unknown, { candidate }: Pick<Request, "candidate">): Assessment {
  if (isSpotkickError(error) && error.code === "cancelled") throw error;
  return { label: candidate.label ?? candidate.model, error: messageOf(error), notes: [] };
}

export const assess: Task<Request, Assessment> = {
  name: "assess a model",

  async run({ candidate, data, unit, plan, knownBefore }, { runner, progress }) {
    const { model: id, label = id, options } = candidate;
    const notes: string[] = [];

    /**
     * A model that fits all the data may fail on a part of it. Only that one score is then lost.
     */
    async function attempt<T>(loss: string, work: () => Promise<T>): Promise<T | undefined> {
      try {
        return await work();
      } catch (error) {
        if (!isSpotkickError(error) || error.code !== "data") throw error;
        notes.push(
          `${loss}: the model could not be fitted with part of the data held out. ${error.message}`,
        );
        return undefined;
      }
    }

    try {
      const { model } = runner.model(id);
      // Forecasts come first, so that a model that remembers earlier fits has not yet seen the test
      // kicks.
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
      if (unit && model.noLoo) notes.push(`No LOOIC: ${model.noLoo}.`);
      const loo =
        unit && !model.noLoo
          ? await attempt("No LOOIC", () =>
              (unit === "kick" ? leaveKickOut : leaveOneOut)(runner, fit, (share) =>
                progress((1 + share) / 2),
              ),
            )
          : undefined;

      const declared = fit.outcomeCovariates;
      const columns = furtherColumns(data);
      // A model that declares one leaking covariate may still read another.
      const caught =
        declared.length > 0 && columns.length === 0
          ? []
          : await attempt("Not checked for leaks", () => probeLeaks(runner, id, data, options));
      const known = [...new Set([...declared, ...(caught ?? [])])];
      const leakingColumns = known.filter((use) => columns.includes(use));
      const hindsight = await attempt("Not checked for columns filled in after the kick", () =>
        findHindsight(runner, fit, [...knownBefore, ...leakingColumns]),
      );
      const uses = [...known, ...(hindsight?.columns ?? [])];
      const isProbed = caught !== undefined || uses.length > 0;
      return {
        label,
        loo,
        forecast,
        leaks: isProbed ? { uses, declared: uses.length === declared.length } : undefined,
        leakingColumns,
        hindsight,
        unconverged: fit.record.parameters.some(chainsDisagree),
        notes,
      };
    } catch (error) {
      return failure(error, { candidate });
    }
  },
};
