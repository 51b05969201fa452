import type { Matchup, Posterior, Summary } from "../contract/model.ts";
import { SpotkickError } from "../errors.ts";
import { createRandom, type StreamKey } from "../math/random.ts";
import { summarizeSample } from "../math/sample.ts";
import { type CallModel, checkChances } from "./answers.ts";
import type { Answers, CheckedPosterior, Fit } from "./fit.ts";

const MATCHUPS_AT_ONCE = 1000;

type EachDraw = CheckedPosterior["eachDraw"];

function drawsOf(posterior: Posterior, stream: StreamKey, matchups: readonly Matchup[]): EachDraw {
  return (count, visit) => {
    const random = createRandom(...stream, "posterior");
    for (let draw = 0; draw < count; draw++)
      visit(checkChances(posterior.draw(random), matchups.length), draw);
  };
}

function columnsOf(eachDraw: EachDraw, matchups: readonly Matchup[], count: number) {
  const columns = matchups.map(() => new Float64Array(count));
  eachDraw(count, (chances, draw) => {
    for (let i = 0; i < columns.length; i++) columns[i]![draw] = chances[i]!;
  });
  return columns;
}

/**
 * Summarises a posterior that has no exact summaries, from 4,000 draws or fewer if there are very
 * many matchups. `work` is the number of chances that the model computes for one draw.
 */
export function summarizeByDraws(
  answers: Answers,
  stream: StreamKey,
  matchups: readonly Matchup[],
  level: number,
  work = matchups.length,
): Summary[] {
  const count = Math.round(Math.min(Math.max(4e7 / work, 400), 4000));
  // The prediction is the mean without Monte Carlo error, so that equal records still tie.
  const means = answers.predict(matchups);
  const summaries: Summary[] = [];
  for (let from = 0; from < matchups.length; from += MATCHUPS_AT_ONCE) {
    const some = matchups.slice(from, from + MATCHUPS_AT_ONCE);
    for (const sample of columnsOf(drawsOf(answers.posterior(some), stream, some), some, count))
      summaries.push({ ...summarizeSample(sample, level), mean: means[summaries.length]! });
  }
  return summaries;
}

export function checkedPosterior(
  matchups: readonly Matchup[],
  fit: Fit,
  answers: Answers,
  call: CallModel,
): CheckedPosterior {
  const { stream } = fit.record;
  const posterior = call("posterior", () => answers.posterior(matchups));
  const eachDraw: EachDraw = (count, visit) =>
    call("posterior", () => drawsOf(posterior, stream, matchups)(count, visit));

  return {
    eachDraw,
    draws: (count) => columnsOf(eachDraw, matchups, count),

    summarize(level = 0.95, only) {
      if (!(level > 0 && level < 1))
        throw new SpotkickError(
          "usage",
          `The level of an interval must be between 0 and 1, such as 0.95, not ${level}.`,
        );
      // An exact summary does not depend on the other matchups, so compute only those that are
      // wanted.
      if (only && only.length < matchups.length && posterior.summarize) {
        return fit.summarize(
          only.map((index) => matchups[index]!),
          level,
        );
      }
      const all = call("posterior", () => {
        const summaries =
          posterior.summarize?.(level) ?? summarizeByDraws(answers, stream, matchups, level);
        for (const key of ["mean", "lower", "upper"] as const) {
          checkChances(
            summaries.map((summary) => summary[key]),
            matchups.length,
          );
        }
        return summaries;
      });
      return only ? only.map((index) => all[index]!) : all;
    },
  };
}
