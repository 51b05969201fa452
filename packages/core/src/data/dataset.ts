import { SpotkickError } from "../errors.ts";

/** How a kick ended. `failed` is no goal, from a file that does not say why. */
export const Outcome = { failed: 0, goal: 1, saved: 2, missed: 3 } as const;

/** The players of a table. Each id is unique, but two players may share a name. */
export interface Players {
  id: readonly string[];
  name: readonly string[];
}

/** One row per player. For a keeper, `taken` is the kicks faced and `scored` the goals conceded. */
export interface Totals extends Players {
  taken: Float64Array;
  scored: Float64Array;
  /** Present only if known for every player. */
  saved?: Float64Array;
  /** Off target, woodwork included. Present only if known for every player. */
  missed?: Float64Array;
  /** Each player's teams, the latest last. */
  teams?: readonly (readonly string[])[];
  /** Further numeric columns by name, with NaN for a blank. */
  covariates: Record<string, Float64Array>;
}

/** A text column, stored as positions in `values`. A blank is -1. */
export interface Labels {
  index: Int32Array;
  values: readonly string[];
}

/** Numbers with NaN for a blank, or labels. */
export type KickColumn = Float64Array | Labels;

/** One row per kick, in the order of the source. A column that the source lacks is absent. */
export interface Kicks {
  /** The taker's row in `Dataset.takers`. */
  taker: Int32Array;
  /** A value of {@link Outcome}. */
  outcome: Uint8Array;
  /** The keeper's row in `Dataset.keepers`, or -1 for a blank. */
  keeper?: Int32Array;
  /** 1 in a shootout, 0 in play. */
  shootout?: Uint8Array;
  /** Days since 1970-01-01, or NaN for a blank. */
  date?: Float64Array;
  /** The year in which the season began, or NaN for a blank. */
  season?: Float64Array;
  /** The kick's place in its shootout, from 1 and over both teams, or NaN for a blank. */
  kick?: Float64Array;
  competition?: Labels;
  match?: Labels;
  /** The taker's team. */
  team?: Labels;
  /** The keeper's team. */
  opponent?: Labels;
  /** Every further column, by name. `kickColumn` finds these and the ones above alike. */
  columns?: Record<string, KickColumn>;
}

/** One of the files that a data set was read from. */
export interface DataSource {
  /** Without its folder. */
  name: string;
  /** A fingerprint of its column titles. */
  header: string;
  /** How many of the kicks came from this file. The kicks are stored file by file, in order. */
  kicks: number;
}

/**
 * The data that a model is fitted to. It always has totals, and has single kicks if the source did.
 * Treat it as read-only.
 */
export interface Dataset {
  /** Empty only when the source was a keepers' table. Everyone in it took at least one kick. */
  takers: Totals;
  keepers?: Totals;
  kicks?: Kicks;
  /**
   * The files that were read, so that an updated file can replace its earlier kicks. Absent in a
   * subset.
   */
  sources?: readonly DataSource[];
  /** Set by `keepersAsTakers`: the rows of `takers` are keepers, and a lower rate is better. */
  takersAreKeepers?: boolean;
}

/** One player's totals, as a plain object. */
export interface PlayerRecord {
  player: string;
  id?: string;
  taken: number;
  scored: number;
  saved?: number;
  missed?: number;
  team?: string;
  covariates?: Record<string, number>;
}

/** The most kicks that one player may have. With more, rounding errors would distort a fit. */
export const MOST_KICKS = 1e9;

function checkRecord({ player, taken, scored, saved = 0, missed = 0 }: PlayerRecord): void {
  const counts = [taken, scored, saved, missed];
  if (counts.some((count) => !Number.isSafeInteger(count) || count < 0) || taken < 1) {
    throw new SpotkickError(
      "input",
      `The counts of ${player} must be whole numbers of 0 or more, with at least one kick taken.`,
    );
  }
  if (taken > MOST_KICKS) {
    throw new SpotkickError(
      "limit",
      `${player} has more than the limit of ${MOST_KICKS} kicks. Check the count.`,
    );
  }
  if (scored + saved + missed > taken) {
    throw new SpotkickError(
      "input",
      `The scored, saved and missed kicks of ${player} add up to more than the ${taken} taken. Correct the counts.`,
    );
  }
}

/** Builds a data set from totals held in memory. A player's id defaults to their name. */
export function datasetFromTotals(records: readonly PlayerRecord[]): Dataset {
  records.forEach(checkRecord);
  const column = (read: (record: PlayerRecord) => number | undefined) =>
    Float64Array.from(records, (record) => read(record) ?? Number.NaN);
  const names = new Set(records.flatMap((record) => Object.keys(record.covariates ?? {})));
  const takers: Totals = {
    id: records.map((record) => record.id ?? record.player),
    name: records.map((record) => record.player),
    taken: column((record) => record.taken),
    scored: column((record) => record.scored),
    covariates: Object.fromEntries(
      [...names].map((name) => [name, column((record) => record.covariates?.[name])]),
    ),
  };
  if (new Set(takers.id).size < records.length) {
    throw new SpotkickError(
      "input",
      "Two records have the same player id, or the same name and no id. Add them up if they are one player's, or give each player a different id.",
    );
  }
  for (const name of ["saved", "missed"] as const) {
    const counts = column((record) => record[name]);
    if (!counts.some(Number.isNaN)) takers[name] = counts;
  }
  if (records.some((record) => record.team)) {
    takers.teams = records.map((record) => (record.team ? [record.team] : []));
  }
  return { takers };
}

/** A numeric column by name: `taken`, `saved`, `missed` or a covariate. */
export function numericColumn(totals: Totals, name: string): Float64Array | undefined {
  if (name === "taken" || name === "saved" || name === "missed") return totals[name];
  return Object.hasOwn(totals.covariates, name) ? totals.covariates[name] : undefined;
}

/** Each player's row, by id. */
export function rowsById(players: Players): Map<string, number> {
  const rows = new Map<string, number>();
  for (let row = 0; row < players.id.length; row++) rows.set(players.id[row]!, row);
  return rows;
}

/** The rows in order of id, for work whose result must not depend on the order of the source. */
export function rowsInIdOrder({ id }: Players): number[] {
  return [...id.keys()].sort((a, b) => (id[a]! < id[b]! ? -1 : 1));
}

/** The keepers as a totals table of their own, for models that know only takers. */
export function keepersAsTakers(data: Dataset): Dataset {
  if (!data.keepers?.id.length) {
    throw new SpotkickError("data", "The data names no keepers. It needs a keeper column.");
  }
  return { takers: data.keepers, takersAreKeepers: true };
}
