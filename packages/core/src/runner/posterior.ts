import type { Matchup, Summary } from "../contract/model.ts";
import { SpotkickError } from "../errors.ts";
import { createRandom } from "../math/random.ts";
import { summarizeSample } from "../math/sample.ts";
import { type CallModel, checkChances } from "./answers.ts";
import type { CheckedPosterior, Fit } from "./fit.ts";

const MATCHUPS_AT_ONCE = 1000;

/** For a model with no summaries of its own: from 4,000 draws, and from fewer in a very large field. */
function summarizeByDraws(fit: Fit, matchups: readonly Matchup[], level: number): Summary[] {
  const draws = Math.round(Math.min(Math.max(4e7 / matchups.length, 400), 4000));
  // The prediction is the mean without Monte Carlo error, so that equal records still tie.
  const means = fit.predict(matchups);
  const summaries: Summary[] = [];
  for (let from = 0; from < matchups.length; from += MATCHUPS_AT_ONCE) {
    for (const sample of fit.draws(matchups.slice(from, from + MATCHUPS_AT_ONCE), draws)) {
      summaries.push({ ...summarizeSample(sample, level), mean: means[summaries.length]! });
    }
  }
  return summaries;
}

export function checkedPosterior(
  matchups: readonly Matchup[],
  fit: Fit,
  call: CallModel,
): CheckedPosterior {
  const { state, stream } = fit.record;
  const posterior = call("posterior", () => fit.model.posterior(state, matchups));

  const eachDraw: CheckedPosterior["eachDraw"] = (count, visit) =>
    call("posterior", () => {
      const random = createRandom(...stream, "posterior");
      for (let draw = 0; draw < count; draw++)
        visit(checkChances(posterior.draw(random), matchups.length), draw);
    });

  return {
    eachDraw,

    draws(count) {
      const columns = matchups.map(() => new Float64Array(count));
      eachDraw(count, (chances, draw) => {
        for (let i = 0; i < columns.length; i++) columns[i]![draw] = chances[i]!;
      });
      return columns;
    },

    summarize(level = 0.95, only) {
      if (!(level > 0 && level < 1))
        throw new SpotkickError("usage", `The level must be between 0 and 1, not ${level}.`);
      // Exact summaries are the same in any company, so a few can be had for the price of a few.
      if (only && only.length < matchups.length && posterior.summarize) {
        return fit.summarize(
          only.map((index) => matchups[index]!),
          level,
        );
      }
      const exact = call("posterior", () => {
        const summaries = posterior.summarize?.(level);
        if (!summaries) return undefined;
        checkChances(
          summaries.map(({ mean }) => mean),
          matchups.length,
        );
        checkChances(
          summaries.map(({ lower }) => lower),
          matchups.length,
        );
        checkChances(
          summaries.map(({ upper }) => upper),
          matchups.length,
        );
        return summaries;
      });
      const all = exact ?? summarizeByDraws(fit, matchups, level);
      return only ? only.map((index) => all[index]!) : all;
    },
  };
}
