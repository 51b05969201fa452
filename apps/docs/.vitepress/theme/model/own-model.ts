import type { ModelChoice } from "../jobs/models.ts";
import { plain } from "../work/jobs.ts";
import { kept } from "../work/kept.ts";

export const OWN_MODEL = "own";

export const EXAMPLES = {
  kicks: {
    formula: "goal ~ (1|taker) + (1|keeper)",
    equations: `# Takers with heavy tails
goal ~ bernoulli(logistic(intercept + t[taker]))
t ~ student_t(4, 0, sd_taker)
intercept ~ normal(0, 1.5)
sd_taker ~ half_normal(0.5)`,
  },
  totals: {
    formula: "scored ~ (1|taker)",
    equations: `# Takers with heavy tails
scored ~ binomial(taken, logistic(intercept + t[taker]))
t ~ student_t(4, 0, sd_taker)
intercept ~ normal(0, 1.5)
sd_taker ~ half_normal(0.5)`,
  },
};

export const ownModel = kept<{
  kind: "formula" | "equations";
  /** What the user has typed over the examples. */
  texts: { formula?: string; equations?: string };
  rivals?: string[];
  /** The last model that was fitted, which the other pages offer. */
  tried?: ModelChoice;
}>("model", { kind: "equations", texts: {} });

/** What a list of models has chosen, for a job. */
export const modelChoice = (chosen: string): ModelChoice =>
  chosen === OWN_MODEL ? plain(ownModel.value.tried ?? "") : chosen;
