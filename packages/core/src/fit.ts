import type { Dataset } from "./data/dataset.ts";
import type { Draws } from "./draws.ts";
import { SpotkickError } from "./errors.ts";
import { summarizeSample } from "./math/sample.ts";
import type { FitResult, LogLikelihood, Matchup, Model, Summary } from "./model.ts";
import { columnsFor } from "./needs.ts";
import type { OptionValues } from "./options.ts";
import { createRandom, type StreamKey } from "./random.ts";

/** A fit as plain data. It holds its data set, so that it can stand in for the data. */
export interface FitRecord extends Required<FitResult> {
  model: string;
  plugin: { name: string; version: string };
  stateVersion: number;
  options: OptionValues;
  /** The key of the fit's random stream. It starts with the seed. */
  stream: StreamKey;
  data: Dataset;
}

/** A fitted model. Its answers are checked, and the same question always gets the same answer. */
export interface Fit {
  model: Model;
  record: FitRecord;
  /** The covariates that the model declares to depend on the outcomes. */
  outcomeCovariates: readonly string[];
  predict(matchups: readonly Matchup[]): Float64Array;
  summarize(matchups: readonly Matchup[], level?: number): Summary[];
  /** Joint draws: for each matchup, `count` chances. */
  draws(matchups: readonly Matchup[], count: number): Float64Array[];
  /** Hands over joint draws one at a time, for jobs that need not keep them. */
  eachDraw(
    matchups: readonly Matchup[],
    count: number,
    visit: (chances: ArrayLike<number>, draw: number) => void,
  ): void;
  /** The model's shortcuts, each undefined where the model has none. */
  leaveOneOut(): { elpd: Float64Array; method: string } | undefined;
  logLikelihood(data?: Dataset): LogLikelihood | undefined;
  parameterDraws(): Draws | undefined;
}

/** Calls into a model, and puts the plugin's name on whatever goes wrong. */
export type CallModel = <T>(method: string, call: () => T) => T;

const SUMMARY_DRAWS = 4000;
const MATCHUPS_AT_ONCE = 1000;

export function checkFitResult(result: FitResult): Required<FitResult> {
  if (result?.state === undefined) throw new Error("it must return an object with a state.");
  const { state, parameters = [], diagnostics = {}, warnings = [] } = result;
  const broken = parameters.find(
    ({ estimate }) => typeof estimate !== "number" || Number.isNaN(estimate),
  );
  if (broken) throw new Error(`it returned ${broken.estimate} for parameter ${broken.name}.`);
  return { state, parameters, diagnostics, warnings };
}

function checkChances<T extends ArrayLike<number>>(chances: T, expected: number): T {
  if (chances?.length !== expected) {
    throw new Error(
      `it must return one chance per matchup, and gave ${chances?.length} for ${expected}.`,
    );
  }
  for (let i = 0; i < expected; i++) {
    const chance = chances[i];
    if (typeof chance !== "number" || !(chance >= 0 && chance <= 1)) {
      throw new Error(`it returned ${chance}, which is not a probability.`);
    }
  }
  return chances;
}

function checkLogScores(scores: ArrayLike<number>): void {
  for (let i = 0; i < scores.length; i++) {
    if (!(scores[i]! <= 1e-9))
      throw new Error(`it returned ${scores[i]}, which is not a log probability.`);
  }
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
  const { state, stream, data } = record;

  const fit: Fit = {
    model,
    record,
    outcomeCovariates: call("outcomeCovariates", () =>
      columnsFor(model.outcomeCovariates, record.options),
    ),

    predict: (matchups) =>
      call("predict", () =>
        Float64Array.from(checkChances(model.predict(state, matchups), matchups.length)),
      ),

    eachDraw: (matchups, count, visit) =>
      call("posterior", () => {
        const posterior = model.posterior(state, matchups);
        const random = createRandom(...stream, "posterior");
        for (let draw = 0; draw < count; draw++) {
          visit(checkChances(posterior.draw(random), matchups.length), draw);
        }
      }),

    draws(matchups, count) {
      const columns = matchups.map(() => new Float64Array(count));
      fit.eachDraw(matchups, count, (chances, draw) => {
        for (let i = 0; i < columns.length; i++) columns[i]![draw] = chances[i]!;
      });
      return columns;
    },

    summarize(matchups, level = 0.95) {
      if (!(level > 0 && level < 1)) {
        throw new SpotkickError("usage", `The level must be between 0 and 1, not ${level}.`);
      }
      const exact = call("posterior", () => {
        const summaries = model.posterior(state, matchups).summarize?.(level);
        for (const key of summaries ? (["mean", "lower", "upper"] as const) : []) {
          checkChances(
            summaries!.map((summary) => summary[key]),
            matchups.length,
          );
        }
        return summaries;
      });
      if (exact) return exact;
      // The prediction is the mean without Monte Carlo error, so that equal records still tie.
      const means = fit.predict(matchups);
      const summaries: Summary[] = [];
      for (let from = 0; from < matchups.length; from += MATCHUPS_AT_ONCE) {
        for (const sample of fit.draws(
          matchups.slice(from, from + MATCHUPS_AT_ONCE),
          SUMMARY_DRAWS,
        )) {
          summaries.push({ ...summarizeSample(sample, level), mean: means[summaries.length]! });
        }
      }
      return summaries;
    },

    leaveOneOut: () =>
      call("leaveOneOut", () => {
        const scores = model.leaveOneOut?.(state, data);
        if (scores && scores.elpd.length !== data.takers.id.length) {
          throw new Error("it must return one score per taker.");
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

    parameterDraws: () =>
      call("parameterDraws", () =>
        model.parameterDraws?.(state, createRandom(...stream, "parameters")),
      ),
  };
  return fit;
}
