// Adds training to any model, by moving and narrowing each trained player's posterior on the logit scale.

import type { Matchup, Summary } from "../contract/model.ts";
import type { Totals } from "../data/dataset.ts";
import type { Training } from "../data/training.ts";
import { covariance, variance } from "../math/sample.ts";
import { logistic, logit } from "../math/special.ts";
import { updateByTraining } from "../math/training-update.ts";
import type { Answers, Fit } from "./fit.ts";

type Role = "taker" | "keeper";

interface Move {
  shift: number;
  /** The factor on the sd of the player's posterior. */
  narrowing: number;
}

const DRAWS = 2000;

const logitOf = (chance: number) => logit(Math.min(Math.max(chance, 1e-9), 1 - 1e-9));
/** The variance of a chance's logit, by the delta method, which gives equal records equal variances. */
const logitVariance = ({ mean, sd }: Summary) => (sd / (mean * (1 - mean)) || 0) ** 2;

function movesOf(
  fit: Fit,
  role: Role,
  totals: Totals | undefined,
  { weight, squad = [] }: Training,
): Map<string, Move> {
  if (!totals?.id.length || weight === 0) return new Map();
  // Two newcomers' draws are correlated only through the uncertainty that all players share.
  // Training does not reduce that part.
  const strangers = ["stranger: 1", "stranger: 2"].map((id): Matchup => ({ [role]: id }));
  const [a, b] = fit.draws(strangers, DRAWS).map((draws) => draws.map(logitOf));
  const correlation = Math.max(0, covariance(a!, b!) / Math.sqrt(variance(a!) * variance(b!)) || 0);
  const [stranger, ...summaries] = fit.summarize([
    strangers[0]!,
    ...totals.id.map((id) => ({ [role]: id })),
  ]);
  const shared = correlation * logitVariance(stranger!);

  const inSquad = totals.id.map((id) => squad.includes(id));
  const before = summaries.map((summary, row) => ({
    logit: logitOf(summary.mean),
    variance: Math.max(0, logitVariance(summary) - shared),
    taken: weight * totals.taken[row]!,
    scored: weight * totals.scored[row]!,
    setsLevel: inSquad[row]! || !inSquad.includes(true),
  }));
  return new Map(
    updateByTraining(before).map(({ shift, variance }, row) => {
      const learned = (before[row]!.variance - variance) / logitVariance(summaries[row]!) || 0;
      return [totals.id[row]!, { shift, narrowing: Math.sqrt(1 - learned) }];
    }),
  );
}

/** Wraps a fit's answers so that they allow for the training kicks. */
export function withTrainingKicks(fit: Fit, answers: Answers, training: Training): Answers {
  const { data } = training;
  const { record } = fit;
  const takers = movesOf(
    fit,
    "taker",
    record.data.takersAreKeepers ? data.keepers : data.takers,
    training,
  );
  const keepers = movesOf(fit, "keeper", fit.sees("keeper") ? data.keepers : undefined, training);

  function moveOf({ taker, keeper }: Matchup): Move | undefined {
    const [taking, keeping] = [takers.get(taker!), keepers.get(keeper!)];
    if (!taking || !keeping) return taking ?? keeping;
    // Each makes up about half of a matchup's variance.
    return {
      shift: taking.shift + keeping.shift,
      narrowing: Math.sqrt(taking.narrowing * keeping.narrowing),
    };
  }
  const moved = (chance: number, mean: number, move: Move | undefined) =>
    move
      ? logistic(logitOf(mean) + move.shift + move.narrowing * (logitOf(chance) - logitOf(mean)))
      : chance;

  return {
    predict: (matchups) =>
      fit.predict(matchups).map((mean, at) => moved(mean, mean, moveOf(matchups[at]!))),

    posterior(matchups) {
      const posterior = answers.posterior(matchups);
      const [means, moves] = [fit.predict(matchups), matchups.map(moveOf)];
      function movedSummary(summary: Summary, at: number): Summary {
        const move = moves[at];
        if (!move) return summary;
        const to = (chance: number) => moved(chance, means[at]!, move);
        const mean = to(means[at]!);
        const sd = move.narrowing * Math.sqrt(logitVariance(summary)) * mean * (1 - mean);
        return { ...summary, mean, sd, lower: to(summary.lower), upper: to(summary.upper) };
      }
      return {
        draw: (random) =>
          Float64Array.from(posterior.draw(random), (chance, at) =>
            moved(chance, means[at]!, moves[at]),
          ),
        summarize:
          posterior.summarize && ((level) => posterior.summarize!(level).map(movedSummary)),
      };
    },

    jointDraws(matchups) {
      const joint = answers.jointDraws(matchups);
      // Logged kicks give the likelihood of the fit, which never saw the training.
      const moves = matchups.map((matchup) => (matchup.logged ? undefined : moveOf(matchup)));
      const means = fit.predict(matchups);
      return (
        joint && {
          ...joint,
          chances: (draw, random) =>
            Float64Array.from(joint.chances(draw, random), (chance, at) =>
              moved(chance, means[at]!, moves[at]),
            ),
        }
      );
    },
  };
}
