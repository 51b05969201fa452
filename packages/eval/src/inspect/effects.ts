import {
  dependsOn,
  type Effect,
  type Fit,
  type LabelEffect,
  listed,
  SpotkickError,
  withValues,
} from "@spotkick/core";
import { logit, mean, summarizeSample } from "@spotkick/core/math";
import { sort } from "d3-array";
import { columnOf, findColumn, spellerOf, valuesAlong } from "./columns.ts";

export interface EffectRow extends Omit<LabelEffect, "label"> {
  /** The label for display, with players by name. */
  label: string;
  /** The label's value in each of the effect's columns, with players by id. */
  values: LabelEffect["label"];
}

export interface Effects {
  name: string;
  columns: readonly string[];
  level: number;
  /** What the figures are, in words. */
  meaning: string;
  /** The names of the model's other effects for the same labels, such as their slopes. */
  others: string[];
  /**
   * True if the last column is numeric, as a season is. The rows are then in its order, and
   * otherwise largest effect first.
   */
  isPath: boolean;
  effects: EffectRow[];
}

/**
 * Works out an effect for a model that does not list it: each label's log-odds minus the mean over
 * labels, in each draw.
 */
function effectByPrediction(fit: Fit, name: string): Effect | undefined {
  const column = columnOf(fit.record.data, name);
  const values = column ? valuesAlong(column) : [];
  if (!dependsOn(fit, [{}], name, values)) return undefined;
  return {
    name,
    columns: [name],
    summarize(level) {
      const count = Math.round(Math.min(Math.max(1e7 / values.length, 400), 4000));
      const draws = values.map(() => new Float32Array(count));
      const matchups = values.map((value) => withValues({}, { [name]: value }));
      fit.posterior(matchups).eachDraw(count, (chances, draw) => {
        const logits = Float64Array.from(chances, (chance) =>
          logit(Math.min(Math.max(chance, 1e-9), 1 - 1e-9)),
        );
        const centre = mean(logits);
        for (let at = 0; at < logits.length; at++) draws[at]![draw] = logits[at]! - centre;
      });
      return values.map((value, at) => {
        const { mean: estimate, ...spread } = summarizeSample(draws[at]!, level);
        return { label: [value], estimate, ...spread };
      });
    },
  };
}

/**
 * Returns an effect's estimate for each label. `typed` is the name of one of the model's effects,
 * or of a column.
 */
export function effectsOf(fit: Fit, typed: string, level = 0.95): Effects {
  const { data } = fit.record;
  const known = fit.effects() ?? [];
  const names = known.map(({ name }) => name);
  const asked = data.takersAreKeepers && typed === "keeper" ? "taker" : typed;
  const name = findColumn(data, asked, [...names, "taker"]);
  const own =
    known.find((effect) => effect.name === name) ??
    known.find(({ columns }) => columns.length === 1 && columns[0] === name);
  const effect = own ?? effectByPrediction(fit, name);
  if (!effect) {
    const others = names.length > 0 ? ` Its effects are ${listed(names)}.` : "";
    throw new SpotkickError(
      "usage",
      `There are no effects to show for ${name}, because this model's chances do not depend on it. Fit a model that includes ${name}.${others}`,
    );
  }
  const columns = effect.columns.map((column) =>
    data.takersAreKeepers && column === "taker" ? "keeper" : column,
  );
  const spellers = effect.columns.map((column) => spellerOf(data, column));
  const rows = effect.summarize(level).map(({ label: values, ...summary }) => ({
    label: values.map((value, at) => spellers[at]!(value)).join(", "),
    values,
    ...summary,
  }));
  const isPath = typeof rows[0]?.values.at(-1) === "number";
  const isNamedByColumns = effect.name === effect.columns.join(":");
  const isBundled = fit.record.plugin.name.startsWith("@spotkick/");
  const scale = isBundled ? "in log-odds" : "on the scale of the model's equations";
  return {
    name: effect.name,
    columns,
    level,
    meaning: own
      ? `The effect${isNamedByColumns ? "" : ` ${own.name}`} for each ${listed(columns)}, ${scale}`
      : `The log-odds of a goal for each ${columns[0]}, minus their average`,
    others: known
      .filter((other) => other !== own && other.columns.includes(effect.columns[0]!))
      .map((other) => other.name),
    isPath,
    effects: isPath
      ? sort(
          rows,
          ({ values }) => values.slice(0, -1).join(),
          ({ values }) => values.at(-1),
        )
      : sort(rows, ({ estimate }) => -estimate),
  };
}
