import { isAfterKick, isLabels, type KickColumn, type Kicks, type Labels } from "@spotkick/core";
import { Dictionary } from "../table/dictionary.ts";
import { type Batch, stack } from "./stack.ts";

function asLabels(column: KickColumn): Labels {
  if (isLabels(column)) return column;
  const labels = new Dictionary();
  const codeOf = (value: number) => (Number.isNaN(value) ? -1 : labels.codeOf(String(value)));
  return { index: Int32Array.from(column, codeOf), values: labels.values };
}

/** The further columns of all files. One that holds labels in any file holds labels in all. */
export function stackFurther(batches: readonly Batch[]): Record<string, KickColumn> {
  const entries = batches.map(({ columns }) => Object.entries(columns) as [string, KickColumn][]);
  const labelled = new Set(entries.flat().flatMap(([name, each]) => (isLabels(each) ? name : [])));
  const alike = batches.map((batch, at) => ({
    ...batch,
    columns: Object.fromEntries(
      entries[at]!.map(([name, column]) => [name, labelled.has(name) ? asLabels(column) : column]),
    ),
  }));
  return stack(alike) as Record<string, KickColumn>;
}

/** Each taker's one value in a column, or undefined if somebody has two. Blanks do not count. */
function valueByTaker(taker: Int32Array, count: number, column: Float64Array) {
  const values = new Float64Array(count).fill(Number.NaN);
  for (let kick = 0; kick < taker.length; kick++) {
    const [known, value] = [values[taker[kick]!]!, column[kick]!];
    if (Number.isNaN(known)) values[taker[kick]!] = value;
    else if (known !== value && !Number.isNaN(value)) return undefined;
  }
  return values;
}

/** The numeric columns that describe the taker, such as his height, since his kicks all agree. */
export function takerCovariates(kicks: Kicks, count: number) {
  const { taker, columns = {} } = kicks;
  const covariates = Object.entries(columns).flatMap(([name, column]) => {
    if (isLabels(column) || isAfterKick({ kicks }, name)) return [];
    const values = valueByTaker(taker, count, column);
    return values ? [[name, values] as const] : [];
  });
  return Object.fromEntries(covariates);
}
