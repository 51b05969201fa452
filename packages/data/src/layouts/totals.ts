import type { Labels } from "@spotkick/core";
import { rollup, sum } from "d3-array";
import { seasonReader } from "../cells/dates.ts";
import { isReadable } from "../cells/problem.ts";
import type { Speller } from "../cells/spellings.ts";
import { isBlank, readLabel } from "../cells/text.ts";
import type { Frame } from "../table/frame.ts";
import { OWN_SUM } from "../vocabulary/cells.ts";
import { type Counts, checkCounts, givenCounts, splitFailures } from "./counts.ts";
import { readCovariates } from "./covariates.ts";
import { idColumnOf, leaveOutTotalRows, type People, personColumns, readPeople } from "./people.ts";

/** One file's rows of totals. A player may have several. */
export interface TotalsPart {
  file: string;
  header: string;
  people: People;
  columns: Counts & { team?: Labels; season?: Labels; competition?: Labels };
  covariates: Record<string, Float64Array>;
}

const COUNT_FIELDS = ["record", "taken", "scored", "faced", "conceded", "failed", "missed"];

/** Drops a nameless row that is the sum of those above it, and refuses any other. */
function leaveOutUnlabelledSums(frame: Frame, { index }: People, { taken }: Counts): void {
  let [all, section] = [0, 0];
  frame.leaveOut("summing up other rows", (row) => {
    if (index[row]! >= 0) {
      all += taken[row]! || 0;
      section += taken[row]! || 0;
      return false;
    }
    if (taken[row] && taken[row] !== all && taken[row] !== section) {
      throw frame.error(
        row,
        "the row has counts and no player. Enter the name, or remove the row.",
      );
    }
    section = 0;
    return true;
  });
}

/**
 * The columns that may hold a sum such as "2 Clubs", each with the columns that the sum is within.
 */
const SUMMED_OVER = { season: [], team: ["season"], competition: ["season", "team"] };

/** Drops a player's sum over clubs, seasons or competitions where the rows that it adds up are there too. */
function leaveOutOwnSums(
  frame: Frame,
  field: keyof typeof SUMMED_OVER,
  { index }: People,
  { taken }: Counts,
): void {
  const isSum = (row: number) => OWN_SUM.test(frame.text(field, row));
  const keyOf = (row: number) =>
    [index[row], ...SUMMED_OVER[field].map((each) => frame.text(each, row))].join();
  const itemised = rollup(
    [...index.keys()].filter((row) => !isSum(row)),
    (rows) => sum(rows, (row) => taken[row]),
    keyOf,
  );
  frame.leaveOut(`adding up a player's ${field}s`, (row) => {
    const parts = isSum(row) ? itemised.get(keyOf(row)) : undefined;
    if (parts === undefined || parts >= taken[row]!) return parts !== undefined;
    throw frame.error(
      row,
      `this total over several ${field}s has ${taken[row]} kicks, and the player's other rows only ${parts}. Keep either the total or all of those rows.`,
    );
  });
}

/** Each season as its first year. A label such as "Career" stays as it is. */
function seasonLabels(frame: Frame): Labels | undefined {
  const read = frame.fields.season && seasonReader(frame.fields.season);
  return frame.labels("season", (text) =>
    /^[\d\W]*\d$/.test(text) && isReadable(text, read!) ? String(read!(text)) : readLabel(text),
  );
}

/**
 * The season as a covariate, only if it is asked for. Otherwise `import` would write it beside
 * totals that span several seasons.
 */
function seasonCovariates(frame: Frame, season?: Labels): TotalsPart["covariates"] {
  if (!season) return {};
  const names = ["season", frame.fields.season!.title].filter((name) =>
    frame.origin.options.needsCovariates?.includes(name),
  );
  const years = () => Float64Array.from(season.index, (code) => Number(season.values[code]));
  return Object.fromEntries(names.map((name) => [name, years()]));
}

export function readTotals(frame: Frame, spell: Speller): TotalsPart {
  const person = personColumns(frame, "player", "id");
  leaveOutTotalRows(frame, person);
  if (!frame.fields.taken && !frame.fields.faced && !frame.fields.record) {
    frame.log.note(
      "No column gives the number of kicks taken, so it was worked out as goals plus failed kicks.",
    );
  }
  const blanks = [...COUNT_FIELDS, ...(frame.fields.faced ? ["saved"] : [])].flatMap((field) => {
    const column = frame.fields[field];
    return column ? { column, isBlank: column.values.map(isBlank) } : [];
  });
  if (blanks.every(({ isBlank }) => isBlank.includes(true))) {
    frame.leaveOut("with no counts", (row) =>
      blanks.every(({ column, isBlank }) => isBlank[column.index[row]!]),
    );
  }

  let people = readPeople(person);
  let counts = givenCounts(frame);
  const refresh = () => {
    if (frame.length < people.index.length)
      [people, counts] = [readPeople(person), givenCounts(frame)];
  };
  if (people.index.includes(-1)) leaveOutUnlabelledSums(frame, people, counts);
  refresh();
  checkCounts(frame, counts);
  for (const field of ["season", "team", "competition"] as const) {
    if (!frame.fields[field]?.values.some((text) => OWN_SUM.test(text))) continue;
    leaveOutOwnSums(frame, field, people, counts);
    refresh();
  }
  // Players with no kick stay among the mentions: they still show that a name is shared.
  const { index, mentions } = people;
  const { taken } = counts;
  frame.leaveOut("with no penalty", (row) => taken[row] === 0);
  if (frame.length < index.length) counts = givenCounts(frame);

  const season = seasonLabels(frame);
  return {
    file: frame.origin.file,
    header: frame.header,
    people: {
      index: index.filter((_, row) => taken[row] !== 0),
      mentions,
      idColumn: idColumnOf(frame, "id"),
    },
    columns: {
      taken: counts.taken,
      scored: counts.scored,
      ...splitFailures(frame, counts),
      team: frame.labels("team", spell),
      season,
      competition: frame.labels("competition", readLabel),
    },
    covariates: { ...seasonCovariates(frame, season), ...readCovariates(frame) },
  };
}
