// What each provider says of a kick, in cells that hold more than one thing.
import { isTitled } from "../evidence/titles.ts";
import { type Column, textAt } from "../table/column.ts";
import type { Frame } from "../table/frame.ts";
import { answerOf } from "../vocabulary/cells.ts";
import { wordKey } from "../vocabulary/words.ts";
import { metresAcross, metresUp } from "./units.ts";
import { mirrorOf, readZone, type Side, WYSCOUT_ZONES, wyscoutZone, type Zone } from "./words.ts";

/** Sides are as the taker sees them, and coordinates are in metres. */
export interface Found extends Zone {
  foot?: "left" | "right";
  y?: number;
  z?: number;
  dive?: Side;
}

type Provider = (
  frame: Frame,
  find: (headers: string) => Column | undefined,
) => ((row: number) => Found) | undefined;

/** A list or record as JSON or as Python prints it. */
function parsed(text: string): unknown {
  try {
    const json = text.includes('"') && !text.includes("':") ? text : text.replaceAll("'", '"');
    return JSON.parse(json.replace(/\b(?:None|True|False|nan)\b/g, "null"));
  } catch {
    return undefined;
  }
}

const inOptaUnits = (y: unknown, z: unknown): Found => ({
  y: metresAcross(Number.parseFloat(String(y)), "opta"),
  z: metresUp(Number.parseFloat(String(z)), "opta"),
});

const SPOT = { x: 108, y: 40 };
const GOAL_LINE = 120;
/** No keeper stands further out than this, in yards. */
const FURTHEST_SAVE = 4;

/** A saved kick ends where it was stopped, so its path from the spot is drawn on to the goal line. */
const statsBomb: Provider = ({ fields: { shot_end } }) =>
  shot_end &&
  ((row) => {
    const numbers =
      textAt(shot_end, row)
        .match(/-?\d+(?:\.\d+)?/g)
        ?.map(Number) ?? [];
    const [x = GOAL_LINE, y = Number.NaN, z = Number.NaN] = numbers;
    const isSave = x < GOAL_LINE && x >= GOAL_LINE - FURTHEST_SAVE;
    const reach = isSave ? (GOAL_LINE - SPOT.x) / (x - SPOT.x) : 1;
    return {
      y: metresAcross(SPOT.y + (y - SPOT.y) * reach, "statsbomb"),
      z: metresUp(z, "statsbomb"),
    };
  });

const OPTA_IDS: Record<string, string> = {
  20: "rightfoot",
  72: "leftfoot",
  76: "lowleft",
  77: "highleft",
  78: "lowcentre",
  79: "highcentre",
  80: "lowright",
  81: "highright",
  102: "goalmouthy",
  103: "goalmouthz",
};

/** An event's qualifiers by name, with their values. Opta gives ids, and WhoScored names as well. */
function qualifiersIn(text: string): Map<string, unknown> {
  const list = parsed(text);
  const entries = (Array.isArray(list) ? list : []).map((each): [string, unknown] => {
    const id = each?.qualifierId ?? each?.qualifier_id ?? each?.type?.value;
    return [
      OPTA_IDS[id] ?? wordKey(String(each?.type?.displayName ?? each?.type ?? each?.name)),
      each?.value,
    ];
  });
  return new Map(entries);
}

/** The keeper's event follows the shot within this many rows. */
const NEAR = 2;

const opta: Provider = (frame, find) => {
  const column = find("qualifiers, qualifier");
  if (!column) return undefined;
  const feed = frame.unfiltered ?? frame;
  const dives = new Map<number, string>();
  feed.tableRows.forEach((place, row) => {
    const side = /dive[ds]? ?(left|right)/i.exec(textAt(feed.columns[column.at], row))?.[1];
    if (side) dives.set(place, side);
  });
  return (row) => {
    const qualifiers = qualifiersIn(textAt(column, row));
    const names = [...qualifiers.keys()];
    const zone = names.find((name) => /^(?:low|high)(?:left|centre|right)$/.test(name));
    const point = inOptaUnits(qualifiers.get("goalmouthy"), qualifiers.get("goalmouthz"));
    const place = frame.tableRows[row]!;
    const end = Math.min(place + NEAR + 1, frame.tableRows[row + 1] ?? Number.POSITIVE_INFINITY);
    const dive = Array.from({ length: end - place }, (_, after) => dives.get(place + after)).find(
      Boolean,
    );
    return {
      foot: qualifiers.has("leftfoot") ? "left" : qualifiers.has("rightfoot") ? "right" : undefined,
      ...(zone && Number.isNaN(point.y) ? readZone(zone.replace(/^low|^high/, "$& ")) : point),
      // Opta gives the dive as the keeper sees it.
      dive: mirrorOf(dive ? readZone(dive).side : undefined),
    };
  };
};

/** Sofascore's point, in Opta's units, where a CSV file holds it in one cell. */
const sofascore: Provider = (_, find) => {
  const column = find("goal mouth coordinates");
  return (
    column &&
    ((row) => {
      const point = parsed(textAt(column, row)) as { y?: number; z?: number } | undefined;
      return inOptaUnits(point?.y, point?.z);
    })
  );
};

const wyscout: Provider = (_, find) => {
  const tags = find("tags, tags list, tag ids");
  if (!tags?.values.some((text) => /\b180[12]\b/.test(text))) return undefined;
  return (row) => {
    const ids = textAt(tags, row).match(/\d+/g)?.map(Number) ?? [];
    const zone = ids.map((id) => WYSCOUT_ZONES[id - 1201]).find(Boolean);
    return {
      foot: ids.includes(401) ? "left" : ids.includes(402) ? "right" : undefined,
      ...(zone && wyscoutZone(zone)),
    };
  };
};

/** WhoScored's qualifiers, spread over a column each. */
const footFlags: Provider = (_, find) => {
  const [left, right] = ["left", "right"].map((foot) =>
    find(`${foot} foot, is ${foot} foot, shot ${foot} foot`),
  );
  const isSet = (column: Column | undefined, row: number) =>
    answerOf(textAt(column, row)) === "yes";
  return (
    left &&
    right &&
    ((row) => ({ foot: isSet(left, row) ? "left" : isSet(right, row) ? "right" : undefined }))
  );
};

/** For each provider whose cells the table has, what it says of each row. */
export function providersOf(frame: Frame): Found[][] {
  const find = (headers: string) => frame.columns.find((column) => isTitled(column, headers));
  return [statsBomb, opta, sofascore, wyscout, footFlags].flatMap((provider) => {
    const read = provider(frame, find);
    return read ? [Array.from({ length: frame.length }, (_, row) => read(row))] : [];
  });
}
