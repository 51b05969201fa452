import { MATCHUP_PARTS } from "../contract/matchups.ts";
import type { Matchup } from "../contract/model.ts";
import type { Dataset } from "../data/dataset.ts";
import { dataHash } from "../data/hash.ts";
import { mean, variance } from "../math/sample.ts";
import type { Fit } from "../runner/fit.ts";
import { probeLeaks } from "../runner/leak-probe.ts";
import type { Runner } from "../runner/runner.ts";
import { loadFit, saveFit } from "../runner/saved-fit.ts";
import { respondsTo } from "../runner/sees.ts";
import { shuffled } from "./league.ts";

/** What each check is given: the model's fit to the simulated league, and a way to fit it again. */
export interface Trial {
  runner: Runner;
  data: Dataset;
  /** The hash of the data before the model saw it. */
  hash: string;
  fit: Fit;
  refit(data: Dataset, stream?: string): Promise<Fit>;
}

/** Returns a sentence that says what is wrong, or a falsy value if the check passes. */
type Check = (trial: Trial) => string | false | undefined | Promise<string | false | undefined>;

const DRAWS = 2000;

const everyone = ({ takers }: Dataset): Matchup[] =>
  takers.id.map((taker) => ({ taker, keeper: "Keeper 1" }));

/**
 * Finds two takers with the same record. If a model's draws for them differ, it allows takers to
 * differ.
 */
function twins({ takers: { id, taken, scored, missed } }: Dataset): Matchup[] {
  const records = id.map((_, row) => `${taken[row]} ${scored[row]} ${missed?.[row]}`);
  const second = records.findIndex((record, row) => records.indexOf(record) < row);
  return [records.indexOf(records[second]!), second].map((row) => ({ taker: id[row] }));
}

const answersOf = (fit: Fit, matchups: Matchup[]) => [
  ...fit.predict(matchups),
  ...fit.draws(matchups, 3).flatMap((column) => [...column]),
];

const gap = (a: ArrayLike<number>, b: ArrayLike<number>) =>
  Math.max(...Array.from(a, (value, i) => Math.abs(value - b[i]!)));

export const CHECKS: Record<string, Check> = {
  "probabilities are valid"({ fit, data }) {
    const matchups = everyone(data);
    if (fit.summarize(matchups).some(({ lower, upper }) => !(lower < upper)))
      return "An interval has no width. The draws of posterior must vary, to show how uncertain each chance is.";
    const predicted = fit.predict(matchups);
    const strays = fit
      .draws(matchups, DRAWS)
      .some(
        (draws, i) =>
          Math.abs(mean(draws) - predicted[i]!) > 0.005 + 6 * Math.sqrt(variance(draws) / DRAWS),
      );
    return (
      strays &&
      "predict must give the mean of posterior's draws, but for some takers the two differ."
    );
  },

  async "same seed, same result"({ fit, refit, data }) {
    const matchups = everyone(data);
    return (
      gap(answersOf(fit, matchups), answersOf(await refit(data), matchups)) > 0 &&
      "Two fits with the same seed gave different answers. Take every random number from the random function that is passed in, and none from Math.random."
    );
  },

  async "row order does not matter"({ fit, refit, data }) {
    const matchups = everyone(data);
    const predicted = fit.predict(matchups);
    // A sampler may differ by as much as it does from one seed to the next.
    const noise = gap(predicted, (await refit(data, "another")).predict(matchups));
    const moved = gap(predicted, (await refit(shuffled(data))).predict(matchups));
    return (
      moved > 1e-6 + 4 * noise &&
      `Shuffling the rows of the data moves a prediction by ${moved.toPrecision(2)}. Look players up by id, and not by their row.`
    );
  },

  "a saved fit loads"({ fit, runner, data }) {
    const matchups = everyone(data);
    const loaded = loadFit(saveFit(fit), runner);
    return (
      gap(answersOf(fit, matchups), answersOf(loaded, matchups)) > 0 &&
      "The fit gives different answers after it is saved and loaded. Keep all that the model needs in its state."
    );
  },

  "unseen players work"({ fit, data }) {
    const newcomers = ["constructor", "Newcomer"].map((taker) => ({ taker, keeper: "New keeper" }));
    fit.predict([...newcomers, {}]);
    const [first, second, again, known, other] = fit.draws(
      [...newcomers, newcomers[0]!, ...twins(data)],
      DRAWS,
    );
    if (gap(first!, again!) > 0)
      return "Within one draw of posterior, two matchups with the same players got different chances. Draw each player's ability once, and reuse it.";
    if (gap(first!, second!) === 0 && gap(known!, other!) > 0)
      return "Two newcomers (takers who are not in the data) got the same chance in every draw. Give each newcomer's id separate draws.";
    const better = mean(first!.map((chance, draw) => (1 + Math.sign(chance - second![draw]!)) / 2));
    return (
      Math.abs(better - 0.5) > 0.06 &&
      `One newcomer is better than another with probability ${better}. That should be 0.5, since the data has no kicks by either.`
    );
  },

  "it sees what it says"({ fit }) {
    const { sees } = fit.model;
    if (!sees) return undefined;
    const seen = MATCHUP_PARTS.filter((part) => respondsTo(fit, part));
    return (
      (!Array.isArray(sees) || sees.toSorted().join() !== seen.toSorted().join()) &&
      `The model's sees does not match what it does: its predictions change with ${seen.join(", ") || "none of keeper, shootout and competition"}. Set sees to ${JSON.stringify(seen)}, or leave it out.`
    );
  },

  async "no undeclared leak"({ runner, fit, data }) {
    const { model, options } = fit.record;
    const hidden = (await probeLeaks(runner, model, data, options)).filter(
      (use) => !fit.outcomeCovariates.includes(use),
    );
    return (
      hidden.length > 0 &&
      `When the model predicts a taker who was left out of the fit, it uses ${hidden.join(", ")}, which gives away how that taker's kicks went. Stop using it, or list the column in outcomeCovariates.`
    );
  },

  "the data is left as it was": ({ data, hash }) =>
    dataHash(data) !== hash &&
    "The model changed the data set that it was given. Copy an array before you change it.",
};
