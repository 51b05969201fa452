import { type Dataset, listed } from "@spotkick/core";
import { collapse, redundancies } from "@spotkick/core/math";
import { LIMITS, mistake, quoteName } from "@spotkick/notation";
import type { Column } from "./columns.ts";
import { allowingForOverlap, codingsOf, designOf } from "./design.ts";
import { groupParts, type Part, pathPart } from "./groups.ts";
import { type Formula, spelled, type Term } from "./parse.ts";
import { type Frame, numbers } from "./variables.ts";

/** A column's name gets a prefix where it would pass for the intercept, or go unreported. */
const nameOf = ({ name }: Column) =>
  name.join(":").replace(/^(?=_|intercept$)/, "b_") || "intercept";

/**
 * Throws on a term that is collinear with earlier ones. In an interaction, it drops only the
 * collinear columns, with a warning.
 */
function estimable(fixed: readonly Term[], columns: Column[][], warnings: string[]): Column[] {
  // A spline's basis columns are identified by their shared prior.
  const all = columns.flat().filter(({ penalty }) => !penalty);
  const none = all[0]?.values.map(() => 0) ?? [0];
  const { covariates } = collapse({
    taken: none,
    scored: none,
    covariates: all.map(({ values }) => values),
  });
  const found = redundancies(covariates);
  const sourcesOf = (column: Column) => found[all.indexOf(column)];
  return fixed.flatMap((term, k) => {
    const kept = columns[k]!.filter((column) => !sourcesOf(column));
    const lost = columns[k]!.filter(sourcesOf);
    if (kept.length > 0 && (lost.length === 0 || term.length > 1)) {
      const names = listed(lost.map(nameOf));
      if (names)
        warnings.push(
          `The model leaves out ${names}, which the data cannot tell apart from the formula's other terms.`,
        );
      return kept;
    }
    const sources = (lost[0] ? sourcesOf(lost[0])! : []).map((source) => nameOf(all[source]!));
    const fault = sources.every((name) => name === "intercept")
      ? `${spelled(term)} is the same on every row that is not blank`
      : `${nameOf(lost[0]!)} can be calculated from ${listed(sources)}`;
    throw mistake(
      term[0]!.at,
      `${fault}, so its effect cannot be estimated. Leave it out.`,
      "data",
    );
  });
}

function coefficient(column: Column): Part {
  const { factors, lines, sd, penalty } = column;
  const name = quoteName(penalty ? `_${nameOf(column)}` : nameOf(column));
  const priors = penalty
    ? [`${name} ~ normal(0, ${quoteName(penalty)})`, `${quoteName(penalty)} ~ half_student_t(3, 1)`]
    : [`${name} ~ normal(0, ${sd ? 0.5 / sd : 1.5})`];
  return { factors: [name, ...factors], lines: [...priors, ...lines] };
}

function fixedParts(frame: Frame, fixed: readonly Term[], warnings: string[]): Part[] {
  const columns = designOf(frame, fixed, allowingForOverlap(codingsOf(frame, fixed)));
  if (columns.flat().length > LIMITS.parameters) {
    throw mistake(
      fixed.at(-1)![0]!.at,
      `a model can have at most ${LIMITS.parameters} parameters. Write a column with many labels as (1|column).`,
      "limit",
    );
  }
  return (frame.isStrict ? estimable(fixed, columns, warnings) : columns.flat()).map(coefficient);
}

/**
 * Translates a formula into equations for this data. A term that the data cannot estimate is an
 * error if `isStrict`. Otherwise, as in a refit to part of the data, it is left to its prior.
 */
export function equationsOf(formula: Formula, data: Dataset, isStrict = true) {
  const { response, fixed, offsets, groups, paths } = formula;
  const frame = { data, perKick: response === "goal" && data.kicks !== undefined, isStrict };
  const warnings: string[] = [];
  const parts = [
    ...fixedParts(frame, fixed, warnings),
    ...offsets.map((offset) => numbers(frame, offset)),
    ...groupParts(frame, groups),
    ...paths.map((path) => pathPart(frame, path, formula)),
  ];
  const chance = `logistic(${parts.map(({ factors }) => factors.join(" * ")).join(" + ") || 0})`;
  const likelihood = frame.perKick
    ? `goal ~ bernoulli(${chance})`
    : `scored ~ binomial(taken, ${chance})`;
  const lines = new Set(parts.flatMap(({ lines }) => lines));
  return { text: [likelihood, ...lines].join("\n"), warnings };
}
