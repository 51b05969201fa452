// Builds the design matrix of a list of terms. Its columns span the same space as those of R's
// model.matrix.
import { covariance, invert } from "@spotkick/core/math";
import { LIMITS, mistake } from "@spotkick/notation";
import { type Column, centred, product } from "./columns.ts";
import { keyOf, type Term } from "./parse.ts";
import type { Variable } from "./reader.ts";
import { type Coding, codingOf, type Frame } from "./variables.ts";

export type Codings = Map<Variable, Coding>;

/** A column is treated as collinear if its residual sd is below this share of its sd. */
const COLLINEAR_BELOW = 5e-7;

const without = (term: Term, variable: Variable) => term.filter((other) => other !== variable);

export function codingsOf(frame: Frame, terms: readonly Term[]): Codings {
  return new Map([...new Set(terms.flat())].map((part) => [part, codingOf(frame, part)]));
}

/**
 * Variables such as age and I(age^2) are nearly collinear, so even a modest curve needs large
 * coefficients of opposite signs. To widen their priors, each column's sd is replaced by its
 * residual sd given the others.
 */
export function allowingForOverlap(codings: Codings): Codings {
  const all = [...codings.values()].flatMap(({ columns, sources }) =>
    sources ? columns.map((column) => ({ column, sources })) : [],
  );
  const covariances = all.map((a) => all.map((b) => covariance(a.column.values, b.column.values)));
  const widened = (column: Column, sources: readonly string[] = []): Column => {
    const related = [...all.keys()].filter((k) =>
      all[k]!.sources.some((name) => sources.includes(name)),
    );
    const matrix = Float64Array.from(
      related.flatMap((i) => related.map((j) => covariances[i]![j]!)),
    );
    const precision = related.length > 1 && invert(matrix, related.length);
    if (!precision) return column;
    const own = related.findIndex((k) => all[k]!.column === column);
    // Rounded, so that the order of the source changes nothing.
    const sd = Number((precision[own * (related.length + 1)]! ** -0.5).toPrecision(2));
    return sd > COLLINEAR_BELOW * column.sd! ? { ...column, sd } : column;
  };
  return new Map(
    Array.from(codings, ([variable, coding]) => [
      variable,
      { ...coding, columns: coding.columns.map((column) => widened(column, coding.sources)) },
    ]),
  );
}

/**
 * For each term, finds the factors that get a column for every label and so have no reference
 * label. As in R, a factor has a reference label if an earlier term contains the rest of this term.
 * The exception is the first factor in a formula with no intercept.
 */
function withEveryLabel(terms: readonly Term[], codings: Codings): Variable[][] {
  let lacksIntercept = !terms.some(({ length }) => length === 0);
  return terms.map((term, k) =>
    term
      .filter((variable) => codings.get(variable)!.reference !== undefined)
      .sort((a, b) => a.at.column - b.at.column)
      .filter((variable) => {
        const rest = without(term, variable);
        const hasReference = [[], ...terms.slice(0, k)].some((earlier: Term) =>
          rest.every((other) => earlier.includes(other)),
        );
        const replacesIntercept = lacksIntercept;
        lacksIntercept = false;
        return replacesIntercept || !hasReference;
      }),
  );
}

function crossed(ones: Column, term: Term, columnsOf: (variable: Variable) => Column[]): Column[] {
  return term.reduce(
    (products, variable) => {
      const own = columnsOf(variable);
      if (products.length * own.length > LIMITS.parameters) {
        const fault = `this interaction has over ${LIMITS.parameters} parameters`;
        throw mistake(variable.at, `${fault}. Write it as a group, as in (1|a:b).`, "limit");
      }
      return products.flatMap((a) => own.map((b) => product(a, b)));
    },
    [ones],
  );
}

/**
 * Returns each term's columns. Centring a variable, or changing its reference label, adds a
 * multiple of the rest of its term. So that is done only if the earlier terms already span that
 * rest, and the model stays the same.
 */
export function designOf({ data, perKick }: Frame, terms: readonly Term[], codings: Codings) {
  const values = new Float64Array(perKick ? data.kicks!.taker.length : data.takers.id.length);
  const ones = { name: [], factors: [], values: values.fill(1), lines: [] };
  const spanned = new Set<string>();
  const everyLabel = withEveryLabel(terms, codings);
  return terms.map((term, k) => {
    // A column for every label spans both the term with a reference label and the term without the variable.
    const parts = everyLabel[k]!.reduce(
      (all, variable) => all.flatMap((part) => [part, without(part, variable)]),
      [term],
    );
    let isOffCentre = false;
    const columns = crossed(ones, term, (variable) => {
      const { columns, reference, sources } = codings.get(variable)!;
      if (everyLabel[k]!.includes(variable) || (reference === undefined && !sources))
        return columns;
      const lower = parts.map((part) => without(part, variable));
      const mayMove = lower.every((part) => spanned.has(keyOf(part)));
      if (mayMove) parts.push(...lower);
      if (!sources) return columns.toSpliced(mayMove ? reference! : 0, 1);
      isOffCentre ||= !mayMove;
      return mayMove ? columns.map(centred) : columns;
    });
    // The intercept then stays the logit of an average kick, as its prior supposes.
    const result = isOffCentre && spanned.has(keyOf([])) ? columns.map(centred) : columns;
    for (const part of parts) spanned.add(keyOf(part));
    return result;
  });
}
