import {
  cellAt,
  type Dataset,
  isoDate,
  kickColumn,
  kicksOf,
  Outcome,
  SpotkickError,
  seasonsOf,
} from "@spotkick/core";
import { FEET, type Foot, HEIGHTS, type Height, SIDES, type Side } from "./sides.ts";

/** One kick in a player's record. A field that the data does not give is null. */
export interface PlacedKick {
  date: string | null;
  season: number | null;
  taker: string;
  keeper: string | null;
  team: string | null;
  opponent: string | null;
  shootout: boolean;
  training: boolean;
  outcome: keyof typeof Outcome;
  foot: Foot | null;
  side: Side | null;
  height: Height | null;
  /**
   * `y` is metres to the taker's right of the middle of the goal, and `z` metres above the ground.
   */
  y: number | null;
  z: number | null;
  dive: Side | null;
  /** A link to the clip. */
  video: string | null;
}

const OUTCOMES = Object.keys(Outcome) as (keyof typeof Outcome)[];

/** Reads a column of these words. It gives null for a blank, and where the data has no such column. */
function wordsOf<Word extends string>(data: Dataset, name: string, words: readonly Word[]) {
  const column = kickColumn(data, name);
  return (kick: number): Word | null => {
    const cell = column && cellAt(column, kick);
    if (cell === undefined) return null;
    if (words.includes(cell as Word)) return cell as Word;
    throw new SpotkickError(
      "data",
      `The column ${name} holds "${cell}". Change it to one of ${words.join(", ")}.`,
    );
  };
}

/** Returns functions that read a kick's foot, side, height and dive. */
export function placementOf(data: Dataset) {
  return {
    foot: wordsOf(data, "foot", FEET),
    side: wordsOf(data, "shot_side", SIDES),
    height: wordsOf(data, "shot_height", HEIGHTS),
    dive: wordsOf(data, "dive", SIDES),
  };
}

/** Whether any kick has a value in this column: the side of the shot, or of the dive. */
export function hasSides(data: Dataset, column: "shot_side" | "dive" = "shot_side"): boolean {
  const sideOf = wordsOf(data, column, SIDES);
  return data.kicks?.taker.some((_, kick) => sideOf(kick) !== null) ?? false;
}

/** Returns a function that describes a kick. */
export function placedKicks(data: Dataset, training = false): (kick: number) => PlacedKick {
  const kicks = kicksOf(data, "Scouting");
  const { foot, side, height, dive } = placementOf(data);
  const [y, z] = [kickColumn(data, "shot_y"), kickColumn(data, "shot_z")];
  const video = kickColumn(data, "video");
  const seasons = seasonsOf(kicks);
  const cell = <T>(column: typeof y, kick: number) =>
    ((column && cellAt(column, kick)) ?? null) as T | null;
  return (kick) => {
    const day = cell<number>(kicks.date, kick);
    return {
      date: day === null ? null : isoDate(day),
      season: cell(seasons, kick),
      taker: data.takers.name[kicks.taker[kick]!]!,
      keeper: data.keepers?.name[kicks.keeper?.[kick] ?? -1] ?? null,
      team: cell(kicks.team, kick),
      opponent: cell(kicks.opponent, kick),
      shootout: kicks.shootout?.[kick] === 1,
      training,
      outcome: OUTCOMES[kicks.outcome[kick]!]!,
      foot: foot(kick),
      side: side(kick),
      height: height(kick),
      y: cell(y, kick),
      z: cell(z, kick),
      dive: dive(kick),
      video: cell(video, kick),
    };
  };
}
