// Kicks from training have their own level: a drill may send everyone to one corner.

import { type Dataset, rowsById, type Training } from "@spotkick/core";
import { sum } from "@spotkick/core/math";
import { byNaturalSide } from "./hypotheses.ts";
import { LEAGUE_WEIGHT } from "./population.ts";
import type { Hypothesis } from "./shares.ts";
import { FEET, named, plus, type Three, three, total } from "./sides.ts";
import { type Tally, tallyPlacement } from "./tally.ts";

/**
 * What a player's training kicks add to his counts: `weight` kicks each, spread as the league's are in
 * matches and moved by as much as he differs from the others in training. `everyone` includes his own.
 */
function trainingCounts(own: Three, everyone: Three, league: Three, weight: number): Three {
  const [kicks, othersKicks] = [sum(own), sum(everyone) - sum(own)];
  return three((k) => {
    const level =
      (LEAGUE_WEIGHT * league[k]! + everyone[k]! - own[k]!) / (LEAGUE_WEIGHT + othersKicks);
    return weight * Math.max(0, own[k]! + kicks * (league[k]! - level));
  });
}

/** `of` gives a player's training kicks, and what they add to his counts under the league's shares. */
export function tallyTraining({ data: aligned, weight }: Training, data: Dataset, matches: Tally) {
  // Totals say nothing of where the kicks went.
  const takers = aligned.kicks ? tallyPlacement(aligned).takers : [];
  const [rows, matchRows] = [rowsById(aligned.takers), rowsById(data.takers)];
  const footOf = (row: number) =>
    takers[row]!.foot ??
    matches.takers[matchRows.get(aligned.takers.id[row]!) ?? -1]?.foot ??
    "right";
  // A drill names a corner or a natural side, so each foot has its own level.
  const naturalSides = takers.map(({ sides }, row) => byNaturalSide(sides, footOf(row)));
  const byFoot = named(FEET, (k) =>
    total(naturalSides.filter((_, row) => footOf(row) === FEET[k])),
  );
  const allHeights = total(takers.map(({ heights }) => heights));

  const of = (id: string | undefined) => {
    const row = rows.get(id!) ?? -1;
    const tally = takers[row];
    if (!tally) return undefined;
    const added = (hypothesis: Hypothesis, league: Three): Hypothesis => {
      const { foot = "right", counts } = hypothesis;
      const others = three(
        (k) => byFoot[foot][k]! - (footOf(row) === foot ? naturalSides[row]![k]! : 0),
      );
      const own = byNaturalSide(tally.sides, foot);
      return {
        ...hypothesis,
        own: plus(counts, trainingCounts(own, plus(others, own), league, weight)),
      };
    };
    return {
      tally,
      addTo: (hypotheses: Hypothesis[], league: Three) =>
        hypotheses.map((each) => added(each, league)),
      heights: (league: Three) => trainingCounts(tally.heights, allHeights, league, weight),
    };
  };
  return { data: aligned, of };
}
