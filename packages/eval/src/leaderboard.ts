import { type Dataset, type Runner, SpotkickError } from "@spotkick/core";
import { type Assessment, assess, type Candidate, failure } from "./assess.ts";
import { planTest, type TestPlan, type TestSettings } from "./forecast/plan.ts";
import { assessMatrix, type OutsideMatrix } from "./loo/outside.ts";
import { totalOf } from "./pointwise.ts";
import { type LeaderboardRow, rowsOf } from "./rows.ts";
import { type Criterion, isMarked, judge, rankBy, type Verdict } from "./verdict.ts";

export interface CompareSettings extends TestSettings {
  /** The default is `usualModels`. */
  models?: readonly (string | Candidate)[];
  /** The row that the others are measured against. The default is a model that says it is the baseline. */
  baseline?: string;
  /** Compute one criterion and not both. */
  only?: Criterion;
  /** Models that were fitted elsewhere. */
  matrices?: readonly OutsideMatrix[];
}

export interface Leaderboard extends Verdict {
  orderedBy: Criterion;
  baseline: string | null;
  /** How the log loss was found, if it was. */
  test: { kind: TestPlan["kind"]; forward: boolean; description: string; kicks: number } | null;
  models: LeaderboardRow[];
}

/** From this many kicks or takers on, the job is sure to be long enough for workers. */
const HEAVY_ROWS = 10_000;

/** By the criterion; then any without that score; then, unless the test is forward, the marked; then failures. */
function arrange(
  assessments: readonly Assessment[],
  criterion: Criterion,
  forward: boolean,
): Assessment[] {
  const ranked = rankBy(assessments, criterion);
  const tier = (assessment: Assessment) =>
    assessment.error !== undefined
      ? 2
      : Number(Boolean(forward ? assessment.hindsight : isMarked(assessment)));
  return [...ranked, ...assessments.filter((assessment) => !ranked.includes(assessment))].sort(
    (a, b) => tier(a) - tier(b),
  );
}

/** The models that compete unless others are named. */
export const usualModels = ({ models }: Runner) =>
  models.filter(({ model }) => !model.onRequest).map(({ model }) => model.id);

/** Ranks models by LOOIC and by log loss. One that fails gets a row that says why. */
export async function compareModels(
  runner: Runner,
  data: Dataset,
  settings: CompareSettings = {},
): Promise<Leaderboard> {
  const { only, matrices = [], models = usualModels(runner) } = settings;
  const candidates = models.map((entry) => (typeof entry === "string" ? { model: entry } : entry));
  for (const { model } of candidates) runner.model(model);
  const labels = [
    ...candidates.map(({ model, label = model }: Candidate) => label),
    ...matrices.map(({ label }) => label),
  ];
  const repeated = labels.find((label, index) => labels.indexOf(label) < index);
  if (repeated)
    throw new SpotkickError("usage", `Two rows would be called ${repeated}. Give each once.`);
  if (only === "looic" && (settings.test || settings.from !== undefined)) {
    throw new SpotkickError(
      "usage",
      "--from and --test are for the log loss, which --only looic leaves out.",
    );
  }

  const plan = only === "looic" ? undefined : planTest(data, settings);
  const outside = matrices.map((matrix) => assessMatrix(matrix, data));
  const requests = candidates.map((candidate) => ({
    candidate,
    data,
    plan,
    loo: only !== "log-loss",
  }));
  const heavy = (data.kicks?.taker ?? data.takers.id).length >= HEAVY_ROWS;
  const risky = candidates.some(({ model }) => runner.isOutside(model));
  const assessments = [
    ...(await runner.map(assess, requests, {
      label: "Comparing models",
      heavy,
      risky,
      rescue: failure,
    })),
    ...outside,
  ];

  const baseline =
    settings.baseline ??
    labels[candidates.findIndex(({ model }) => runner.model(model).model.baseline)];
  const forward = plan?.forward ?? false;
  const orderedBy = forward || only === "log-loss" ? "log-loss" : "looic";
  const tested = assessments.find(({ forecast }) => forecast)?.forecast;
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
    models: rowsOf(arrange(assessments, orderedBy, forward), forward, baseline),
  };
}
