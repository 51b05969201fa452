import type { Summary } from "../contract/model.ts";
import { countBelow } from "../math/order.ts";
import type { CheckedPosterior } from "../runner/fit.ts";

interface Field {
  posterior: CheckedPosterior;
  /** Each player's rank by posterior mean. */
  ranks: Int32Array;
  /** 1 where a higher chance is better, -1 where a lower one is. */
  sign: number;
  level: number;
}

type RangeOf = (player: number, summary: Summary) => { best: number; worst: number };

const SMALL_FIELD = 200;
const SMALL_FIELD_DRAWS = 1000;
const LARGE_FIELD_CHANCES = 20_000;

/** Ranks every joint draw. Players who tie pool their draws, and so get one range. */
function byDraws({ posterior, ranks, sign, level }: Field): RangeOf {
  const size = ranks.length;
  const tallies = Array.from(ranks, () => ({
    best: new Float64Array(size),
    worst: new Float64Array(size),
  }));
  const tallyOf = Array.from(ranks, (rank) => tallies[rank - 1]!);
  const sorted = new Float64Array(size);
  posterior.eachDraw(SMALL_FIELD_DRAWS, (chances) => {
    for (let player = 0; player < size; player++) sorted[player] = -sign * chances[player]!;
    sorted.sort();
    for (let player = 0; player < size; player++) {
      const own = -sign * chances[player]!;
      const ahead = countBelow(sorted, own);
      tallyOf[player]!.best[ahead]!++;
      // Players drawn exactly level could stand in any order.
      tallyOf[player]!.worst[sorted[ahead + 1] === own ? sorted.lastIndexOf(own) : ahead]!++;
    }
  });
  const quantile = (counts: Float64Array, p: number) => {
    let left = p * counts.reduce((total, count) => total + count);
    let rank = 0;
    while (left > 0) left -= counts[rank++]!;
    return rank;
  };
  return (player) => ({
    best: quantile(tallyOf[player]!.best, (1 - level) / 2),
    worst: quantile(tallyOf[player]!.worst, (1 + level) / 2),
  });
}

/**
 * With many players, the noise in the others' chances averages out. So a player's range is found by
 * placing the two ends of their interval among a few joint draws of everyone.
 */
function byIntervalEnds({ posterior, ranks, sign }: Field): RangeOf {
  const size = ranks.length;
  const draws = Math.ceil(LARGE_FIELD_CHANCES / size);
  const field = new Float64Array(size * draws);
  let allTied = true;
  posterior.eachDraw(draws, (chances, draw) => {
    for (let player = 0; player < size; player++) {
      field[draw * size + player] = -sign * chances[player]!;
      allTied &&= chances[player] === chances[0];
    }
  });
  field.sort();
  const rankAt = (chance: number) =>
    1 + (countBelow(field, -sign * chance) / field.length) * (size - 1);
  return (_, { lower, upper }) => {
    if (allTied) return { best: 1, worst: size };
    const one = rankAt(lower);
    const other = rankAt(upper);
    return { best: Math.floor(Math.min(one, other)), worst: Math.ceil(Math.max(one, other)) };
  };
}

/** Returns a function that gives the plausible range of a player's true rank. */
export function rankRanges(field: Field): RangeOf {
  return field.ranks.length <= SMALL_FIELD ? byDraws(field) : byIntervalEnds(field);
}
