import { isSpotkickError, SpotkickError } from "../errors.ts";
import { dayNumber, seasonsOf } from "./calendar.ts";
import { type Dataset, rowsById, type Totals } from "./dataset.ts";
import { createLookUp } from "./look-up.ts";
import { personKey } from "./names.ts";
import { pickKicks, rowsWhere } from "./select.ts";

/** Kicks from training, whose players have the ids that they have in the match data. */
export interface Training {
  data: Dataset;
  /** How much one training kick counts, where a match kick counts 1. */
  weight: number;
  /**
   * The ids of the players whose average is the baseline for training, so that training moves them
   * only relative to each other. The default is everyone who trained.
   */
  squad?: readonly string[];
}

export interface TrainingRecord {
  taken: number;
  scored: number;
}

/** Starts the id of a player who has kicks in training only. */
const NO_MATCHES = "training: ";

function withMatchIds(
  players: Totals,
  known: Totals | undefined,
  others: Totals | undefined,
  doubts: string[],
) {
  const rowOf = known && createLookUp(known, others, []);
  const used = new Set<number>();
  const id = players.id.map((marked, index) => {
    const own = marked.replace(NO_MATCHES, "");
    const player = players.name[index]!;
    try {
      // A file with no ids has them made from the names.
      const row = rowOf?.({ player, id: personKey(own) === personKey(player) ? undefined : own });
      if (row !== undefined && !used.has(row)) {
        used.add(row);
        return known!.id[row]!;
      }
    } catch (error) {
      if (!isSpotkickError(error)) throw error;
      doubts.push(
        `The training kicks of "${player}" were not linked to any player in the match data. ${error.message}`,
      );
    }
    return NO_MATCHES + own;
  });
  return { ...players, id };
}

/**
 * Links the players in the training data to those in the match data. `doubts` holds a sentence for
 * each name that nearly matches and was not linked.
 */
export function openTraining(data: Dataset, matches: Dataset, weight = 0.25) {
  if (!(weight >= 0 && weight <= 1)) {
    throw new SpotkickError(
      "usage",
      `The weight of a training kick must be from 0 to 1, not ${weight}. At 0.25, four training kicks count as one match kick.`,
    );
  }
  const doubts: string[] = [];
  const [takers, keepers] = matches.takersAreKeepers
    ? [undefined, matches.takers]
    : [matches.takers, matches.keepers];
  const aligned: Dataset = {
    ...data,
    takers: withMatchIds(data.takers, takers, keepers, doubts),
    ...(data.keepers && { keepers: withMatchIds(data.keepers, keepers, takers, doubts) }),
  };
  return { training: { data: aligned, weight } satisfies Training, doubts };
}

/** Returns a function that gives the training record of a taker, or of a keeper, by id. */
export function trainingRecords(training: Training | undefined, keepers = false) {
  const totals = training?.data[keepers ? "keepers" : "takers"];
  const rows = totals && rowsById(totals);
  return (id: string | undefined): TrainingRecord | null => {
    const row = rows?.get(id!);
    return row === undefined ? null : { taken: totals!.taken[row]!, scored: totals!.scored[row]! };
  };
}

/**
 * The match totals, plus a row with no kicks for each player who has only trained, so that their
 * names can be looked up.
 */
export function withTrainingPlayers(totals: Totals, training: Totals | undefined): Totals {
  if (!training) return totals;
  const rows = [...training.id.keys()].filter((row) => training.id[row]!.startsWith(NO_MATCHES));
  const padded = (counts: Float64Array) => Float64Array.from([...counts, ...rows.map(() => 0)]);
  return {
    id: [...totals.id, ...rows.map((row) => training.id[row]!)],
    name: [...totals.name, ...rows.map((row) => training.name[row]!)],
    taken: padded(totals.taken),
    scored: padded(totals.scored),
    teams: totals.teams && [...totals.teams, ...rows.map((row) => training.teams?.[row] ?? [])],
    covariates: {},
  };
}

/** The training kicks from before `day`, or if undated from before `season`. Undefined if none. */
export function trainingBefore(
  training: Training,
  season: number,
  day: number,
): Training | undefined {
  if (training.weight === 0) return undefined;
  const { date, season: seasons, taker } = training.data.kicks ?? {};
  if (!date && !seasons) {
    throw new SpotkickError(
      "data",
      "The training kicks have no date or season, so a forecast could use kicks that had not yet been taken. Add a date or season column, or set the training weight to 0 to leave them out.",
    );
  }
  const rows = rowsWhere(taker!.length, (kick) =>
    date && !Number.isNaN(date[kick]) ? date[kick]! < day : (seasons?.[kick] ?? season) < season,
  );
  return rows.length > 0 ? { ...training, data: pickKicks(training.data, rows) } : undefined;
}

/**
 * The day of a season's first kick. An undated kick counts as 1 January of the season's first year.
 */
export function firstDayOf({ kicks }: Dataset, season: number): number {
  const seasons = seasonsOf(kicks!)!;
  let first = Number.POSITIVE_INFINITY;
  seasons.forEach((each, kick) => {
    const day = kicks!.date?.[kick] ?? Number.NaN;
    if (each === season) first = Math.min(first, Number.isNaN(day) ? dayNumber(season, 1, 1) : day);
  });
  return first;
}
