import { Outcome } from "@spotkick/core";
import { extent } from "@spotkick/core/math";
import { readEitherNumber } from "../cells/numbers.ts";
import { CellProblem } from "../cells/problem.ts";
import { isBlank } from "../cells/text.ts";
import { isTitled, Rank } from "../columns/titles.ts";
import { problemWith, ReadError } from "../reading/read-error.ts";
import type { Column } from "../table/column.ts";
import type { Frame } from "../table/frame.ts";
import { COORDINATES } from "../vocabulary/headers.ts";
import { quoted } from "../wording.ts";
import {
  areClustered,
  areInGoal,
  metresAcross,
  metresUp,
  SHOT_UNITS,
  type ShotUnits,
  sideAt,
} from "./units.ts";

/** The units that a provider's header implies. */
export function unitsOf(column: Column | undefined, axis: "y" | "z"): ShotUnits | undefined {
  const isTheirs = ([, headers]: [string, string]) =>
    column && isTitled(column, headers.replaceAll("_", axis));
  return Object.entries(COORDINATES).find(isTheirs)?.[0] as ShotUnits | undefined;
}

function readCoordinate(text: string): number {
  const value = isBlank(text) ? Number.NaN : readEitherNumber(text);
  if (Number.isNaN(value) && !isBlank(text))
    throw new CellProblem("is not a number. Enter a coordinate, or leave the cell blank.");
  return value;
}

/**
 * Reads `shot_y` and `shot_z` in metres. Asks for the units if the kicks on target miss the goal.
 */
export function readCoordinates(frame: Frame, outcome: Uint8Array) {
  const { file, options } = frame.origin;
  const { shot_y, shot_z } = frame.fields;
  const [ys, zs] = ["shot_y", "shot_z"].map((field) => frame.numbers(field, readCoordinate));
  if (frame.rankOf("shot_y") === Rank.provider) return { y: ys, z: zs };
  const inMetres = (units: ShotUnits) => ({
    y: ys?.map((y) => metresAcross(y, units)),
    z: zs?.map((z) => metresUp(z, units)),
  });
  const isOnTarget = (row: number) =>
    outcome[row] === Outcome.goal || outcome[row] === Outcome.saved;
  const onTarget = (values: Iterable<number> = []) =>
    [...values].filter((value, row) => !Number.isNaN(value) && isOnTarget(row));
  function fits(units: ShotUnits): boolean {
    const { y, z } = inMetres(units);
    const isVouchedFor = units === options.shotUnits || units === implied;
    return areInGoal(onTarget(y), onTarget(z)) && (isVouchedFor || !areClustered(onTarget(y)));
  }

  const implied = unitsOf(shot_y, "y") ?? unitsOf(shot_z, "z");
  const chosen = options.shotUnits;
  // The user's units may be meant for another file, so those of a provider's header come first.
  const candidates: (ShotUnits | undefined)[] = [implied, chosen, "metres"];
  const found = candidates.find((units) => units && fits(units));
  if (found) return inMetres(found);

  const ranges = [onTarget(ys), onTarget(zs)].flatMap((values, axis) => {
    const { lowest, highest } = extent(values);
    return values.length > 0
      ? `${quoted([shot_y, shot_z][axis]!.title)} runs from ${lowest} to ${highest}`
      : [];
  });
  const fillsGoal = (units: ShotUnits) => {
    const sides = onTarget(inMetres(units).y).map(sideAt);
    return fits(units) && sides.includes("left") && sides.includes("right");
  };
  // Kicks that fit one system also fit any whose goal is larger, so only the first is offered.
  const point = problemWith(
    `The units of the coordinates in ${file} are unknown. If the units were ${chosen ?? implied ?? "metres"}, the kicks on target would lie outside the goal, or in only one part of it: ${ranges.join(", and ")}.`,
    { text: "What are the units?", option: "shotUnits", choices: SHOT_UNITS },
    SHOT_UNITS.filter(fillsGoal).slice(0, 1),
  );
  const without = { text: "Or ignore the coordinates:", option: "columns", choices: [""] };
  for (const key of ["shot_y", "shot_z"])
    if (frame.fields[key]) point.questions!.push({ ...without, key });
  throw new ReadError([point]);
}
