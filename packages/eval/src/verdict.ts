import { listed, OUTSIDE_KNOWLEDGE } from "@spotkick/core";
import { groups } from "d3-array";
import type { Assessment } from "./assess.ts";
import { type PointwiseScore, pairedDifference, totalOf } from "./pointwise.ts";

export type Criterion = "looic" | "log-loss";

/** Below this gap in total log score, the standard error itself is unreliable (Sivula et al. 2020). */
const SMALL_GAP = 4;

const MAX_NAMED = 4;

/**
 * Whether a model has a leak, or could not be checked for one. The leaderboard marks such models.
 */
export const isMarked = ({ leaks }: Assessment) => !leaks || leaks.uses.length > 0;

/** Returns why not even a forward test can judge this model, or undefined if one can. */
function whyUntestable({ leaks, leakingColumns, hindsight }: Assessment): string | undefined {
  if (leakingColumns?.length)
    return `the values of ${listed(leakingColumns)} already count the kicks that are to be forecast`;
  if (hindsight) {
    const { columns, gain } = hindsight;
    return `${listed(columns)} may have been filled in after the kick, since the gain in log loss (${gain.toFixed(3)} a kick) is more than skill could explain`;
  }
  return leaks?.uses.includes(OUTSIDE_KNOWLEDGE)
    ? "it may know the outcomes in advance"
    : undefined;
}

export const mayKnowTheFuture = (assessment: Assessment) => whyUntestable(assessment) !== undefined;

export function scoreOf(assessment: Assessment, criterion: Criterion): PointwiseScore | undefined {
  return criterion === "looic" ? assessment.loo?.pointwise : assessment.forecast?.logLoss;
}

/** The assessments that have this score, best first. */
export function rankBy(assessments: readonly Assessment[], criterion: Criterion): Assessment[] {
  const sign = criterion === "looic" ? -1 : 1;
  return assessments
    .filter((assessment) => scoreOf(assessment, criterion))
    .map((assessment) => ({
      assessment,
      loss: sign * totalOf(scoreOf(assessment, criterion)!).estimate,
    }))
    .sort((a, b) => a.loss - b.loss)
    .map(({ assessment }) => assessment);
}

function gap(a: Assessment, b: Assessment, criterion: Criterion) {
  const { estimate, se } = pairedDifference(scoreOf(a, criterion)!, scoreOf(b, criterion)!);
  return { size: Math.abs(estimate), twoErrors: se !== null && Math.abs(estimate) > 2 * se };
}

export interface Verdict {
  recommended: string | null;
  /** The models that cannot be told apart from the recommended one. */
  tied: string[];
  /** The finding in plain sentences. */
  verdict: string;
}

/**
 * Recommends the best model without a leak, unless a model with one wins a forward test by two
 * standard errors. If the best model has not converged, a converged model that ties with it is
 * preferred.
 */
export function judge(
  assessments: readonly Assessment[],
  criterion: Criterion,
  forward: boolean,
): Verdict {
  const ranked = rankBy(assessments, criterion).filter((entry) => !mayKnowTheFuture(entry));
  const measure = forward
    ? "in the forward test"
    : criterion === "looic"
      ? "by LOOIC"
      : "by log loss";
  const untestable = groups(assessments.filter(mayKnowTheFuture), whyUntestable).map(
    ([reason, some]) => `No test can judge ${listed(some.map(({ label }) => label))}: ${reason}.`,
  );
  const honest = ranked.find((assessment) => !isMarked(assessment));
  if (!honest) {
    const cause =
      rankBy(assessments, criterion).length === 0
        ? `none could be scored ${measure}`
        : "every model that was scored either sees the outcomes or could not be checked for that";
    return {
      recommended: null,
      tied: [],
      verdict: [`No model is recommended: ${cause}.`, ...untestable].join(" "),
    };
  }

  const leader = ranked[0]!;
  const best = forward && gap(leader, honest, criterion).twoErrors ? leader : honest;
  const isTied = (a: Assessment, b: Assessment) => {
    const { size, twoErrors } = gap(a, b, criterion);
    return !twoErrors || size < SMALL_GAP;
  };
  const isSubstitute = (other: Assessment) =>
    !other.unconverged && !isMarked(other) && isTied(other, best);
  const winner = (best.unconverged && ranked.find(isSubstitute)) || best;
  const rivals = ranked.filter((other) => other !== winner && (forward || !isMarked(other)));
  const tied = rivals.filter((other) => isTied(other, winner)).map(({ label }) => label);

  const sentences = [`Recommended: ${winner.label}.`];
  if (tied.length > 0)
    sentences.push(`It cannot be told apart from ${listed(tied, MAX_NAMED)} ${measure}.`);
  else if (rivals.length > 0)
    sentences.push(`It leads ${measure} by more than two standard errors.`);
  if (best.unconverged) {
    sentences.push(
      winner === best
        ? "Its chains disagree, so its score may be wrong, and no converged model scores nearly as well. Fit it with more draws before you rely on it."
        : `${best.label} scores a little better, but its chains disagree, so its score may be wrong.`,
    );
  }
  if (leader !== best) {
    const scores = isTied(leader, best) ? "scores about as well" : "scores better";
    const reason = leader.leaks
      ? "uses the outcomes that it is scored on, and has not won a forward test by two standard errors"
      : "could not be checked for leaks";
    sentences.push(`${leader.label} ${scores}, but it ${reason}.`);
  }
  return { recommended: winner.label, tied, verdict: [...sentences, ...untestable].join(" ") };
}
