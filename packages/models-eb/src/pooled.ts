import { type Model, Outcome, profilesOf } from "@spotkick/core";
import { betaBinomialLogPmf, sum } from "@spotkick/core/math";
import { commonPrior, commonRate } from "./common-rate.ts";
import { type PlugInPrior, plugInMethods } from "./plug-in.ts";

export const pooled: Model<PlugInPrior> = {
  id: "pooled",
  baseline: true,
  description: "One rate for everyone: the baseline that any model has to beat",
  ...plugInMethods,

  fit({ takers }) {
    const kicks = sum(takers.taken);
    return commonPrior(profilesOf(takers), commonRate(sum(takers.scored), kicks), 0, kicks);
  },

  leaveOneOut(_, { takers: { taken, scored } }) {
    const kicks = sum(taken);
    const goals = sum(scored);
    const elpd = taken.map((n, row) => {
      const y = scored[row]!;
      return betaBinomialLogPmf(y, n, commonRate(goals - y, kicks - n), 0);
    });
    return { elpd, method: "exact" };
  },

  leaveKickOut(_, { takers, kicks }) {
    const [others, goals] = [sum(takers.taken) - 1, sum(takers.scored)];
    const elpd = Float64Array.from(kicks!.outcome, (outcome) =>
      Math.log(
        outcome === Outcome.goal ? commonRate(goals - 1, others) : 1 - commonRate(goals, others),
      ),
    );
    return { elpd, method: "exact" };
  },
};
