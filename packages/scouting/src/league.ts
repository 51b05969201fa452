// Learns the league's habits from all the kicks, and gives any one player's posterior under them.
import { createRandom, type Dataset, memoize } from "@spotkick/core";
import { mean, sortedQuantile, sum } from "@spotkick/core/math";
import { centreFactor, diveAdvice, shotAdvice } from "./advice.ts";
import { learnDuels, USUAL_DIVES, USUAL_SHOTS } from "./duels.ts";
import { keeperHypotheses, takerHypotheses } from "./hypotheses.ts";
import { type Counting, type Population, samplePopulation } from "./population.ts";
import { describeShares, type Hypothesis, sharesOf } from "./shares.ts";
import { HEIGHTS, SIDES, type Three, three } from "./sides.ts";
import type { Tally } from "./tally.ts";

/** Low, mid and high in the bundled Wyscout kicks. */
const USUAL_HEIGHTS: Three = [0.58, 0.28, 0.14];

export const leagueShares = (populations: readonly Population[]) =>
  three((k) => mean(populations.map(({ league }) => league[k]!)));

/** The median and interval of the prior's weight, in kicks. */
export function describeWeight(populations: readonly Population[], level: number) {
  const sorted = Float64Array.from(populations, ({ weight }) => weight).sort();
  const at = (p: number) => sortedQuantile(sorted, p);
  return { median: at(0.5), lower: at((1 - level) / 2), upper: at((1 + level) / 2) };
}

export function learnShots({ takers }: Tally, seed: number): Population[] {
  const records = takers.map(({ sides, foot }) => takerHypotheses(sides, foot));
  return samplePopulation(records, USUAL_SHOTS, createRandom(seed, "scouting", "shots"));
}

export function learnLeague(data: Dataset, tally: Tally, seed: number, level: number) {
  const stream = (name: string) => createRandom(seed, "scouting", name);
  const learn = (name: string, records: Counting[][], usual: Three) =>
    samplePopulation(records, usual, stream(name));
  const shots = learnShots(tally, seed);
  const heights = learn(
    "heights",
    tally.takers.map(({ heights }) => [{ chance: 1, counts: heights }]),
    USUAL_HEIGHTS,
  );
  const dives = learn(
    "dives",
    tally.keepers.map(({ dives }) => keeperHypotheses(dives, "right")),
    USUAL_DIVES,
  );
  const duels = learnDuels(data, tally, stream("duels"));
  const centre = centreFactor(leagueShares(shots), duels);

  return {
    shots,
    heights,
    dives,
    duels,

    taker: memoize((hypotheses: Hypothesis[]) => {
      const shares = sharesOf(hypotheses, shots, stream("taker"));
      const { counts, own = counts } = hypotheses[0]!;
      return {
        shares: describeShares(SIDES, shares, level),
        advice: diveAdvice(shares, { duels, centre, level, hasKicks: sum(own) > 0 }),
      };
    }),

    height: memoize((counts: Three, own: Three) =>
      describeShares(
        HEIGHTS,
        sharesOf([{ chance: 1, counts, own }], heights, stream("height")),
        level,
      ),
    ),

    keeper: memoize((hypotheses: Hypothesis[]) => {
      const shares = sharesOf(hypotheses, dives, stream("keeper"));
      // A keeper with no known dives is assumed to play the equilibrium, so no side is better to
      // shoot at.
      const isKnown = hypotheses.some(({ counts, own = counts }) => sum(own) > 0);
      const advice = shotAdvice(shares, duels, level);
      const noAdvice = { call: "either", gain: { mean: 0, lower: 0, upper: 0 } } as const;
      return {
        shares: describeShares(SIDES, shares, level),
        advice: isKnown ? advice : { ...advice, ...noAdvice },
      };
    }),
  };
}

export type League = ReturnType<typeof learnLeague>;
