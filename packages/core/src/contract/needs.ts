import { type Dataset, type KickColumn, numericColumn } from "../data/dataset.ts";
import { isAfterKick, isLabels, kickColumn } from "../data/kick-columns.ts";
import { SpotkickError } from "../errors.ts";
import type { Columns, Model } from "./model.ts";
import type { OptionValues } from "./options.ts";

/** Resolves a model's list of columns, which may be a function of its options. */
export function columnsFor(
  columns: Columns<OptionValues> | undefined,
  options: OptionValues,
): readonly string[] {
  return typeof columns === "function" ? columns(options) : (columns ?? []);
}

/** Explains why a column of the kicks cannot serve as a covariate of the takers. */
function describeUnfitCovariate(data: Dataset, need: string, column: KickColumn): string {
  if (isLabels(column)) {
    return `numbers in the column "${need}", which holds labels such as "${column.values[0]}". To use a column of labels, fit a formula`;
  }
  const { taker } = data.kicks!;
  const earlier = new Map<number, number>();
  const kick = column.findIndex((value, at) => {
    if (Number.isNaN(value)) return false;
    if (!earlier.has(taker[at]!)) earlier.set(taker[at]!, value);
    return earlier.get(taker[at]!) !== value;
  });
  const name = data.takers.name[taker[kick]!];
  const example = name ? `, but ${name} has ${earlier.get(taker[kick]!)} and ${column[kick]}` : "";
  return `one value of "${need}" for each taker${example}. To use a column that changes from kick to kick, fit a formula`;
}

function describeUnmetNeed(data: Dataset, need: string, worksOnKicks: boolean): string | undefined {
  if (need === "kicks")
    return data.kicks
      ? undefined
      : "one row per kick, and the data has only each player's totals. Give a file that lists the kicks";
  const values = numericColumn(data.takers, need);
  if (!values && need !== "columns" && data.kicks && Object.hasOwn(data.kicks, need)) {
    return undefined;
  }
  const ofKicks = kickColumn(data, need);
  if (ofKicks && isAfterKick(data, need))
    return `the column "${need}", which is known only after the kick and so cannot predict it. Choose another column`;
  if (ofKicks && worksOnKicks) return undefined;
  if (!values) {
    if (need === "saved" || need === "missed") {
      return `a "${need}" count for every taker, and the data does not say which failed kicks were saved and which went off target. Add that, or choose another model`;
    }
    if (ofKicks) return describeUnfitCovariate(data, need, ofKicks);
    const names = Object.keys({ ...data.takers.covariates, ...data.kicks?.columns }).join(", ");
    return `the column "${need}", which the data lacks${names && ` (its covariates are ${names})`}`;
  }
  const blank = values.findIndex((value) => !Number.isFinite(value));
  return blank < 0
    ? undefined
    : `a value of "${need}" for every taker, and ${data.takers.name[blank]} has none, or has rows that differ. Give each taker one value, or choose another column`;
}

/** Throws unless the data has everything that the model needs. */
export function checkNeeds(model: Model, options: OptionValues, data: Dataset): void {
  if (data.takers.id.length === 0) throw new SpotkickError("data", "The data has no takers.");
  const needs = columnsFor(model.needs, options);
  for (const need of needs) {
    const missing = describeUnmetNeed(data, need, needs.includes("kicks"));
    if (missing) throw new SpotkickError("data", `Model ${model.id} needs ${missing}.`);
  }
}
