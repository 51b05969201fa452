// Reads where each kick went into one convention: as the taker sees it, and in metres.
import type { KickColumn } from "@spotkick/core";
import { Rank } from "../evidence/titles.ts";
import { Refusal } from "../reading/refusal.ts";
import type { Frame } from "../table/frame.ts";
import { counted, quoted } from "../wording.ts";
import { type Cells, columnsOf, firstOf, wordsOf } from "./cells.ts";
import { readCoordinates } from "./coordinates.ts";
import { readFeet } from "./feet.ts";
import { unitsOf } from "./fields.ts";
import { type Found, providersOf } from "./providers.ts";
import { heightAt, sideAt } from "./units.ts";
import { alignDives, checkView } from "./view.ts";
import { mirrorOf, readHeight, readZone, type Side } from "./words.ts";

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
  const { mirror, noMirror } = frame.origin.options;
  const isTurned = !!mirror && !noMirror;
  const turned = (sides?: Cells<Side>) => (isTurned ? sides?.map(mirrorOf) : sides);

  const point = readCoordinates(frame, outcome);
  const y = firstOf(length, point.y, ...fed("y", "shot_y"));
  const z = firstOf(length, point.z, ...fed("z", "shot_z"));
  const zones = wordsOf(frame, "shot_side", readZone);
  const [worded, measured] = [
    zones?.map((zone) => zone!.side),
    y?.map((each) => sideAt(each ?? Number.NaN)),
  ];
  checkAgreement(frame, worded, measured);
  const sides = turned(firstOf(length, worded, measured, ...fed("side", "shot_side")));
  const heights = firstOf(
    length,
    wordsOf(frame, "shot_height", readHeight),
    // Words may know only two heights, as Sofascore's do.
    z?.map((each) => heightAt(each ?? Number.NaN)),
    zones?.map((zone) => zone!.height),
    ...fed("height", "shot_height"),
  );

  // Beside Opta's coordinates a dive is as the keeper sees it, unless it bears our own header.
  const isKeepers =
    fields.shot_y && unitsOf(fields.shot_y, "y") === "opta" && frame.rankOf("dive") < Rank.own;
  const said = wordsOf(frame, "dive", (text) =>
    isKeepers ? mirrorOf(readZone(text).side) : readZone(text).side,
  );
  if (said && isKeepers)
    frame.log.remark(`Read ${quoted(fields.dive!.title)} as the keeper sees it, as Opta does.`);
  const dives = turned(firstOf(length, said, ...fed("dive", "dive")));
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
