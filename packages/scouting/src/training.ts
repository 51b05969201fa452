// Adds training kicks to players' counts. Each player is compared with the others in training,
// because a drill may send everyone to one corner.

import { type Dataset, rowsById, type Training } from "@spotkick/core";
import { sortedQuantile, sum } from "@spotkick/core/math";
import { byNaturalSide, keeperHypotheses } from "./hypotheses.ts";
import type { Hypothesis } from "./shares.ts";
import { FEET, type Foot, named, normalized, plus, type Three, three } from "./sides.ts";
import { type Tally, tallyPlacement } from "./tally.ts";

/**
 * The training baseline includes this many imaginary players with the league's shares, so that one
 * or two real ones cannot set it.
 */
const PRIOR_PLAYERS = 3;

/**
 * The baseline in training: the median player's shares. A side that most players favour is put down
 * to the drill.
 */
function baselineOf(players: readonly Three[], league: Three): Three {
  const shares = players.filter((counts) => sum(counts) > 0).map(normalized);
  const all = [...shares, ...Array.from({ length: PRIOR_PLAYERS }, () => league)];
  const medians = three((k) =>
    sortedQuantile(Float64Array.from(all, (each) => each[k]!).sort(), 0.5),
  );
  return sum(medians) > 0 ? normalized(medians) : league;
}

/**
 * The counts that a player's training kicks add. Each kick counts as `weight`. They are spread like
 * the league's match kicks, then shifted by how the player differs from the training baseline.
 */
function trainingCounts(
  own: Three,
  everyone: readonly Three[],
  league: Three,
  weight: number,
): Three {
  const baseline = baselineOf(everyone, league);
  return three((k) => weight * Math.max(0, own[k]! + sum(own) * (league[k]! - baseline[k]!)));
}

/**
 * Counts the training kicks. `of` looks up a taker and `ofKeeper` a keeper, each with functions
 * that add those kicks to the match counts.
 */
export function tallyTraining({ data: aligned, weight }: Training, data: Dataset, matches: Tally) {
  // Totals say nothing of where the kicks went.
  const { takers = [], keepers = [] } = aligned.kicks ? tallyPlacement(aligned) : {};
  const [rows, matchRows] = [rowsById(aligned.takers), rowsById(data.takers)];
  const footOf = (row: number) =>
    takers[row]!.foot ??
    matches.takers[matchRows.get(aligned.takers.id[row]!) ?? -1]?.foot ??
    "right";
  // A drill names a corner or a natural side, so each foot has its own baseline.
  const naturalSides = takers.map(({ sides }, row) => byNaturalSide(sides, footOf(row)));
  const byFoot = named(FEET, (k) => naturalSides.filter((_, row) => footOf(row) === FEET[k]));
  const allHeights = takers.map(({ heights }) => heights);

  const of = (id: string | undefined) => {
    const row = rows.get(id!) ?? -1;
    const tally = takers[row];
    if (!tally) return undefined;
    const added = (hypothesis: Hypothesis, league: Three): Hypothesis => {
      const { foot = "right", counts } = hypothesis;
      const own = byNaturalSide(tally.sides, foot);
      return {
        ...hypothesis,
        own: plus(counts, trainingCounts(own, byFoot[foot], league, weight)),
      };
    };
    return {
      tally,
      addTo: (hypotheses: Hypothesis[], league: Three) =>
        hypotheses.map((each) => added(each, league)),
      heights: (league: Three) => trainingCounts(tally.heights, allHeights, league, weight),
    };
  };

  const keeperRows = aligned.keepers && rowsById(aligned.keepers);
  const ofKeeper = (id: string | undefined) => {
    const row = keeperRows?.get(id!) ?? -1;
    const tally = keepers[row];
    if (!tally) return undefined;
    const addTo = (hypotheses: Hypothesis[], foot: Foot, league: Three) => {
      const trained = keepers.map(({ dives }) => keeperHypotheses(dives, foot));
      return hypotheses.map((hypothesis, index): Hypothesis => {
        const everyone = trained.map((each) => each[index]!).map(({ counts, own = counts }) => own);
        const added = trainingCounts(everyone[row]!, everyone, league, weight);
        return { ...hypothesis, own: plus(hypothesis.own ?? hypothesis.counts, added) };
      });
    };
    return { tally, addTo };
  };
  return { data: aligned, of, ofKeeper };
}
