import { SpotkickError } from "@spotkick/core";
import { KICKS } from "../layouts/kicks-layout.ts";
import { RESULTS } from "../layouts/results.ts";
import { SQUAD } from "../layouts/squad.ts";
import { KEEPERS, TOTALS } from "../layouts/totals-layouts.ts";
import { wordKey } from "../vocabulary/words.ts";
import { quoted } from "../wording.ts";
import type { Reading } from "./reading.ts";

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
