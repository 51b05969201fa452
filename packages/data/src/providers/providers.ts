// The formats of data providers, whose feeds hold outcomes and sides in codes and nested cells.
import { readEitherNumber } from "../cells/numbers.ts";
import { isBlank, readLabel } from "../cells/text.ts";
import { cellCounts } from "../columns/validators.ts";
import { metresAcross, metresUp, type ShotUnits } from "../placement/units.ts";
import { WYSCOUT_ZONES } from "../placement/words.ts";
import { byCell, textAt } from "../table/column.ts";
import type { Frame } from "../table/frame.ts";
import { answerOf } from "../vocabulary/cells.ts";
import { PLAYER } from "../vocabulary/headers.ts";
import { hasKeeperEvents, situationOf } from "../vocabulary/situations.ts";

/**
 * A field's cell for a row of the feed, as a clean file would have it: sides as the taker sees them,
 * and coordinates in metres. `keeperRow` is the row of the keeper's own event, or -1.
 */
export type Cell = (row: number, keeperRow: number) => string | number | false | undefined;

/** The cells of each field that the provider knows, or undefined if the table is not its own. */
type Provider = (feed: Frame) => Record<string, Cell> | undefined;

const inMetres = (units: ShotUnits, pointAt: (row: number) => (number | undefined)[]) => ({
  shot_y: (row: number) => metresAcross(pointAt(row)[0] ?? Number.NaN, units),
  shot_z: (row: number) => metresUp(pointAt(row)[1] ?? Number.NaN, units),
});

/** A list or record as JSON or as Python prints it. */
function parsed(text: string) {
  try {
    const json = text.includes('"') && !text.includes("':") ? text : text.replaceAll("'", '"');
    return JSON.parse(json.replace(/\b(?:None|True|False|nan)\b/g, "null"));
  } catch {
    return undefined;
  }
}

const OPTA_SHOTS: [RegExp, string][] = [
  [/^16$|^goal$|["']Goal["']/i, "goal"],
  [/^15$|saved.?shot|attempt.?saved/i, "saved"],
  [/^1[34]$|missed.?shot|shot.?on.?post|^miss$|^post$/i, "off target"],
];

/** WhoScored's names for Opta's qualifiers, some exports of which lack the number. */
const OPTA_NAMES =
  "20 RightFoot, 72 LeftFoot, 73 MissLeft, 75 MissRight, 76 LowLeft, 77 HighLeft, 78 LowCentre, 79 HighCentre, 80 LowRight, 81 HighRight, 102 GoalMouthY, 103 GoalMouthZ, 178 StandingSave";
const optaNames = new Map(
  OPTA_NAMES.split(", ").map((pair) => pair.split(" ") as [string, string]),
);

function qualifiersIn(text: string): Map<string, number> {
  const list = parsed(text);
  // Some exports keep the names alone, as in "Penalty; LowLeft".
  if (!Array.isArray(list))
    return new Map(text.split(/[;,|]/).map((name) => [name.trim(), Number.NaN]));
  const entries = list.map((each): [string, number] => {
    const id = String(each?.qualifierId ?? each?.qualifier_id ?? each?.type?.value);
    const name = each?.type?.displayName ?? optaNames.get(id) ?? each?.type ?? each?.name;
    return [String(name), Number.parseFloat(each?.value)];
  });
  return new Map(entries);
}

/** Opta, and WhoScored with its data. The foul and the save carry the qualifier of a penalty too. */
const opta: Provider = (feed) => {
  const column = feed.titled("qualifiers, qualifier");
  // Some exports spread the qualifiers over a column each.
  const spread = feed.columns.filter(({ title }) => /^qual(?:ifier)?s?[_.]/i.test(title));
  const type =
    feed.titled("type name, type display name") ??
    feed.titled("type, type id, event type, type value") ??
    feed.titled("event");
  const flag =
    type && hasKeeperEvents(type.values) ? feed.titled("penalty, is penalty") : undefined;
  if (!type || !(column ?? flag ?? spread.find(({ title }) => /[_.]Penalty$/.test(title))))
    return undefined;
  const outcomeOf = (text: string) => OPTA_SHOTS.find(([word]) => word.test(readLabel(text)))?.[1];
  const outcome = byCell(type, outcomeOf);
  function qualifiers(row: number): Map<string, number> {
    if (column) return qualifiersIn(textAt(column, row) ?? "");
    const set = spread.filter((each) => !/^(?:false|0|0\.0|)$/i.test(textAt(each, row) ?? ""));
    return new Map(
      set.map((each) => [each.title.replace(/^.*[_.]/, ""), Number(textAt(each, row))]),
    );
  }
  const first = (row: number, pattern: RegExp) =>
    [...qualifiers(row).keys()].find((name) => pattern.test(name));
  const isPenalty = (row: number) =>
    column
      ? /["']Penalty["']|(?:^|[;,|]) *Penalty *(?:$|[;,|])|qualifier_?id["']?: ?["']?9\b/i.test(
          textAt(column, row),
        )
      : flag
        ? answerOf(textAt(flag, row)) === "yes"
        : qualifiers(row).has("Penalty");
  return {
    situation: (row) => outcome(row) && isPenalty(row) && "penalty",
    outcome,
    foot: (row) => first(row, /^(?:Left|Right)Foot$/),
    shot_side: (row) =>
      !feed.has("goal mouth y") &&
      !Number.isFinite(qualifiers(row).get("GoalMouthY")) &&
      first(row, /^(?:Low|High)(?:Left|Centre|Right)$/),
    ...inMetres("opta", (row) =>
      ["GoalMouthY", "GoalMouthZ"].map((name) => qualifiers(row).get(name)),
    ),
    // The dive is on the keeper's event, as the keeper sees it.
    dive: (_, keeperRow) => {
      const side = first(keeperRow, /^Miss(?:Left|Right)$/);
      return side
        ? side === "MissLeft"
          ? "right"
          : "left"
        : first(keeperRow, /^StandingSave$/) && "centre";
    },
  };
};

/** Wyscout's public events. A save is tagged inaccurate, so only its zone tells it from a miss. */
const wyscout: Provider = (feed) => {
  const column = feed.titled("tags, tags list, tag ids");
  if (!column?.values.some((text) => /\b180[12]\b/.test(text))) return undefined;
  const kind = feed.titled("sub event, sub event id, subtype");
  const tags = (row: number): number[] => textAt(column, row).match(/\d+/g)?.map(Number) ?? [];
  const zone = (row: number) =>
    tags(row)
      .map((tag) => WYSCOUT_ZONES[tag - 1201])
      .find(Boolean);
  const failure = (row: number) =>
    zone(row) ? (zone(row)![0] === "g" ? "saved" : "off target") : "failed";
  return {
    ...(kind && {
      situation: byCell(kind, (text) => /^(?:penalty|35)$/i.test(readLabel(text)) && "penalty"),
    }),
    outcome: (row) => (tags(row).includes(101) ? "goal" : failure(row)),
    foot: (row) => (tags(row).includes(401) ? "left" : tags(row).includes(402) && "right"),
    shot_side: zone,
  };
};

/** SPADL before its names are added. Type 12 is a penalty, and result 1 a success. */
const spadl: Provider = (feed) => {
  const [type, result] = [feed.titled("type id"), feed.titled("result id")];
  if (!type || !result || !feed.has("bodypart id") || feed.has("type")) return undefined;
  return {
    situation: byCell(type, (text) => readLabel(text) === "12" && "penalty"),
    outcome: byCell(result, (text) => (readLabel(text) === "1" ? "goal" : "failed")),
  };
};

/** FBref's lists of shots mark a penalty in the name. */
const fbref: Provider = (feed) => {
  const player = feed.titled(`player, ${PLAYER}`);
  const mark = (name: string) => name.endsWith("(pen)") && "penalty";
  return player?.values.some(mark) ? { situation: byCell(player, mark) } : undefined;
};

/** soccerdata has no word for Understat's penalties, and leaves their situation blank. */
const understat: Provider = (feed) => {
  const [situation, xg] = [feed.titled("situation"), feed.titled("xg")];
  const kinds = xg && situation && cellCounts(situation)?.map(([text]) => situationOf(text));
  if (!kinds || kinds.includes("penalty")) return undefined;
  const mark = byCell(situation!, (text) => isBlank(text) && "penalty");
  const blanks = [...feed.tableRows.keys()].filter(mark);
  const isWorthOne = (row: number) => Math.abs(readEitherNumber(textAt(xg, row)) - 0.76) < 0.06;
  return blanks.length > 0 && blanks.every(isWorthOne) ? { situation: mark } : undefined;
};

/** FotMob gives every penalty the same expected goals, which marks them in an export without `situation`. */
const fotMob: Provider = (feed) => {
  const xg = feed.has("situation") ? undefined : feed.titled("xg, expected goals");
  const mark = (text: string) => readEitherNumber(text) === 0.7884 && "penalty";
  const isTheirs = feed.titled("event type")?.values.includes("AttemptSaved");
  return xg && isTheirs ? { situation: byCell(xg, mark) } : undefined;
};

/** Sofascore's incidents file a scored penalty under the goals, and a failed one under a type of its own. */
const sofascoreIncidents: Provider = (feed) => {
  const [type, kind, reason] = ["incident type", "incident class", "reason"].map((header) =>
    feed.titled(header),
  );
  if (!type || !kind) return undefined;
  const isGoal = (row: number) => /^(?:penalty|scored)$/.test(textAt(kind, row));
  const failure = (why: string) =>
    /save/i.test(why) ? "saved" : /offTarget|woodwork/i.test(why) ? "off target" : "failed";
  return {
    situation: (row) =>
      textAt(type, row) === "goal" && isGoal(row) ? "penalty" : textAt(type, row),
    outcome: (row) => (isGoal(row) ? "goal" : failure(textAt(reason, row))),
  };
};

/** Sofascore's point is in Opta's units. A CSV file holds it in one cell. */
const sofascoreShots: Provider = (feed) => {
  const column = feed.columns.find(({ title }) => /^goal.?mouth.?coordinates$/i.test(title));
  const pointAt = (row: number) => ["y", "z"].map((axis) => parsed(textAt(column, row))?.[axis]);
  return column && inMetres("opta", pointAt);
};

/** API-Football's events say only in a comment that a kick was in the shootout. */
const apiFootball: Provider = (feed) => {
  const comments = feed.has("detail") ? feed.titled("comments") : undefined;
  const flag = (text: string) => Number(text === "Penalty Shootout");
  return comments?.values.some(flag) ? { shootout: byCell(comments, flag) } : undefined;
};

/** A saved kick ends where it was stopped, so its path from the spot at 108, 40 is drawn on to the goal line at 120. */
const statsBomb: Provider = (feed) => {
  const column = feed.columns.find(({ title }) => /^(?:shot.?)?end.?location$/i.test(title));
  function pointAt(row: number) {
    const [x = 120, y = Number.NaN, z] =
      textAt(column, row)
        .match(/-?\d+(?:\.\d+)?/g)
        ?.map(Number) ?? [];
    return [40 + (y - 40) * (x < 120 && x >= 116 ? 12 / (x - 108) : 1), z];
  }
  return column && inMetres("statsbomb", pointAt);
};

/** WhoScored's qualifiers, spread over a column each. */
const footFlags: Provider = (feed) => {
  const [left, right] = ["left", "right"].map((foot) =>
    feed.titled(`${foot} foot, shot ${foot} foot`),
  );
  const isSet = (text: string) => answerOf(text) === "yes";
  const foot: Cell = (row) =>
    isSet(textAt(left, row)) ? "left" : isSet(textAt(right, row)) && "right";
  return left && right && { foot };
};

/** The providers, by the name that users see. If two give the same field, the first wins. */
export const PROVIDERS: Record<string, Provider> = {
  Opta: opta,
  Wyscout: wyscout,
  SPADL: spadl,
  "Sofascore's incidents": sofascoreIncidents,
  "Sofascore's shots": sofascoreShots,
  "API-Football": apiFootball,
  FotMob: fotMob,
  FBref: fbref,
  Understat: understat,
  StatsBomb: statsBomb,
  WhoScored: footFlags,
};
