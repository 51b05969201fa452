import { readEitherNumber } from "../cells/numbers.ts";
import { mostly } from "../evidence/cells.ts";
import type { Field, Fields } from "../evidence/roles.ts";
import { isTitled } from "../evidence/titles.ts";
import type { Column } from "../table/column.ts";
import { gives } from "./cells.ts";
import { FOOT_FIELD } from "./feet.ts";
import type { ShotUnits } from "./units.ts";
import { readHeight, readZone } from "./words.ts";

/** A few are enough under a fitting header, so that the other cells are asked about and not lost. */
const hasSides = gives((text) => readZone(text).side ?? readZone(text).way, 0.1);
/** Whatever the header. */
export const holdsSides = gives(
  (text) => readZone(text).side && readZone(text).side !== "centre",
  0.4,
);

const inEitherView = (headers: string) =>
  headers
    .split(",")
    .flatMap((header) =>
      ["keeper's", "keeper", "gk", "taker's"].map((whose) => `${header} ${whose} view`),
    )
    .join(",");

const isOfTheGoal = gives((text) => readZone(text).height ?? readZone(text).side !== "centre", 0.3);
const isNumeric = (column: Column) =>
  mostly(column, (text) => !Number.isNaN(readEitherNumber(text)));

/** Opta's name for the part of the pitch, which for every penalty is the centre. */
const OF_THE_PITCH = "zone, location, shot zone, shot location";

/** Sofascore's and Wyscout's headers for a zone. */
export const PROVIDERS_WORDS = "goal mouth location, shot goal zone, goal zone";

const COORDINATES: Partial<Record<ShotUnits, (axis: string) => string>> = {
  opta: (axis) =>
    `goal mouth ${axis}, goal mouth coordinates ${axis}, goal mouth ${axis} coordinate`,
  statsbomb: (axis) => `shot end location ${axis}, end location ${axis}`,
};

const coordinate = (axis: string): Field => ({
  headers: Object.values(COORDINATES)
    .map((headers) => headers(axis))
    .join(","),
  fits: isNumeric,
});

/** The units that a provider's header implies. */
export function unitsOf(column: Column, axis: "y" | "z"): ShotUnits | undefined {
  const providers = Object.keys(COORDINATES) as ShotUnits[];
  return providers.find((units) => isTitled(column, COORDINATES[units]!(axis)));
}

export const PLACEMENT_FIELDS = {
  foot: FOOT_FIELD,
  /** It may hold the height too, as in "low-left". */
  shot_side: {
    headers: `${PROVIDERS_WORDS}, shot direction, shot placement, kick direction,
      kick side, kicker side, kicker dir, shot dir, kick dir, ecke, ${inEitherView("shot side, side, direction")} | placement, where, aim, direction, side, corner, ${OF_THE_PITCH}`,
    fits: (column) => hasSides(column) && (!isTitled(column, OF_THE_PITCH) || isOfTheGoal(column)),
  },
  shot_height: { headers: "kick height | height", fits: gives(readHeight, 0.5) },
  shot_y: coordinate("y"),
  shot_z: coordinate("z"),
  dive: {
    headers: `dive direction, dive side, keeper dive, keeper dive direction, keeper side, keeper direction, keeper dir,
      goalkeeper dive, goalkeeper side, goalie side, gk dive, gk dive direction, gk direction,
      keeper went, keeper dived, ${inEitherView("dive, keeper dive")}`,
    isEveryday: true,
    fits: hasSides,
  },
  /** StatsBomb's [x, y, z]. */
  shot_end: {
    headers: "shot end location, end location",
    fits: (column) => mostly(column, (text) => /\d[,;\s]+\d/.test(text)),
  },
} satisfies Fields;
