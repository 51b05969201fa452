import { cellAt, type Dataset, isLabels, listed } from "@spotkick/core";
import { collapse, redundancies } from "@spotkick/core/math";
import { LIMITS, mistake, quoteName } from "@spotkick/notation";
import { columnOf, type Frame, type Regressor, regressorsOf } from "./coding.ts";
import { type Formula, type GroupTerm, keyOf, type Term } from "./parse.ts";

/** A term of the logit, and the lines that give its priors. */
interface Part {
  factors: string[];
  priors: string[];
}

/** A column's name gets a prefix where it would pass for the intercept, or go unreported. */
const nameOf = ({ name }: Regressor) =>
  name.join(":").replace(/^(?=_|intercept$)/, "b_") || "intercept";
const textOf = (term: Term) => term.map(({ text }) => text).join(":");

/** As in R, a column of labels has a reference label wherever the term without it is in the model. */
function fixedRegressors(frame: Frame, fixed: readonly Term[]) {
  const present = new Set(fixed.map(keyOf));
  const regressors = fixed.map((term) => {
    const own = regressorsOf(
      frame,
      term,
      (variable) => !present.has(keyOf(term.filter((other) => other !== variable))),
    );
    // With no intercept, the first column of labels stands in for one.
    if (term.length === 1 && isLabels(columnOf(frame, term[0]!))) present.add(keyOf([]));
    return own;
  });
  const last = fixed.at(-1)?.[0];
  if (regressors.flat().length <= LIMITS.parameters) return regressors;
  throw mistake(
    last!.at,
    `a model has at most ${LIMITS.parameters} parameters. Write columns with many labels as (1|column).`,
    "limit",
  );
}

/** Refuses a term that adds nothing, and leaves out the combinations of labels that add nothing. */
function estimable(
  fixed: readonly Term[],
  regressors: Regressor[][],
  warnings: string[],
): Regressor[] {
  const all = regressors.flat();
  const none = all[0]?.values.map(() => 0) ?? [0];
  const { covariates } = collapse({
    taken: none,
    scored: none,
    covariates: all.map(({ values }) => values),
  });
  const found = redundancies(covariates);
  const sourcesOf = (regressor: Regressor) => found[all.indexOf(regressor)];
  return fixed.flatMap((term, k) => {
    const kept = regressors[k]!.filter((regressor) => !sourcesOf(regressor));
    const lost = regressors[k]!.filter(sourcesOf);
    if (kept.length > 0 && (lost.length === 0 || term.length > 1)) {
      const names = listed(lost.map(nameOf));
      if (names)
        warnings.push(
          `The data cannot tell ${names} from the other terms, so the model goes without.`,
        );
      return kept;
    }
    const sources = (lost[0] ? sourcesOf(lost[0])! : []).map((source) => nameOf(all[source]!));
    const fault = sources.every((name) => name === "intercept")
      ? `${textOf(term)} is the same on every row that is not blank`
      : `${nameOf(lost[0]!)} follows from ${listed(sources)}`;
    throw mistake(
      term[0]!.at,
      `${fault}, so its effect cannot be estimated. Leave it out.`,
      "data",
    );
  });
}

function groupParts(frame: Frame, { slope, group }: GroupTerm, isStrict: boolean): Part[] {
  for (const variable of group) {
    const { text, at, isExpression } = variable;
    if (isExpression)
      throw mistake(at, "a group is a column. Add this to the data as one.", "usage");
    const column = columnOf(frame, variable);
    const cells = new Set(
      Array.from(isLabels(column) ? column.index : column, (_, row) => cellAt(column, row)),
    );
    cells.delete(undefined);
    if (isStrict && group.length === 1 && cells.size < 2 && text !== "taker") {
      throw mistake(
        at,
        `${text} is the same on every row, so its effect cannot be estimated. Leave it out.`,
        "data",
      );
    }
  }
  const index = group.map(({ text }) => quoteName(text)).join(", ");
  return regressorsOf(frame, slope, () => false).map(({ name, factors, sd = 1 }) => {
    const label = [textOf(group), ...name].join(":");
    const [effect, scale] = [quoteName(`by_${label}`), quoteName(`sd_${label}`)];
    return {
      factors: [`${effect}[${index}]`, ...factors],
      priors: [`${effect} ~ normal(0, ${scale})`, `${scale} ~ half_normal(${0.5 / sd})`],
    };
  });
}

/**
 * The equations that a formula stands for on this data. Unless `isStrict`, as in a refit to a part
 * of the data, a term that the data says nothing about is left to its prior.
 */
export function equationsOf({ response, fixed, groups }: Formula, data: Dataset, isStrict = true) {
  const frame = { data, perKick: response === "goal" && data.kicks !== undefined };
  const warnings: string[] = [];
  const regressors = fixedRegressors(frame, fixed);
  const parts = [
    ...(isStrict ? estimable(fixed, regressors, warnings) : regressors.flat()).map(
      (regressor): Part => {
        const name = quoteName(nameOf(regressor));
        return {
          factors: [name, ...regressor.factors],
          priors: [`${name} ~ normal(0, ${regressor.sd ? 0.5 / regressor.sd : 1.5})`],
        };
      },
    ),
    ...groups.flatMap((term) => groupParts(frame, term, isStrict)),
  ];
  const chance = `logistic(${parts.map(({ factors }) => factors.join(" * ")).join(" + ") || 0})`;
  const likelihood = frame.perKick
    ? `goal ~ bernoulli(${chance})`
    : `scored ~ binomial(taken, ${chance})`;
  return { text: [likelihood, ...parts.flatMap(({ priors }) => priors)].join("\n"), warnings };
}
