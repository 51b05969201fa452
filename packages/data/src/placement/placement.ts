// Reads where each kick went into one convention: as the taker sees it, and in metres.
import type { KickColumn } from "@spotkick/core";
import { isTitled } from "../evidence/titles.ts";
import { Refusal } from "../reading/refusal.ts";
import type { Frame } from "../table/frame.ts";
import { counted, quoted } from "../wording.ts";
import { type Cells, columnsOf, firstOf, wordsOf } from "./cells.ts";
import { readCoordinates } from "./coordinates.ts";
import { readFeet } from "./feet.ts";
import { PROVIDERS_WORDS, unitsOf } from "./fields.ts";
import { type Found, providersOf } from "./providers.ts";
import { heightAt, sideAt } from "./units.ts";
import { alignDives, checkView, shouldTurn } from "./view.ts";
import { readWorded, remarkOnUnused } from "./worded.ts";
import { mirrorOf, readHeight, type Side, type Zone } from "./words.ts";

/** What the providers say of one thing, unless the user does without its field. */
type Fed = <Key extends keyof Found>(key: Key, field: string) => Found[Key][][];

function checkAgreement(frame: Frame, worded: Cells<Side> = [], measured: Cells<Side> = []): void {
  const clashes = worded.filter(
    (side, row) => side && side !== "centre" && side === mirrorOf(measured[row]),
  );
  if (clashes.length * 4 <= worded.filter(Boolean).length) return;
  const problem = `In ${frame.origin.file}, ${quoted(frame.fields.shot_side!.title)} and the coordinates put ${counted(clashes.length, "kick")} on opposite sides.`;
  const questions = Object.entries({
    shot_side: "Do without the words?",
    shot_y: "Or without the coordinates?",
  }).map(([key, text]) => ({ text, option: "columns", key, choices: [""] }));
  throw new Refusal([{ problem, questions }]);
}

function readSides(
  frame: Frame,
  taker: Int32Array,
  outcome: Uint8Array,
  feet: Cells<Side>,
  fed: Fed,
) {
  const { length, fields } = frame;
  const point = readCoordinates(frame, outcome);
  const y = firstOf(length, point.y, ...fed("y", "shot_y"));
  const z = firstOf(length, point.z, ...fed("z", "shot_z"));
  const { shot_side: zones, dive: said } = readWorded(frame);
  const [worded, measured] = [
    zones?.map((zone) => zone!.side),
    y?.map((each) => sideAt(each ?? Number.NaN)),
  ];
  checkAgreement(frame, worded, measured);
  const given = firstOf(length, worded, measured, ...fed("side", "shot_side"));
  const isProviders =
    !!firstOf<unknown>(length, ...fed("y", "shot_y"), ...fed("side", "shot_side")) ||
    !!(fields.shot_y && unitsOf(fields.shot_y, "y")) ||
    !!(fields.shot_side && isTitled(fields.shot_side, PROVIDERS_WORDS));
  const isTurned = shouldTurn(frame, taker, feet, given ?? [], isProviders);
  const turned = (sides: Cells<Side> | undefined, cells: Cells<Zone> | undefined) =>
    isTurned ? sides?.map((side, row) => (cells?.[row]?.isSettled ? side : mirrorOf(side))) : sides;
  const sides = turned(given, zones);
  const heights = firstOf(
    length,
    wordsOf(frame, "shot_height", readHeight),
    // Words may know only two heights, as Sofascore's do.
    z?.map((each) => heightAt(each ?? Number.NaN)),
    zones?.map((zone) => zone!.height),
    ...fed("height", "shot_height"),
  );

  const byWay = said?.map((cell, row) => {
    const side = sides?.[row];
    // The wrong way from a kick down the middle could be either.
    return cell!.way === "right"
      ? side
      : cell!.way && side !== "centre"
        ? mirrorOf(side)
        : undefined;
  });
  const dives = firstOf(
    length,
    turned(
      firstOf(
        length,
        said?.map((cell) => cell!.side),
        ...fed("dive", "dive"),
      ),
      said,
    ),
    byWay,
  );
  if (frame.origin.options.needsSides)
    remarkOnUnused(
      frame,
      [!sides && "shot_side", !dives && "dive"].filter((field) => field !== false),
    );
  if (sides) checkView(frame, taker, feet, sides, isTurned);
  if (isTurned && (sides || dives))
    frame.log.remark(`Swapped left and right in ${frame.origin.file}.`);
  return {
    shot_side: sides,
    shot_height: heights,
    shot_y: isTurned ? y?.map((each) => each && -each) : y,
    shot_z: z,
    dive: dives && sides ? alignDives(frame, outcome, sides, dives) : dives,
  };
}

/** The columns of placement that the table has. A job that needs no sides goes on without doubtful ones. */
export function readPlacement(
  frame: Frame,
  taker: Int32Array,
  outcome: Uint8Array,
): Record<string, KickColumn> {
  const providers = providersOf(frame);
  const fed: Fed = (key, field) =>
    frame.isWaived(field) ? [] : providers.map((rows) => rows.map((found) => found[key]));
  const feet = firstOf(frame.length, readFeet(frame), ...fed("foot", "foot"));
  let sides = {};
  try {
    sides = readSides(frame, taker, outcome, feet ?? [], fed);
  } catch (error) {
    if (!(error instanceof Refusal) || frame.origin.options.needsSides) throw error;
    frame.log.remark(
      `${error.message} Where the kicks went is left out, as this job does not need it.`,
    );
  }
  return columnsOf({ foot: feet, ...sides });
}
