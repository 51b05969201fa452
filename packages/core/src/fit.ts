import { type CallModel, checkChances, checkLogScores } from "./answers.ts";
import type { Dataset } from "./data/dataset.ts";
import type { Draws } from "./draws.ts";
import { SpotkickError } from "./errors.ts";
import type {
  FitResult,
  JointDraws,
  LogLikelihood,
  Matchup,
  Model,
  Simulation,
  Summary,
} from "./model.ts";
import { columnsFor } from "./needs.ts";
import type { OptionValues } from "./options.ts";
import { type CheckedPosterior, checkedPosterior } from "./posterior.ts";
import { createRandom, type Random, type StreamKey } from "./random.ts";
import { type MatchupPart, respondsTo, valuesOf } from "./sees.ts";
import { trainedModel } from "./training/trained-model.ts";
import type { Training } from "./training/training.ts";

/** A fit as plain data. It holds its data set, so that it can stand in for the data. */
export interface FitRecord extends Required<FitResult> {
  model: string;
  plugin: { name: string; version: string };
  stateVersion: number;
  options: OptionValues;
  /** The key of the fit's random stream. It starts with the seed. */
  stream: StreamKey;
  data: Dataset;
  /** Kicks from training. The model never sees them: they move its answers for those who took them. */
  training?: Training;
}

/** A fitted model. Its answers are checked, and the same question always gets the same answer. */
export interface Fit {
  model: Model;
  record: FitRecord;
  /** The covariates that the model declares to depend on the outcomes. */
  outcomeCovariates: readonly string[];
  /** Whether the data has this part of a matchup and the model takes account of it, declared or not. */
  sees(part: MatchupPart): boolean;
  predict(matchups: readonly Matchup[]): Float64Array;
  summarize(matchups: readonly Matchup[], level?: number): Summary[];
  /** Joint draws: for each matchup, `count` chances. */
  draws(matchups: readonly Matchup[], count: number): Float64Array[];
  /** For asking several things about one list of matchups, or for draws that need not be kept. */
  posterior(matchups: readonly Matchup[]): CheckedPosterior;
  /** The model's shortcuts, each undefined where the model has none. */
  leaveOneOut(): { elpd: Float64Array; method: string } | undefined;
  logLikelihood(data?: Dataset): LogLikelihood | undefined;
  parameterDraws(): Draws | undefined;
  jointDraws(matchups: readonly Matchup[]): JointDraws | undefined;
  simulator(data?: Dataset): ((random: Random) => Simulation) | undefined;
}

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
  const fit = fitOf(model, record, call);
  return record.training ? fitOf(trainedModel(fit, record.training), record, call) : fit;
}

function fitOf(model: Model, record: FitRecord, call: CallModel): Fit {
  const { state, stream, data } = record;

  const fit: Fit = {
    model,
    record,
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
