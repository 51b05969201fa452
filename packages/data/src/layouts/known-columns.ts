// The optional columns of a kick. To add one, give it an entry here and, if it is known only after
// the kick, name it in core's `kick-columns.ts`. It then lands in `Kicks.columns` under its name.
import type { KickColumn } from "@spotkick/core";
import { readDate, readSeason, seasonReader } from "../cells/dates.ts";
import type { Speller } from "../cells/spellings.ts";
import { readLabel } from "../cells/text.ts";
import { readableBy } from "../evidence/cells.ts";
import type { Field } from "../evidence/roles.ts";
import type { Frame } from "../table/frame.ts";
import { COMPETITION, DATE, MATCH, SEASON } from "../vocabulary/headers.ts";
import { readDates } from "./dates.ts";

interface KnownColumn extends Field {
  /** Called with or without a column for the field. */
  read(frame: Frame, spell: Speller): KickColumn | undefined;
}

/** Each row's season as the year in which it began. */
export function readSeasons(frame: Frame): Float64Array | undefined {
  const { season, date } = frame.fields;
  return season && frame.numbers("season", seasonReader(season, date?.values));
}

export const KNOWN_COLUMNS = {
  date: { headers: DATE, fits: readableBy((text) => readDate(text, "either")), read: readDates },
  season: {
    headers: SEASON,
    isEveryday: true,
    fits: readableBy((text) => /^\d{3,4}$/.test(text) || readSeason(text)),
    read: readSeasons,
  },
  competition: { headers: COMPETITION, read: (frame, spell) => frame.labels("competition", spell) },
  match: { headers: MATCH, read: (frame) => frame.labels("match", readLabel) },
  video: {
    headers: "video url, video link, clip, clip url, clip link, vídeo",
    read: (frame) => frame.labels("video", readLabel),
  },
} satisfies Record<string, KnownColumn>;
