import { type Dataset, numericColumn } from "./data/dataset.ts";
import { SpotkickError } from "./errors.ts";
import type { Columns, Model } from "./model.ts";
import type { OptionValues } from "./options.ts";

/** A model's list of columns under these options. */
export function columnsFor(
  columns: Columns<OptionValues> | undefined,
  options: OptionValues,
): readonly string[] {
  return typeof columns === "function" ? columns(options) : (columns ?? []);
}

function lack(data: Dataset, need: string): string | undefined {
  if (need === "kicks") return data.kicks ? undefined : "one row per kick, and the data has totals";
  const values = numericColumn(data.takers, need);
  if (!values && data.kicks && Object.hasOwn(data.kicks, need)) return undefined;
  if (!values) {
    if (need === "saved" || need === "missed") {
      return `a "${need}" count for every taker, and the data does not say how each failed kick ended`;
    }
    const others = Object.keys(data.takers.covariates).join(", ");
    return `a "${need}" column, which the data lacks${others && ` (its covariates are ${others})`}`;
  }
  const blank = values.findIndex((value) => !Number.isFinite(value));
  return blank < 0
    ? undefined
    : `"${need}" for every taker, and ${data.takers.name[blank]} has none`;
}

/** Throws unless the data has everything that the model needs. */
export function checkNeeds(model: Model, options: OptionValues, data: Dataset): void {
  if (data.takers.id.length === 0) throw new SpotkickError("data", "The data has no takers.");
  for (const need of columnsFor(model.needs, options)) {
    const missing = lack(data, need);
    if (missing) throw new SpotkickError("data", `Model ${model.id} needs ${missing}.`);
  }
}
