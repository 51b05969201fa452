import type { JointDraws, Model } from "../contract/model.ts";
import { columnsFor } from "../contract/needs.ts";
import type { Dataset } from "../data/dataset.ts";
import { SpotkickError } from "../errors.ts";
import { createRandom } from "../math/random.ts";
import { extent } from "../math/sample.ts";
import { logChoose } from "../math/special.ts";
import { type CallModel, checkChances, checkLogScores } from "./answers.ts";
import { probeColumns } from "./columns-used.ts";
import type { Answers, Fit, FitRecord } from "./fit.ts";
import { withOpenColumns } from "./open-columns.ts";
import { checkedPosterior } from "./posterior.ts";
import { respondsTo, valuesOf } from "./sees.ts";
import { withTrainingKicks } from "./with-training.ts";

function currentState(model: Model, record: FitRecord, call: CallModel): FitRecord {
  const stateVersion = model.stateVersion ?? 1;
  if (record.stateVersion === stateVersion) return record;
  const { migrate } = model;
  if (record.stateVersion > stateVersion || !migrate) {
    throw new SpotkickError(
      "input",
      `This fit was saved by ${record.plugin.name} ${record.plugin.version}, and the installed version of that plugin cannot read it. Install version ${record.plugin.version}, or fit the model again.`,
    );
  }
  const state = call("migrate", () => migrate.call(model, record.state, record.stateVersion));
  return { ...record, state, stateVersion };
}

/** The largest log C(taken, scored) that a model of kicks may have added to a record's score. */
const maxLogChoose = ({ kicks, takers: { taken, scored } }: Dataset) =>
  kicks ? extent(taken.map((count, row) => logChoose(count, scored[row]!))).highest : 0;

export function bindFit(model: Model, stored: FitRecord, call: CallModel): Fit {
  const record = currentState(model, stored, call);
  const { state, data, options, training } = record;
  const fitWith = (answers: Answers) =>
    fitOf(model, record, answers, call, {
      withTraining: (other) => bindFit(model, { ...record, training: other }, call),
      conditions: (matchup) => open.conditions(matchup),
    });

  const own: Answers = {
    predict: (matchups) => checkChances(model.predict(state, matchups), matchups.length),
    posterior: (matchups) => model.posterior(state, matchups),
    jointDraws: (matchups) => model.jointDraws?.(state, matchups, { data, options }),
  };
  const plain = fitWith(own);
  const open: ReturnType<typeof withOpenColumns> = withOpenColumns(
    plain,
    own,
    () => call("columnsUsed", () => model.columnsUsed?.(state)) ?? probeColumns(plain),
  );
  const fit = fitWith(open.answers);
  return training ? fitWith(withTrainingKicks(fit, open.answers, training)) : fit;
}

function fitOf(
  model: Model,
  record: FitRecord,
  answers: Answers,
  call: CallModel,
  shared: Pick<Fit, "withTraining" | "conditions">,
): Fit {
  const { state, stream, data } = record;

  const leftOut = (method: "leaveOneOut" | "leaveKickOut", unit: string, count?: number) =>
    call(method, () => {
      const scores = model[method]?.(state, data);
      if (scores && scores.elpd?.length !== count)
        throw new Error(`it must return { elpd, method }, with one score per ${unit}.`);
      if (scores) checkLogScores(scores.elpd, unit === "taker" ? maxLogChoose(data) : 0);
      return scores;
    });

  const fit: Fit = {
    model,
    record,
    ...shared,
    outcomeCovariates: call("outcomeCovariates", () =>
      columnsFor(model.outcomeCovariates, record.options),
    ),

    sees: (part) =>
      (model.sees?.includes(part) && valuesOf(fit, part).length > 0) || respondsTo(fit, part),

    predict: (matchups) => call("predict", () => Float64Array.from(answers.predict(matchups))),
    posterior: (matchups) => checkedPosterior(matchups, fit, answers, call),
    summarize: (matchups, level) => fit.posterior(matchups).summarize(level),
    draws: (matchups, count) => fit.posterior(matchups).draws(count),

    leaveOneOut: () => leftOut("leaveOneOut", "taker", data.takers.id.length),
    leaveKickOut: () => leftOut("leaveKickOut", "kick", data.kicks?.taker.length),
    effects: () => call("effects", () => model.effects?.(state)),

    logLikelihood(scored = data) {
      const matrix = call("logLikelihood", () => model.logLikelihood?.(state, scored));
      if (!matrix) return undefined;
      const most = maxLogChoose(scored);
      const checked = (part: "column" | "fitted") => (index: number) =>
        call("logLikelihood", () => {
          const column = matrix[part]!(index);
          checkLogScores(column, most);
          return column;
        });
      return { ...matrix, column: checked("column"), fitted: matrix.fitted && checked("fitted") };
    },

    jointDraws(matchups) {
      const joint = call("jointDraws", () => answers.jointDraws(matchups));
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
