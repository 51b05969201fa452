// Refuses a reading setting that applies to no file, since it is probably a typo.
import { SpotkickError } from "@spotkick/core";
import { RESULTS } from "../layouts/results.ts";
import { SQUAD } from "../layouts/squad.ts";
import type { InterpretedTable } from "../rules/choose-layout.ts";
import { KEEPERS, KICKS, TOTALS } from "../rules/rules.ts";
import type { Frame } from "../table/frame.ts";
import { cellKey, columnList } from "../table/where.ts";
import { wordKey } from "../vocabulary/words.ts";
import { badInput, listed, nounFor, quoted } from "../wording.ts";
import { isGiven, type Reading } from "./reading.ts";

const FIELDS = [
  ...new Set([TOTALS, KICKS, KEEPERS, SQUAD, RESULTS].flatMap(({ fields }) => Object.keys(fields))),
];
const fieldOf = (text: string) => FIELDS.find((field) => wordKey(field) === wordKey(text));

/** Normalises the field names in a reading's `columns`, and throws on an unknown field. */
export function checkFields<Given extends Reading>(reading: Given): Given {
  const columns = Object.entries(reading.columns ?? {}).map(([typed, title]) => {
    if (fieldOf(typed)) return [fieldOf(typed), title];
    const remedy = fieldOf(title)
      ? `Put the role first and your file's header second, as in ${fieldOf(title)}=${typed}.`
      : `Write a role and then your file's header, as in taker=Name. The roles are ${FIELDS.join(", ")}.`;
    throw new SpotkickError(
      "usage",
      `${quoted(typed)} is not a role that a column can have. ${remedy}`,
    );
  });
  return { ...reading, columns: Object.fromEntries(columns) };
}

const SIDES = ["shot_side", "dive", "shot_y"];

const has =
  (...fields: string[]) =>
  (frame: Frame) =>
    fields.some((field) => frame.fields[field]);

/** For each setting: whether a table can use it, and what to say if not. */
const ACTS_ON: Partial<Record<keyof Reading, [(frame: Frame) => boolean, string]>> = {
  outcomes: [
    has("outcome"),
    "has no column of outcomes, so the meanings that you gave for outcome words cannot be used",
  ],
  dateOrder: [
    has("date"),
    "has no column of dates, so the date order that you gave cannot be used",
  ],
  sides: [
    has(...SIDES),
    "has no column of shots or dives, so the meanings that you gave for sides cannot be used",
  ],
  mirror: [has(...SIDES), "has no column of shots or dives, so left and right cannot be swapped"],
  noMirror: [
    has(...SIDES),
    "has no column of shots or dives, so there is no need to say whose left and right it gives",
  ],
  shotUnits: [
    has("shot_y", "shot_z"),
    "has no column shot_y or shot_z, so the units that you gave cannot be used",
  ],
  noHeader: [
    ({ origin }) => !origin.table.hasFields,
    "is in a format that always names its columns, so it cannot be read as having no header",
  ],
  sheet: [
    ({ origin }) => origin.table.title !== undefined,
    "has no sheets, so a sheet cannot be chosen",
  ],
};

/** For each setting, the reason why no table has used it so far, or "" once a table has. */
export type UnusedSettings = Map<string, string>;

export function trackUnusedSettings(
  unused: UnusedSettings,
  { frame, layout }: InterpretedTable,
  reading: Reading,
): void {
  function add(part: string, fits: boolean, problem: string): void {
    if (fits || !unused.has(part)) unused.set(part, fits ? "" : `${frame.origin.file} ${problem}.`);
  }
  const lacks = (title: string, purpose: string) =>
    `has no column ${quoted(title)} ${purpose}. Its columns are ${columnList(frame)}`;
  for (const [field, title] of Object.entries(reading.columns ?? {})) {
    const isIdle = `is a table of ${layout.name}, and such a table has no ${field} column, so ${quoted(title)} cannot be given that role`;
    const problem = frame.find(title) ? isIdle : lacks(title, `to use as the ${nounFor(field)}`);
    add(field, !title || frame.chosen.has(field), problem);
  }
  for (const [title, values] of Object.entries(reading.where ?? {})) {
    const cells = frame.find(title)?.values;
    const present = new Set(cells?.map(cellKey));
    for (const value of [values].flat()) {
      const problem = cells
        ? `has no row with ${quoted(value)} in the column ${quoted(title)}, which holds ${listed([...new Set(cells)].map(quoted), 12)}`
        : lacks(title, "to choose rows by");
      add(`${title}=${value}`, present.has(cellKey(value)), problem);
    }
  }
  for (const [option, [fits, problem]] of Object.entries(ACTS_ON)) {
    if (isGiven(reading[option as keyof Reading]))
      add(option, fits(frame), `${problem}. Leave that setting out`);
  }
}

export function checkUnusedSettings(unused: UnusedSettings): void {
  const problem = [...unused.values()].find(Boolean);
  if (problem) throw badInput(problem);
}
