// The table of fields: for each, the headers that name it and the test that its cells must pass.
import { readDate, readSeason } from "../cells/dates.ts";
import { readKickNumber, readShootoutFlag, readTrainingMark } from "../cells/marks.ts";
import { idInLink } from "../cells/text.ts";
import { readFoot, readHeight, readZone } from "../placement/words.ts";
import type { Column } from "../table/column.ts";
import { answerOf, sideOf } from "../vocabulary/cells.ts";
import * as H from "../vocabulary/headers.ts";
import { outcomeOf } from "../vocabulary/outcomes.ts";
import { situationOf } from "../vocabulary/situations.ts";
import type { Field, Fields } from "./assign.ts";
import { isTitled } from "./titles.ts";
import {
  cellCounts,
  gives,
  hasLetters,
  isDirection,
  isFlag,
  isName,
  isNumeric,
  isRowNumber,
  mostly,
  readableBy,
  sampleOf,
} from "./validators.ts";

function commonWord(headers: string, fits: Field["fits"], ofPenalties = false): Field {
  return { headers, fits, isCommonWord: true, ofPenalties };
}
const ofPenalties = (headers: string): Field => ({ headers, ofPenalties: true });

/**
 * A field of players' names. Ids pass as names under a clear header. Left and right do not, since a
 * column "Keeper" may hold the dive.
 */
export function nameField(list: string): Field {
  function fits(column: Column): boolean {
    if (sampleOf(column).length > 3 && mostly(column, isDirection, 0.9)) return false;
    if (/^(?:player|taker|keeper)$/i.test(column.title) || mostly(column, isName, 0.5)) return true;
    const mayHoldIds = isTitled(column, `player, keeper, ${list.split("|")[0]}`) && !isFlag(column);
    const pattern = mayHoldIds ? /^(?:\p{L}|\d+(?:\.0)?)$/u : /^\p{L}$/u;
    return mostly(column, (text) => pattern.test(text));
  }
  return commonWord(list, fits, true);
}

const holdsLinks = (column: Column) =>
  mostly(column, (text) => idInLink(text) !== text) ||
  (/player|taker/i.test(column.title) && mostly(column, (text) => text.includes("/")));

/** The columns that describe a player beside the name and the id. */
export const PERSON = {
  given_name: { headers: H.GIVEN_NAME },
  family_name: { headers: H.FAMILY_NAME },
  born: { headers: H.BORN },
  link: commonWord(H.PLAYER_LINK, holdsLinks),
} satisfies Fields;

export const KICK_PEOPLE = {
  taker: nameField(H.PLAYER),
  taker_id: { headers: H.PLAYER_ID },
  keeper: nameField(H.KEEPER),
  keeper_id: { headers: H.KEEPER_ID },
  ...PERSON,
} satisfies Fields;

const namesPeriod = (text: string) => ["time", "shootout", "penalty"].includes(situationOf(text)!);
const isPeriod = (text: string) =>
  /^(?:[1-5](?:\.0)?|P)$|half|time|shoot.?out/i.test(text) || namesPeriod(text);

/** The fields that are assigned before a feed is filtered down to its penalties. */
export const OCCASION = {
  shootout: { headers: H.SHOOTOUT, fits: readableBy(readShootoutFlag) },
  period: commonWord(H.PERIOD, (column) =>
    mostly(column, isTitled(column, H.PERIOD.split("|")[1]!) ? namesPeriod : isPeriod),
  ),
  training: commonWord(H.TRAINING, readableBy(readTrainingMark)),
} satisfies Fields;

/** Whether a column holds yes and no, or one outcome word such as "saved" and blanks. */
const holdsMarks = (column: Column) =>
  isFlag(column) || !!cellCounts(column, 2)?.every(([text]) => !text || outcomeOf(text));

export const OUTCOME = ofPenalties(H.OUTCOME);

/** Columns of yes and no that say how a kick failed. */
export const FAILURES = {
  saved: commonWord(`${H.SAVED}, keeper save, keeper saved, gk save`, holdsMarks, true),
  missed: commonWord(H.FAILURE_FLAG, holdsMarks, true),
  on_target: commonWord("shot on target", isFlag),
} satisfies Fields;

/** Teams may be called X and Y, which are also words for yes. */
const isYesOrNo = (column: Column) =>
  isFlag(column) && !mostly(column, (text) => /^[a-z]$/i.test(text) && answerOf(text) === "yes", 1);
const club = (headers: string) =>
  commonWord(headers, (column) => hasLetters(column) && !isYesOrNo(column));

const readSeasonOrCode = (text: string) => /^\d{3,4}$/.test(text) || readSeason(text);

export const CIRCUMSTANCES = {
  date: { headers: H.DATE, fits: readableBy((text) => readDate(text, "either")) },
  season: commonWord(H.SEASON, readableBy(readSeasonOrCode)),
  competition: { headers: H.COMPETITION },
  match: { headers: H.MATCH },
  team: commonWord(H.TEAM, (column) => /id$/i.test(column.title) || !isYesOrNo(column)),
  opponent: commonWord(H.OPPONENT, (column) => !isYesOrNo(column)),
  /** With `home_team` and `away_team`: which of them took the kick. */
  side: commonWord("h a, home away", (column) => mostly(column, sideOf)),
  home_team: club(H.HOME),
  away_team: club(H.AWAY),
  kick: commonWord(H.KICK, readableBy(readKickNumber)),
  /** Yes for the kicks of the team that began, or that team's name. */
  first: commonWord(
    H.FIRST,
    (column) => !/^first$/i.test(column.title) || mostly(column, answerOf),
  ),
  kick_id: { headers: H.KICK_ID },
  video: { headers: H.VIDEO },
} satisfies Fields;

/** A few known sides are enough, so that the user is asked about the other cells. */
const hasSides = gives((text) => readZone(text).side ?? readZone(text).way, 0.1);
const hasZoneNumbers = (column: Column) =>
  /zon|placement/i.test(column.title) &&
  !isFlag(column) &&
  mostly(column, (text) => /^[1-9](?:\.0)?$/.test(text));
const isOfTheGoal = gives((text) => readZone(text).height ?? readZone(text).side !== "centre", 0.3);

function coordinate(axis: string): Field {
  const headers = Object.values(H.COORDINATES).join().replaceAll("_", axis);
  return commonWord(headers, (column, frame) => {
    // Beside an x, and with no z, a y is the place on the pitch.
    if (/^shot.?y$/i.test(column.title)) return !frame.find("shot_x") || !!frame.find("shot_z");
    return /^shot.?z$/i.test(column.title) || isNumeric(column);
  });
}

export const FOOT = commonWord(H.FOOT, gives(readFoot, 0.3));

export const PLACEMENT = {
  foot: FOOT,
  /** It may hold the height too, as in "low-left". Opta's "Zone" is the part of the pitch. */
  shot_side: {
    headers: H.SHOT_SIDE,
    fits: (column) =>
      hasZoneNumbers(column) ||
      (hasSides(column) && (!isTitled(column, H.PITCH_ZONE) || isOfTheGoal(column))),
  },
  shot_height: { headers: "kick height | height", fits: gives(readHeight, 0.5) },
  shot_y: coordinate("y"),
  shot_z: coordinate("z"),
  dive: commonWord(H.DIVE, hasSides),
} satisfies Fields;

export const KICK_FIELDS: Fields = {
  ...KICK_PEOPLE,
  outcome: OUTCOME,
  ...FAILURES,
  ...OCCASION,
  ...CIRCUMSTANCES,
  ...PLACEMENT,
  /** In a table of all shots or events: which are penalties. */
  situation: { headers: `${H.PENALTY_FLAG}, ${H.SITUATION}` },
};

/** An "id" column that only numbers the rows would make each of a player's seasons a new player. */
const holdsPlayersIds: Field["fits"] = (column, { fields: { player } }) =>
  !isRowNumber(column, 8) || !player || player.values.length * 1.1 > column.values.length;

const described = (names: string, ids: string): Fields => ({
  player: nameField(names),
  id: commonWord(ids, holdsPlayersIds),
  ...PERSON,
  team: CIRCUMSTANCES.team,
  season: { headers: H.SEASON },
  competition: CIRCUMSTANCES.competition,
});

export const TAKER_DESCRIPTION = described(H.PLAYER, H.PLAYER_ID);
export const KEEPER_DESCRIPTION = described(
  `keeper, ${H.KEEPER}, ${H.PLAYER}`,
  `${H.KEEPER_ID}, ${H.PLAYER_ID}`,
);

export const TAKER_COUNTS = {
  record: ofPenalties(H.RECORD),
  taken: ofPenalties(H.TAKEN),
  scored: ofPenalties(H.SCORED),
  saved: ofPenalties(H.SAVED),
  missed: ofPenalties(H.MISSED),
  failed: ofPenalties(H.FAILED),
  conversion: ofPenalties(H.CONVERSION),
} satisfies Fields;

export const KEEPER_COUNTS = {
  faced: ofPenalties(`${H.FACED.split("|")[0]}, taken, ${H.TAKEN}, against`),
  conceded: ofPenalties(`${H.CONCEDED}, scored, goals`),
  saved: TAKER_COUNTS.saved,
  missed: TAKER_COUNTS.missed,
} satisfies Fields;
