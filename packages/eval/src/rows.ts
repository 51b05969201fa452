import type { Assessment } from "./assess.ts";
import type { CalibrationBin } from "./forecast/calibration.ts";
import { type Estimate, pairedDifference, totalOf } from "./pointwise.ts";
import { stackingWeights } from "./stacking.ts";
import { type Criterion, isMarked, mayKnowTheFuture, rankBy, scoreOf } from "./verdict.ts";

/** A model that could not be run, and why. */
export interface FailedRow {
  model: string;
  error: string;
}

/**
 * A model's scores. Whatever was not computed is null. Each difference is this model minus the
 * other.
 */
export interface ScoredRow {
  model: string;
  error?: undefined;
  /**
   * Whether the model uses the outcomes that it is scored on. Null if that could not be checked.
   */
  usesOutcome: boolean | null;
  outcomeUse: { uses: readonly string[]; declared: boolean } | null;

  /** The model's place by LOOIC among all the models, including those with leaks. */
  looRank: number | null;
  elpdLoo: number | null;
  elpdLooSe: number | null;
  looic: number | null;
  looMethod: string | null;
  /** The difference in ELPD from the best model that has no leak. */
  elpdVsBest: Estimate | null;
  /** The difference in ELPD from the baseline. */
  elpdVsPooled: Estimate | null;
  pLoo: number | null;
  maxParetoK: number | null;
  waic: number | null;
  /** The model's stacking weight among the models that have no leak. */
  stackingWeight: number | null;

  logLossRank: number | null;
  logLoss: number | null;
  logLossVsBest: Estimate | null;
  logLossVsPooled: Estimate | null;
  brier: number | null;
  calibration: CalibrationBin[] | null;
  notes: string[];
}

export type LeaderboardRow = ScoredRow | FailedRow;

/** Returns a function that gives a model's place and differences under one criterion. */
function standings(
  assessments: readonly Assessment[],
  criterion: Criterion,
  markedMayLead: boolean,
  baseline: string | undefined,
) {
  const ranked = rankBy(assessments, criterion);
  const best =
    ranked.find((assessment) =>
      markedMayLead ? !mayKnowTheFuture(assessment) : !isMarked(assessment),
    ) ?? ranked[0];
  const base = ranked.find(({ label }) => label === baseline);
  return (assessment: Assessment) => {
    const score = scoreOf(assessment, criterion);
    // ELPD is a sum over takers, and log loss a mean over kicks.
    const scaled = ({ estimate, se, units }: Estimate & { units: number }): Estimate => {
      const divisor = criterion === "looic" ? 1 : units;
      return { estimate: estimate / divisor, se: se === null ? null : se / divisor };
    };
    const against = (other?: Assessment) =>
      score && other ? scaled(pairedDifference(score, scoreOf(other, criterion)!)) : null;
    return {
      rank: score ? ranked.indexOf(assessment) + 1 : null,
      own: score && scaled(totalOf(score)),
      vsBest: against(best),
      vsBaseline: against(base),
    };
  };
}

export function rowsOf(
  assessments: readonly Assessment[],
  forward: boolean,
  baseline: string | undefined,
): LeaderboardRow[] {
  const byLoo = standings(assessments, "looic", false, baseline);
  const byForecast = standings(assessments, "log-loss", forward, baseline);
  const stacked = assessments.filter((assessment) => assessment.loo && !isMarked(assessment));
  const weights = stackingWeights(stacked.map(({ loo }) => loo!.pointwise));

  return assessments.map((assessment) => {
    const { label: model, error, loo, forecast, leaks, notes } = assessment;
    if (error !== undefined) return { model, error };
    const elpd = byLoo(assessment);
    const loss = byForecast(assessment);
    return {
      model,
      usesOutcome: leaks ? leaks.uses.length > 0 : null,
      outcomeUse: leaks?.uses.length ? leaks : null,
      looRank: elpd.rank,
      elpdLoo: elpd.own?.estimate ?? null,
      elpdLooSe: elpd.own?.se ?? null,
      looic: elpd.own ? -2 * elpd.own.estimate : null,
      looMethod: loo?.pointwise.method ?? null,
      elpdVsBest: elpd.vsBest,
      elpdVsPooled: elpd.vsBaseline,
      pLoo: loo?.pLoo ?? null,
      maxParetoK: loo?.maxParetoK ?? null,
      waic: loo?.waic ?? null,
      stackingWeight: weights[stacked.indexOf(assessment)] ?? null,
      logLossRank: loss.rank,
      logLoss: loss.own?.estimate ?? null,
      logLossVsBest: loss.vsBest,
      logLossVsPooled: loss.vsBaseline,
      brier: forecast?.brier ?? null,
      calibration: forecast?.calibration ?? null,
      notes,
    };
  });
}
