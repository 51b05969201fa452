import type { JointDraws, Model } from "../contract/model.ts";
import { columnsFor } from "../contract/needs.ts";
import type { Training } from "../data/training.ts";
import { SpotkickError } from "../errors.ts";
import { createRandom } from "../math/random.ts";
import { type CallModel, checkChances, checkLogScores } from "./answers.ts";
import type { Fit, FitRecord } from "./fit.ts";
import { checkedPosterior } from "./posterior.ts";
import { respondsTo, valuesOf } from "./sees.ts";
import { trainedModel } from "./trained-model.ts";

function currentState(model: Model, record: FitRecord, call: CallModel): FitRecord {
  const stateVersion = model.stateVersion ?? 1;
  if (record.stateVersion === stateVersion) return record;
  const { migrate } = model;
  if (record.stateVersion > stateVersion || !migrate) {
    throw new SpotkickError(
      "input",
      `This fit was made by ${record.plugin.name} ${record.plugin.version}, whose state the installed version cannot read. Use that version, or fit again.`,
    );
  }
  const state = call("migrate", () => migrate.call(model, record.state, record.stateVersion));
  return { ...record, state, stateVersion };
}

export function bindFit(model: Model, stored: FitRecord, call: CallModel): Fit {
  const record = currentState(model, stored, call);
  const withTraining = (training?: Training) => bindFit(model, { ...record, training }, call);
  const fit = fitOf(model, record, call, withTraining);
  return record.training
    ? fitOf(trainedModel(fit, record.training), record, call, withTraining)
    : fit;
}

function fitOf(
  model: Model,
  record: FitRecord,
  call: CallModel,
  withTraining: Fit["withTraining"],
): Fit {
  const { state, stream, data } = record;

  const fit: Fit = {
    model,
    record,
    withTraining,
    outcomeCovariates: call("outcomeCovariates", () =>
      columnsFor(model.outcomeCovariates, record.options),
    ),

    sees: (part) =>
      (model.sees?.includes(part) && valuesOf(fit, part).length > 0) || respondsTo(fit, part),

    predict: (matchups) =>
      call("predict", () =>
        Float64Array.from(checkChances(model.predict(state, matchups), matchups.length)),
      ),

    posterior: (matchups) => checkedPosterior(matchups, fit, call),
    summarize: (matchups, level) => fit.posterior(matchups).summarize(level),
    draws: (matchups, count) => fit.posterior(matchups).draws(count),

    leaveOneOut: () =>
      call("leaveOneOut", () => {
        const scores = model.leaveOneOut?.(state, data);
        if (scores && scores.elpd?.length !== data.takers.id.length) {
          throw new Error("it must return { elpd, method }, with one score per taker.");
        }
        if (scores) checkLogScores(scores.elpd);
        return scores;
      }),

    logLikelihood(scored = data) {
      const matrix = call("logLikelihood", () => model.logLikelihood?.(state, scored));
      if (!matrix) return undefined;
      const checked = (part: "column" | "fitted") => (index: number) =>
        call("logLikelihood", () => {
          const column = matrix[part]!(index);
          checkLogScores(column);
          return column;
        });
      return { ...matrix, column: checked("column"), fitted: matrix.fitted && checked("fitted") };
    },

    jointDraws(matchups) {
      const joint = call("jointDraws", () =>
        model.jointDraws?.(state, matchups, { data, options: record.options }),
      );
      const chances: JointDraws["chances"] = (draw, random) =>
        call("jointDraws", () => checkChances(joint!.chances(draw, random), matchups.length));
      return joint && { ...joint, chances };
    },

    simulator(basis = data) {
      const simulate = call("simulator", () => model.simulator?.(basis, record.options));
      return simulate && ((random) => call("simulator", () => simulate(random)));
    },

    parameterDraws: () =>
      call("parameterDraws", () =>
        model.parameterDraws?.(state, createRandom(...stream, "parameters")),
      ),
  };
  return fit;
}
