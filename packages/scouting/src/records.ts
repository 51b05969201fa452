// Looks up each player's kicks, in matches and in training.
import { type Dataset, rowsById, type Training } from "@spotkick/core";
import { ascending } from "d3-array";
import { type PlacedKick, placedKicks } from "./placed-kicks.ts";
import { noKicks, type TakerTally, tallyPlacement } from "./tally.ts";
import { tallyTraining } from "./training.ts";

/** A kick's date, or else its season, as text that sorts. It is empty for a kick with neither. */
export const whenOf = ({ date, season }: PlacedKick) => date ?? String(season ?? "");

/**
 * Sorts the latest kick first. Kicks with the same date come in the reverse of the file's order.
 */
const latestFirst = (kicks: PlacedKick[]) =>
  kicks.reverse().sort((a, b) => ascending(whenOf(b), whenOf(a)));

export function createRecords(data: Dataset, settings: { training?: Training }) {
  const tally = tallyPlacement(data);
  const training = settings.training && tallyTraining(settings.training, data, tally);
  const [takerRows, keeperRows] = [rowsById(data.takers), data.keepers && rowsById(data.keepers)];
  const takenBy = (id?: string): TakerTally => tally.takers[takerRows.get(id!) ?? -1] ?? noKicks();
  const facedBy = (id?: string) => tally.keepers[keeperRows?.get(id!) ?? -1];
  const inMatch = placedKicks(data);
  const inTraining = training?.data.kicks && placedKicks(training.data, true);
  const recordOf = (matches: readonly number[] = [], trained: readonly number[] = []) => [
    ...latestFirst(matches.map(inMatch)),
    ...latestFirst(trained.map((kick) => inTraining!(kick))),
  ];
  return {
    tally,
    training,
    takenBy,
    facedBy,
    /** Match kicks, the latest first, and then those from training. */
    ofTaker: (id?: string) => recordOf(takenBy(id).kicks, training?.of(id)?.tally.kicks),
    ofKeeper: (id?: string) => recordOf(facedBy(id)?.kicks, training?.ofKeeper(id)?.tally.kicks),
  };
}

export type Records = ReturnType<typeof createRecords>;
