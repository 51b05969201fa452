// Reads the column values that a user gives for a prediction, and finds the values to predict
// along.
import {
  type ColumnValue,
  type ColumnValues,
  columnValue,
  dependsOn,
  type Fit,
  type Matchup,
  predictorColumn,
  readOption,
  SpotkickError,
  withValues,
} from "@spotkick/core";
import { columnOf, findColumn, valuesAlong } from "@spotkick/eval";
import { readDay } from "./evidence.ts";
import { readSeason } from "./situation.ts";

/**
 * This column is not in the data. A model written as equations counts it from each taker's kicks.
 */
const EARLIER_KICKS = "earlier_kicks";

const nameIn = ({ record: { data } }: Fit, typed: string) =>
  findColumn(data, typed, data.kicks ? [EARLIER_KICKS] : ["taken"]);

function readValue({ record: { data } }: Fit, name: string, text: string): ColumnValue {
  if (name === "season") return readSeason(text, name);
  if (name === "date") return readDay(text, "the date");
  if (!columnOf(data, name)) return readOption(name, { type: "integer", min: 0 }, text) as number;
  if (data.kicks) return columnValue(data, name, text);
  return readOption(name, { type: "number" }, text) as number;
}

/** Converts typed values to the data's own column names and labels. */
export function readValues(fit: Fit, typed: Readonly<Record<string, string>>): ColumnValues {
  return Object.fromEntries(
    Object.entries(typed).map(([column, text]) => {
      const name = nameIn(fit, column);
      if (!["taker", "keeper", "shootout", "competition"].includes(name))
        return [name, readValue(fit, name, text)];
      throw new SpotkickError(
        "usage",
        `The ${name} cannot be given as a column's value, because it has an option of its own. Use that option instead.`,
      );
    }),
  );
}

/**
 * Sets values in a matchup. Numbers are also set as covariates, which is where a model of totals
 * reads them.
 */
export function withGiven(matchup: Matchup, values: ColumnValues): Matchup {
  const numbers = Object.entries(values).filter(([, value]) => typeof value === "number");
  if (numbers.length === 0) return withValues(matchup, values);
  const covariates = {
    ...matchup.covariates,
    ...(Object.fromEntries(numbers) as Record<string, number>),
  };
  return withValues({ ...matchup, covariates }, values);
}

/** The values that a column takes in the data, in order. */
function valuesIn({ record: { data } }: Fit, name: string): ColumnValue[] {
  if (data.kicks && columnOf(data, name)) return valuesAlong(predictorColumn(data, name));
  const most = data.takers.taken.reduce((a, b) => Math.max(a, b));
  return valuesAlong(
    columnOf(data, name) ?? Float64Array.from({ length: Math.min(most, 1e4) }, (_, kicks) => kicks),
  );
}

/** Whether any of these answers would be different under another of the data's values in a column. */
export function affectsChance(fit: Fit, matchups: readonly Matchup[], name: string): boolean {
  return matchups.some((matchup) => {
    const changed = valuesIn(fit, name).map((value) => withGiven(matchup, { [name]: value }));
    const [own, ...others] = fit.predict([matchup, ...changed]);
    return (
      others.some((chance) => Math.abs(chance - own!) > 1e-12) || dependsOn(fit, [matchup], name)
    );
  });
}

/** Explains why a column does not change the chance for these matchups. */
export function describeNoEffect(fit: Fit, [first]: readonly Matchup[], name: string): string {
  return affectsChance(fit, [{ ...first, taker: undefined }], name)
    ? `this model always uses the player's own ${name} from the data. Name no player to see the effect of ${name} on a typical one.`
    : `this model's chances do not depend on it. Use a model that includes ${name}.`;
}

/**
 * Suggests a formula that uses this column: a plain term for a few values, and otherwise a spline
 * or a random effect.
 */
function formulaWith(column: string, values: readonly ColumnValue[]): string | undefined {
  if (values.length < 2 || column === "date" || !/^[a-z_]\w*$/i.test(column)) return undefined;
  const ofMany = typeof values[0] === "number" ? `s(${column})` : `(1|${column})`;
  return `goal ~ ${values.length < 10 ? column : ofMany} + (1|taker)`;
}

/**
 * Finds the column to predict along, and its values. Throws if the model's answer does not depend
 * on it.
 */
export function readColumnAlong(fit: Fit, matchups: readonly Matchup[], typed: string) {
  const column = nameIn(fit, typed);
  if (column === "taker")
    throw new SpotkickError(
      "usage",
      "You asked for the chance at each value of the taker column, which would list every taker. A prediction is for one or two players, so rank the takers instead.",
    );
  const values = valuesIn(fit, column);
  if (affectsChance(fit, matchups, column)) return { column, values };
  const error = new SpotkickError(
    "usage",
    `You asked how the chance changes with ${column}, but ${describeNoEffect(fit, matchups, column)}`,
  );
  const formula = fit.record.data.kicks && formulaWith(column, values);
  throw Object.assign(error, { tries: formula ? [[{ option: "formula", value: formula }]] : [] });
}
