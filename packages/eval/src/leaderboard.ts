import { type Dataset, kicksOf, type Runner, SpotkickError } from "@spotkick/core";
import { type Assessment, assess, type Candidate, failure } from "./assess.ts";
import { planTest, type TestPlan, type TestSettings } from "./forecast/plan.ts";
import { findColumn } from "./inspect/columns.ts";
import { assessMatrix, type OutsideMatrix } from "./loo/outside.ts";
import { totalOf, type Unit } from "./pointwise.ts";
import { type LeaderboardRow, rowsOf } from "./rows.ts";
import {
  type Criterion,
  isMarked,
  judge,
  mayKnowTheFuture,
  rankBy,
  type Verdict,
} from "./verdict.ts";

export interface CompareSettings extends TestSettings {
  /** The default is `usualModels`. */
  models?: readonly (string | Candidate)[];
  /** The row that the others are measured against. The default is a model that says it is the baseline. */
  baseline?: string;
  /** Compute only this criterion. The default is both. */
  only?: Criterion;
  /** What LOO leaves out at a time. The default is a taker's whole record. */
  leaveOut?: Unit;
  /**
   * Columns that the user confirms were known before each kick. They are not treated as leaks,
   * however much they improve forecasts.
   */
  knownBefore?: readonly string[];
  /** Models that were fitted elsewhere. */
  matrices?: readonly OutsideMatrix[];
}

export interface Leaderboard extends Verdict {
  orderedBy: Criterion;
  baseline: string | null;
  /** How the log loss was found, if it was. */
  test: { kind: TestPlan["kind"]; forward: boolean; description: string; kicks: number } | null;
  leaveOut: Unit;
  /**
   * Columns that seem to have been filled in after the kick. Their models are not recommended
   * unless `knownBefore` names them.
   */
  suspectColumns: string[];
  models: LeaderboardRow[];
  /** For each model, the ELPD of each taker or kick in the data's order, with its Pareto k under PSIS. */
  pointwise: { model: string; elpd: Float64Array; paretoK?: (number | null)[] }[];
}

/** With this many kicks or takers, a comparison is sure to be slow enough to start workers. */
const HEAVY_ROWS = 10_000;

/**
 * Orders the rows by the criterion, with unscored models after scored ones. Models whose leaks this
 * test cannot rule out come next, and failed models last.
 */
function arrange(
  assessments: readonly Assessment[],
  criterion: Criterion,
  forward: boolean,
): Assessment[] {
  const ranked = rankBy(assessments, criterion);
  const tier = (assessment: Assessment) =>
    assessment.error !== undefined
      ? 2
      : Number(forward ? mayKnowTheFuture(assessment) : isMarked(assessment));
  return [...ranked, ...assessments.filter((assessment) => !ranked.includes(assessment))].sort(
    (a, b) => tier(a) - tier(b),
  );
}

/** Returns the ids of the models that are compared by default. */
export const usualModels = ({ models }: Runner) =>
  models.filter(({ model }) => !model.onRequest).map(({ model }) => model.id);

/** Ranks models by LOOIC and by log loss. One that fails gets a row that says why. */
export async function compareModels(
  runner: Runner,
  data: Dataset,
  settings: CompareSettings = {},
): Promise<Leaderboard> {
  const { only, leaveOut = "taker", matrices = [], models = usualModels(runner) } = settings;
  const candidates = models.map((entry) => (typeof entry === "string" ? { model: entry } : entry));
  for (const { model } of candidates) runner.model(model);
  const labels = [
    ...candidates.map(({ model, label = model }: Candidate) => label),
    ...matrices.map(({ label }) => label),
  ];
  const repeated = labels.find((label, index) => labels.indexOf(label) < index);
  if (repeated)
    throw new SpotkickError(
      "usage",
      `Two models in the comparison are called ${repeated}. Name each model only once.`,
    );
  if (only === "looic" && (settings.test || settings.from !== undefined)) {
    throw new SpotkickError(
      "usage",
      "A first season to forecast or a test file is used only for the log loss, and you asked for the LOOIC alone. Leave it out, or ask for the log loss too.",
    );
  }
  if (leaveOut === "kick") kicksOf(data, "Leaving out one kick at a time");
  const knownBefore = (settings.knownBefore ?? []).map((typed) => findColumn(data, typed));

  const plan = only === "looic" ? undefined : planTest(data, settings);
  const outside = matrices.map((matrix) => assessMatrix(matrix, data, leaveOut));
  const requests = candidates.map((candidate) => ({
    candidate,
    data,
    plan,
    unit: only === "log-loss" ? undefined : leaveOut,
    knownBefore,
  }));
  const heavy = (data.kicks?.taker ?? data.takers.id).length >= HEAVY_ROWS;
  const risky = candidates.some(({ model }) => runner.isOutside(model));
  // Simple models are listed first. Starting from the end avoids waiting for one slow model at the
  // finish.
  const inTurn = <Item>(items: Item[]) => (heavy ? items.toReversed() : items);
  const job = { label: "Comparing models", heavy, risky, rescue: failure };
  const assessments = [...inTurn(await runner.map(assess, inTurn(requests), job)), ...outside];

  const baseline =
    settings.baseline ??
    labels[candidates.findIndex(({ model }) => runner.model(model).model.baseline)];
  const forward = plan?.forward ?? false;
  const orderedBy = forward || only === "log-loss" ? "log-loss" : "looic";
  const tested = assessments.find(({ forecast }) => forecast)?.forecast;
  const arranged = arrange(assessments, orderedBy, forward);
  return {
    ...judge(assessments, orderedBy, forward),
    orderedBy,
    baseline: baseline ?? null,
    test:
      plan && tested
        ? {
            kind: plan.kind,
            forward,
            description: plan.description,
            kicks: totalOf(tested.logLoss).units,
          }
        : null,
    leaveOut,
    suspectColumns: [...new Set(arranged.flatMap(({ hindsight }) => hindsight?.columns ?? []))],
    models: rowsOf(arranged, forward, baseline),
    pointwise: arranged.flatMap(({ label, loo }) =>
      loo ? { model: label, elpd: loo.pointwise.values, paretoK: loo.paretoK } : [],
    ),
  };
}
