// Reads where each kick went into one convention: as the taker sees it, and in metres.
import type { Labels } from "@spotkick/core";
import { isReadable } from "../cells/problem.ts";
import { isBlank } from "../cells/text.ts";
import { Rank } from "../columns/titles.ts";
import { cellCounts } from "../columns/validators.ts";
import { ReadError } from "../reading/read-error.ts";
import type { Frame } from "../table/frame.ts";
import { PROVIDERS_ZONE } from "../vocabulary/headers.ts";
import { counted, quoted } from "../wording.ts";
import { readCoordinates, unitsOf } from "./coordinates.ts";
import { heightAt, sideAt } from "./units.ts";
import { alignDives, checkView, type Sides, shouldMirror } from "./view.ts";
import { mirrorOf, readFoot, readHeight, type Zone } from "./words.ts";
import { readZoneColumns } from "./zone-columns.ts";

/**
 * Reads each row's foot. An unknown word gives a blank and a note, since no count depends on it.
 */
export function readFeet(frame: Frame): ("left" | "right" | undefined)[] | undefined {
  const column = frame.fields.foot;
  if (!column) return undefined;
  const odd = cellCounts(column, Infinity)!.filter(
    ([text]) => !isBlank(text) && !isReadable(text, readFoot),
  );
  const rows = odd.reduce((sum, [, count]) => sum + count, 0);
  if (rows > 0) {
    frame.log.note(
      `The foot is left blank in ${counted(rows, "row")} where ${quoted(column.title)} is neither left nor right, such as ${quoted(odd[0]![0])}.`,
    );
  }
  return frame.meanings("foot", (text) =>
    isReadable(text, readFoot) ? readFoot(text) : undefined,
  );
}

/** Turns a list of words into a column of labels. Undefined if all are blank. */
export function labelsOf(cells: readonly (string | undefined)[] = []): Labels | undefined {
  const values = [...new Set(cells)].filter((cell) => cell !== undefined);
  const index = new Int32Array(cells.length).map((_, row) => values.indexOf(cells[row]!));
  return values.length > 0 ? { index, values } : undefined;
}

function checkAgreement(frame: Frame, zones: (Zone | undefined)[] = [], y?: Float64Array): void {
  const worded = zones.filter((zone) => zone?.side);
  const clashes = zones.filter(
    (zone, row) =>
      y && zone?.side && zone.side !== "centre" && zone.side === mirrorOf(sideAt(y[row]!)),
  );
  if (clashes.length * 4 <= worded.length) return;
  const problem = `In ${frame.origin.file}, the column ${quoted(frame.fields.shot_side!.title)} and the coordinates put ${counted(clashes.length, "kick")} on opposite sides of the goal.`;
  const questions = Object.entries({
    shot_side: "Ignore the column of sides?",
    shot_y: "Or ignore the coordinates?",
  }).map(([key, text]) => ({ text, option: "columns", key, choices: [""] }));
  throw new ReadError([{ problem, questions }]);
}

function readSides(frame: Frame, taker: Int32Array, outcome: Uint8Array, feet: Sides) {
  const { length, fields } = frame;
  const each = <T>(cell: (row: number) => T) => Array.from({ length }, (_, row) => cell(row));
  const { y, z } = readCoordinates(frame, outcome);
  const { shot_side: zones, dive: said } = readZoneColumns(frame);
  checkAgreement(frame, zones, y);
  const given = each((row) => zones?.[row]?.side ?? (y && sideAt(y[row]!)));
  const isProviders =
    ["shot_side", "shot_y"].some((field) => frame.rankOf(field) === Rank.provider) ||
    !!unitsOf(fields.shot_y, "y") ||
    frame.isHeaded("shot_side", PROVIDERS_ZONE);
  const isMirrored = shouldMirror(frame, { taker, feet, sides: given }, isProviders);
  const sides = given.map((side, row) =>
    isMirrored && !zones?.[row]?.hasKnownView ? mirrorOf(side) : side,
  );
  const heights = frame.meanings("shot_height", readHeight);
  const dives = said?.map(({ side, way, hasKnownView }, row) => {
    if (!way) return isMirrored && !hasKnownView ? mirrorOf(side) : side;
    // The wrong way from a kick down the middle could be either.
    return way === "right"
      ? sides[row]
      : sides[row] === "centre"
        ? undefined
        : mirrorOf(sides[row]);
  });
  checkView(frame, { taker, feet, sides }, isMirrored);
  if (isMirrored) frame.log.note(`Swapped left and right in ${frame.origin.file}.`);
  return {
    shot_side: labelsOf(sides),
    // Words may know only two heights, as Sofascore's do.
    shot_height: labelsOf(
      each((row) => heights?.[row] ?? (z && heightAt(z[row]!)) ?? zones?.[row]?.height),
    ),
    shot_y: isMirrored ? y?.map((across) => across && -across) : y,
    shot_z: z,
    dive: dives && labelsOf(alignDives(frame, outcome, sides, dives)),
  };
}

/**
 * Reads the foot, the shot and the dive. Unclear sides are an error only if the caller needs sides,
 * and are otherwise left out with a note.
 */
export function readPlacement(frame: Frame, taker: Int32Array, outcome: Uint8Array) {
  const feet = readFeet(frame);
  const foot = labelsOf(feet);
  if (
    !["shot_side", "shot_height", "shot_y", "shot_z", "dive"].some((field) => frame.fields[field])
  )
    return { foot };
  try {
    return { foot, ...readSides(frame, taker, outcome, feet ?? []) };
  } catch (error) {
    if (!(error instanceof ReadError) || frame.origin.options.needsSides) throw error;
    frame.log.note(
      `${error.message} The columns that say where the kicks went were ignored, because this result does not need them.`,
    );
    return { foot };
  }
}
