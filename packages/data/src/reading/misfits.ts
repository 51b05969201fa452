// A part of a reading that fits no file is a slip, such as a misspelt header, and is refused.
import { SpotkickError } from "@spotkick/core";
import { cellCounts } from "../columns/validators.ts";
import { RESULTS } from "../layouts/results.ts";
import { SQUAD } from "../layouts/squad.ts";
import { KEEPERS, KICKS, TOTALS } from "../rules/rules.ts";
import type { Frame } from "../table/frame.ts";
import type { Layout } from "../table/layout.ts";
import { cellKey, columnList } from "../table/where.ts";
import { wordKey } from "../vocabulary/words.ts";
import { listed, quoted } from "../wording.ts";
import { isGiven, type Reading } from "./reading.ts";

const FIELDS = [
  ...new Set([TOTALS, KICKS, KEEPERS, SQUAD, RESULTS].flatMap(({ fields }) => Object.keys(fields))),
];
const fieldOf = (text: string) => FIELDS.find((field) => wordKey(field) === wordKey(text));

/** A reading whose columns have the fields' own spelling. A field that no layout has is refused. */
export function checkFields<Given extends Reading>(reading: Given): Given {
  const columns = Object.entries(reading.columns ?? {}).map(([typed, title]) => {
    if (fieldOf(typed)) return [fieldOf(typed), title];
    const remedy = fieldOf(title)
      ? `The field comes first, as in ${fieldOf(title)}=${typed}.`
      : `The fields are ${FIELDS.join(", ")}.`;
    throw new SpotkickError(
      "usage",
      `There is no field ${quoted(typed)} to give a column. ${remedy}`,
    );
  });
  return { ...reading, columns: Object.fromEntries(columns) };
}

const SIDES = ["shot_side", "dive", "shot_y"];

/** The fields that each option acts on, and what to say of a file that has none of them. */
const ACTS_ON: Partial<Record<keyof Reading, [string[], string]>> = {
  dateOrder: [["date"], "has no column of dates, so their order cannot be given"],
  sides: [SIDES, "has no column of shots or dives, so it has no sides to explain"],
  mirror: [SIDES, "has no column of shots or dives, so it has no sides to swap"],
  noMirror: [SIDES, "has no column of shots or dives, so it has no sides to vouch for"],
  shotUnits: [["shot_y", "shot_z"], "has no column shot_y or shot_z, so it needs no units"],
};

/** Each part of the reading, with the reason why this table has no use for it, or `false`. */
function* misfitsOf(
  frame: Frame,
  layout: Layout,
  reading: Reading,
): Generator<[string, string | false]> {
  const { table } = frame.origin;
  const lacks = (title: string, purpose: string) =>
    `has no column ${quoted(title)} ${purpose}. Its columns are ${columnList(frame)}`;
  for (const [field, title] of Object.entries(reading.columns ?? {})) {
    const column = title ? frame.find(title) : undefined;
    const problem = column
      ? `is a table of ${layout.name}, which has no ${field} for ${quoted(title)} to be`
      : lacks(title, `to use as ${field}`);
    if (title) yield [field, !frame.chosen.has(field) && problem];
  }
  for (const [title, values] of Object.entries(reading.where ?? {})) {
    const column = frame.unchosen.columns[frame.find(title)?.at ?? -1];
    const cells = column ? cellCounts(column, Infinity)!.map(([text]) => text) : [];
    for (const value of [values].flat()) {
      const problem = column
        ? `has no row with ${quoted(value)} in ${quoted(title)}, which holds ${listed(cells.map(quoted), 12)}`
        : lacks(title, "to choose rows by");
      yield [`${title}=${value}`, !cells.map(cellKey).includes(cellKey(value)) && problem];
    }
  }
  for (const [option, [fields, problem]] of Object.entries(ACTS_ON)) {
    if (!isGiven(reading[option as keyof Reading])) continue;
    yield [option, !fields.some((field) => frame.fields[field]) && problem];
  }
  if (isGiven(reading.outcomes))
    yield [
      "outcomes",
      !layout.fields.outcome &&
        `is a table of ${layout.name}, so it has no outcome words to explain`,
    ];
  if (reading.noHeader)
    yield [
      "noHeader",
      !!table.hasFields && "names its columns, so it cannot be read as having no header",
    ];
  if (reading.sheet !== undefined)
    yield [
      "sheet",
      table.title === undefined && `has no sheets, so none is ${quoted(reading.sheet)}`,
    ];
}

/** Gathers, table by table, the parts of a reading that have fitted none so far. */
export function createMisfits(reading: Reading) {
  const problems = new Map<string, string | false>();
  return {
    add(frame: Frame, layout: Layout): void {
      for (const [part, problem] of misfitsOf(frame, layout, reading)) {
        if (!problem || !problems.has(part))
          problems.set(part, problem && `${frame.origin.file} ${problem}.`);
      }
    },
    check(): void {
      const problem = [...problems.values()].find(Boolean);
      if (problem) throw new SpotkickError("input", problem);
    },
  };
}
