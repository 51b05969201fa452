// The columns that give the shot or the dive in words.
import { SpotkickError } from "@spotkick/core";
import { isReadable } from "../cells/problem.ts";
import { readLabel } from "../cells/text.ts";
import { Rank } from "../columns/titles.ts";
import { cellCounts } from "../columns/validators.ts";
import { ReadError } from "../reading/read-error.ts";
import type { Frame } from "../table/frame.ts";
import { wordKey } from "../vocabulary/words.ts";
import { listed, quoted } from "../wording.ts";
import { unitsOf } from "./coordinates.ts";
import { mirrorOf, readZone, WYSCOUT_ZONES, type Zone } from "./words.ts";

const FIELDS = ["shot_side", "dive"] as const;
const MEANINGS = ["left", "centre", "right", "skip"];
const MOST_ASKED = 9;

/** The usual meaning of zones 1 to 9: three rows from the top left, as the taker sees it. */
const NINE_ZONES = ["top", "middle", "bottom"].flatMap((row) =>
  ["left", "centre", "right"].map((side) => `${row} ${side}`),
);

/** Returns a reader for cells that tries the user's own words first. */
function zoneReader(frame: Frame): (text: string) => Zone {
  const own = new Map(
    Object.entries(frame.origin.options.sides ?? {}).map(([word, meaning]): [string, Zone] => {
      const zone = meaning === "skip" ? {} : isReadable(meaning, readZone) && readZone(meaning);
      if (zone) return [wordKey(word), { ...zone, hasKnownView: !/^\d$/.test(word) }];
      throw new SpotkickError(
        "usage",
        `You said that ${quoted(word)} means ${quoted(meaning)}, which is not a side of the goal. Use one of ${MEANINGS.join(", ")}, as in ${word}=left.`,
      );
    }),
  );
  // Among Wyscout's zones, bc is a blocked shot and not the bottom centre.
  if (frame.fields.shot_side?.values.some((text) => WYSCOUT_ZONES.includes(text)))
    own.set("bc", {});
  return (text) => own.get(wordKey(readLabel(text))) ?? readZone(text);
}

/** Asks about every unknown word at once. */
function checkWords(frame: Frame, read: (text: string) => Zone): void {
  const points = FIELDS.flatMap((field) => {
    const column = frame.fields[field];
    if (!column) return [];
    const cells = cellCounts(column, Number.POSITIVE_INFINITY)!.map(([text]) => text);
    const unknown = cells.filter((text) => !isReadable(text, read));
    const words = [...new Set(unknown.map(readLabel))].sort();
    const areZones = words.every((word) => /^[1-9]$/.test(word)) && words.at(-1)! > "6";
    if (unknown.length === 0) return [];
    const row = column.index.indexOf(column.values.indexOf(unknown[0]!));
    const asked = { option: "sides", choices: MEANINGS };
    const questions = (areZones ? words : unknown.map(readLabel))
      .slice(0, MOST_ASKED)
      .map((key) => ({ ...asked, text: `Where is ${quoted(key)}, as the taker sees it?`, key }));
    questions.push({
      text: "Or ignore that column:",
      option: "columns",
      key: field,
      choices: [""],
    });
    const hint = areZones
      ? " Zones 1 to 9 usually run in three rows from the top left of the goal."
      : " If the column is about something else, give it another header, and it will be kept as an extra column.";
    const problem = `${frame.locate(row)}: ${listed(unknown.map(quoted), MOST_ASKED)} in column ${quoted(column.title)} ${unknown.length > 1 ? "are not known sides of the goal" : "is not a known side of the goal"}.${hint}`;
    const usual = words.map((key) => ({ option: "sides", key, value: NINE_ZONES[+key - 1]! }));
    return { problem, questions, guesses: areZones ? [usual] : [] };
  });
  if (points.length > 0) throw new ReadError(points);
}

/** The shot and the dive of each row. A header may say that its column is as the keeper sees it. */
export function readZoneColumns(frame: Frame): Record<(typeof FIELDS)[number], Zone[] | undefined> {
  const read = zoneReader(frame);
  checkWords(frame, read);
  const [shot_side, dive] = FIELDS.map((field) => {
    const title = frame.fields[field]?.title ?? "";
    // Opta gives a dive as the keeper sees it.
    const isOptas =
      field === "dive" &&
      frame.rankOf(field) < Rank.own &&
      unitsOf(frame.fields.shot_y, "y") === "opta";
    const isKeepers = isOptas || /(?:keeper|gk)s?(?:view|pov|perspective)/.test(wordKey(title));
    if (!title || !isKeepers) return frame.meanings(field, read);
    frame.log.note(`Read left and right in the column ${quoted(title)} as the keeper sees them.`);
    return frame.meanings(field, (text) => {
      const zone = read(text);
      return zone.hasKnownView ? zone : { ...zone, side: mirrorOf(zone.side), hasKnownView: true };
    });
  });
  return { shot_side, dive };
}
