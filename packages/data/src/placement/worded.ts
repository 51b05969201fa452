// The columns that give the shot or the dive in words.
import { SpotkickError } from "@spotkick/core";
import { isReadable } from "../cells/problem.ts";
import { cellCounts } from "../evidence/cells.ts";
import { Rank } from "../evidence/titles.ts";
import { Refusal } from "../reading/refusal.ts";
import type { Frame } from "../table/frame.ts";
import { wordKey } from "../vocabulary/words.ts";
import { listed, quoted } from "../wording.ts";
import { type Cells, wordsOf } from "./cells.ts";
import { holdsSides, unitsOf } from "./fields.ts";
import { mirrorOf, readZone, WYSCOUT_ZONES, type Zone } from "./words.ts";

const FIELDS = ["shot_side", "dive"] as const;
const MEANINGS = ["left", "centre", "right", "skip"];
const MOST_ASKED = 8;

/** Reads a cell by the user's own words first. */
function zoneReader(frame: Frame): (text: string) => Zone {
  const own = new Map(
    Object.entries(frame.origin.options.sides ?? {}).map(([word, meaning]): [string, Zone] => {
      const zone = meaning === "skip" ? {} : isReadable(meaning, readZone) && readZone(meaning);
      if (zone) return [wordKey(word), { ...zone, isSettled: true }];
      throw new SpotkickError(
        "usage",
        `A side means ${MEANINGS.join(", ")}, not ${quoted(meaning)}.`,
      );
    }),
  );
  // Among Wyscout's zones, bc is a blocked shot and not the bottom centre.
  if (frame.fields.shot_side?.values.some((text) => WYSCOUT_ZONES.includes(text)))
    own.set("bc", {});
  return (text) => own.get(wordKey(text)) ?? readZone(text);
}

/** Asks about every unknown word at once. */
function checkWords(frame: Frame, read: (text: string) => Zone): void {
  const points = FIELDS.flatMap((field) => {
    const column = frame.fields[field];
    if (!column) return [];
    const cells = cellCounts(column, Number.POSITIVE_INFINITY)!.map(([text]) => text);
    const unknown = cells.filter((text) => !isReadable(text, read));
    if (unknown.length === 0) return [];
    const row = column.index.indexOf(column.values.indexOf(unknown[0]!));
    const questions = unknown.slice(0, MOST_ASKED).map((key) => ({
      text: `Where is ${quoted(key)}, as the taker sees it?`,
      option: "sides",
      key,
      choices: MEANINGS,
    }));
    return {
      problem: `${frame.locate(row)}: ${listed(
        unknown.map((text) => quoted(text)),
        MOST_ASKED,
      )} in column ${quoted(column.title)} ${unknown.length > 1 ? "are not sides" : "is not a side"}.`,
      questions: [
        ...questions,
        { text: "Or do without that column:", option: "columns", key: field, choices: [""] },
      ],
    };
  });
  if (points.length > 0) throw new Refusal(points);
}

/** Whether a column is as the keeper sees it: by its header, or as a dive beside Opta's coordinates. */
function isKeepers(frame: Frame, field: (typeof FIELDS)[number]): boolean {
  const { shot_y } = frame.fields;
  if (
    /(?:keeper|gk)s?(?:view|pov|perspective)/.test(
      wordKey(frame.fields[field]!.title.replace(/['’]/g, "")),
    )
  )
    return true;
  return (
    field === "dive" &&
    !!shot_y &&
    unitsOf(shot_y, "y") === "opta" &&
    frame.rankOf(field) < Rank.own
  );
}

export function readWorded(frame: Frame): Record<(typeof FIELDS)[number], Cells<Zone> | undefined> {
  const read = zoneReader(frame);
  checkWords(frame, read);
  const [shot_side, dive] = FIELDS.map((field) => {
    if (!frame.fields[field] || !isKeepers(frame, field)) return wordsOf(frame, field, read);
    frame.log.remark(`Read ${quoted(frame.fields[field].title)} as the keeper sees it.`);
    return wordsOf(frame, field, (text) => {
      const zone = read(text);
      return zone.isSettled ? zone : { ...zone, side: mirrorOf(zone.side), isSettled: true };
    });
  });
  return { shot_side, dive };
}

/** Says so if a column of sides went unused while the shot or the dive is missing. */
export function remarkOnUnused(frame: Frame, missing: readonly string[]): void {
  const wanted = missing.filter((field) => !frame.isWaived(field));
  const unused = wanted.length > 0 ? frame.unclaimed.filter(holdsSides) : [];
  if (unused.length === 0) return;
  frame.log.remark(
    `Did not use the sides in ${listed(unused.map(({ title }) => quoted(title)))}. If they are of the shot or the dive, name the column as ${wanted.join(" or ")}.`,
  );
}
