import type { Matchup, Posterior } from "../contract/model.ts";
import type { Random } from "../math/random.ts";
import { drawBeta } from "../math/variates.ts";
import { groupCovariates, type Records } from "./collapse.ts";
import { lineUp, type Profiles } from "./profiles.ts";
import { posteriorMean, type Stratum, summarizeRecord } from "./strata.ts";

/** The fitted beta distribution that takers' rates are drawn from, with its uncertainty. */
export interface BetaPopulation {
  /** The hyperparameters' posterior for a taker with these covariates. */
  strata(covariates: readonly number[]): readonly Stratum[];
  /** One draw of the hyperparameters: φ = 1 / ν, and μ as a function of the covariates. */
  draw(random: Random): { dispersion: number; mean(covariates: readonly number[]): number };
}

function mapRecords<T>(
  records: Records,
  population: BetaPopulation,
  answer: (strata: readonly Stratum[], scored: number, taken: number) => T,
): T[] {
  const answers: T[] = [];
  for (let group = 0; group + 1 < records.starts.length; group++) {
    const strata = population.strata(groupCovariates(records, group));
    for (let record = records.starts[group]!; record < records.starts[group + 1]!; record++) {
      answers.push(answer(strata, records.scored[record]!, records.taken[record]!));
    }
  }
  return answers;
}

/** `predict` for any model in which a taker's rate has a beta prior. */
export function conjugatePredict(
  profiles: Profiles,
  population: BetaPopulation,
  matchups: readonly Matchup[],
): number[] {
  const { takerOf, records } = lineUp(profiles, matchups);
  const means = mapRecords(records, population, posteriorMean);
  return matchups.map((_, index) => means[records.recordOf[takerOf[index]!]!]!);
}

/** `posterior` for any model in which a taker's rate has a beta prior. Equal records tie exactly. */
export function conjugatePosterior(
  profiles: Profiles,
  population: BetaPopulation,
  matchups: readonly Matchup[],
): Posterior {
  const { takerOf, records } = lineUp(profiles, matchups);
  const { recordOf, groupOf, scored, taken } = records;
  const groups = Array.from({ length: records.starts.length - 1 }, (_, group) =>
    groupCovariates(records, group),
  );
  const rates = new Float64Array(recordOf.length);

  return {
    summarize(level) {
      const summaries = mapRecords(records, population, (strata, goals, kicks) =>
        summarizeRecord(strata, goals, kicks, level),
      );
      return matchups.map((_, index) => summaries[recordOf[takerOf[index]!]!]!);
    },

    draw(random) {
      const { dispersion, mean } = population.draw(random);
      const means = groups.map((covariates) => mean(covariates));
      for (let taker = 0; taker < rates.length; taker++) {
        const record = recordOf[taker]!;
        const prior = means[groupOf[record]!]!;
        const alpha = prior / dispersion + scored[record]!;
        const beta = (1 - prior) / dispersion + taken[record]! - scored[record]!;
        rates[taker] = dispersion < 1e-100 ? prior : drawBeta(random, alpha, beta);
      }
      return matchups.map((_, index) => rates[takerOf[index]!]!);
    },
  };
}
