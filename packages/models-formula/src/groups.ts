// The equations of (1 + x|group), rw(time) and ar1(time|group).
import { cellAt, isLabels } from "@spotkick/core";
import { mistake, quoteName } from "@spotkick/notation";
import { type Column, rootMeanSquare } from "./columns.ts";
import { codingsOf, designOf } from "./design.ts";
import { type Formula, type GroupTerm, type PathTerm, spelled, type Term } from "./parse.ts";
import { type Frame, numbers, read } from "./variables.ts";

/** A term of the logit, and the lines that it needs. */
export type Part = Pick<Column, "factors" | "lines">;

/** Effects' names start with this, so that they cannot clash with coefficients' names. */
export const EFFECT_PREFIX = "by_";
export const CORRELATION_SHAPE = 2;
const DAYS_IN_YEAR = 365.25;

/** Checks a group's columns, and returns them as the text for an effect's brackets. */
function indexOf(frame: Frame, group: Term): string {
  const names = group.map((variable) => {
    const operand = variable.call?.name === "factor" ? variable.call.operand : variable;
    const { text, at, isExpression } = operand;
    if (isExpression)
      throw mistake(
        at,
        "a group or a time must be a column of the data, and not an expression. Add these values to the data as a column.",
        "usage",
      );
    const { cells } = read(frame, operand);
    const codes = isLabels(cells) ? cells.index : cells;
    const isKnown = (_: number, row: number) => cellAt(cells, row) !== undefined;
    const first = codes.find(isKnown);
    const varies = codes.some((code, row) => code !== first && isKnown(code, row));
    if (frame.isStrict && group.length === 1 && !varies && text !== "taker") {
      const fault = `${text} is the same on every row, so its effect cannot be estimated`;
      throw mistake(at, `${fault}. Leave it out.`, "data");
    }
    return quoteName(text);
  });
  return names.join(", ");
}

interface Slope {
  /** `name` is the slope's name within its group, and `label` is its name in the whole model. */
  name: string;
  label: string;
  effect: string;
  sd: string;
}

/**
 * Writes the prior of each effect conditional on those before it. The correlations' Cholesky factor
 * is built from partial correlations, whose priors together give the LKJ prior (Lewandowski,
 * Kurowicka and Joe 2009).
 */
function correlatedPriors(
  slopes: Slope[],
  index: string,
  pairName: (a: Slope, b: Slope) => string,
) {
  const lines: string[] = [];
  const factor: string[][] = [];
  const shocks: string[] = [];
  for (const [row, slope] of slopes.entries()) {
    const { effect, sd, label } = slope;
    const rest: string[] = [];
    const loadings = slopes.slice(0, row).map((other, k) => {
      const name = pairName(other, slope);
      const partial = quoteName(slopes.length === 2 ? name : `_partial_${name}`);
      lines.push(`${partial} ~ lkj(${CORRELATION_SHAPE + (slopes.length - 2 - k) / 2})`);
      const loading = [partial, ...rest].join(" * ");
      rest.push(`sqrt(1 - ${partial} * ${partial})`);
      return loading;
    });
    for (const [k, other] of slopes.slice(0, slopes.length > 2 ? row : 0).entries()) {
      const products = factor[k]!.map((loading, j) => `${loading} * ${loadings[j]}`);
      lines.push(`${quoteName(pairName(other, slope))} = ${products.join(" + ")}`);
    }
    factor.push([...loadings, rest.join(" * ") || "1"]);
    const shifts = loadings.map((loading, k) => `${sd} * ${loading} * ${shocks[k]}`);
    const [centre, scale] = [shifts.join(" + ") || "0", [sd, ...rest].join(" * ")];
    lines.push(`${effect} ~ normal(${centre}, ${scale})`);
    shocks.push(quoteName(`_shock_${label}`));
    if (row < slopes.length - 1)
      lines.push(`${shocks[row]} = (${effect}[${index}] - (${centre})) / (${scale})`);
  }
  return lines;
}

export function groupParts(frame: Frame, groups: readonly GroupTerm[]): Part[] {
  const labels = new Set<string>();
  return groups.flatMap((term) => {
    const { group, isCorrelated } = term;
    const index = indexOf(frame, group);
    const columns = designOf(frame, term.slopes, codingsOf(frame, term.slopes)).flat();
    const slopes = columns.map(({ name }): Slope => {
      const label = [spelled(group), ...name].join(":");
      if (labels.has(label)) {
        const fault = `the formula has the effect ${label} twice`;
        throw mistake(group[0]!.at, `${fault}. Write (0 + x|group) for a slope alone.`, "usage");
      }
      labels.add(label);
      const [effect, sd] = [quoteName(EFFECT_PREFIX + label), quoteName(`sd_${label}`)];
      return { name: name.join(":") || "intercept", label, effect, sd };
    });
    const isOnlyPair = slopes.length === 2 && !labels.has(`cor_${spelled(group)}`);
    if (isCorrelated && slopes.length > 1) labels.add(`cor_${spelled(group)}`);
    const pairName = (a: Slope, b: Slope) =>
      [`cor_${spelled(group)}`, ...(isOnlyPair ? [] : [a.name, b.name])].join(":");
    const priors =
      isCorrelated && slopes.length > 1
        ? correlatedPriors(slopes, index, pairName)
        : slopes.map(({ effect, sd }) => `${effect} ~ normal(0, ${sd})`);

    return columns.map(({ factors, lines, values, sd }, k) => {
      // A slope's effect on the logit grows with the column's distance from 0, centred or not.
      const size = sd && Math.max(sd, rootMeanSquare(values));
      const scale = `${slopes[k]!.sd} ~ half_normal(${0.5 / (size ?? 1)})`;
      return {
        factors: [`${slopes[k]!.effect}[${index}]`, ...factors],
        lines: [...lines, scale, ...(k === columns.length - 1 ? priors : [])],
      };
    });
  });
}

/**
 * Writes the equations of rw() or ar1(). The effect is named after its columns, with the kind in
 * front if another term has the same columns.
 */
export function pathPart(frame: Frame, { kind, time, group }: PathTerm, formula: Formula): Part {
  numbers(frame, time);
  const label = spelled([...group, time]);
  const others = [
    ...formula.groups.flatMap(({ group, slopes }) => slopes.map((slope) => [...group, ...slope])),
    ...formula.paths.flatMap((other) =>
      other.kind === kind ? [] : [[...other.group, other.time]],
    ),
  ];
  const effect = quoteName(
    EFFECT_PREFIX + (others.map(spelled).includes(label) ? `${kind}_${label}` : label),
  );
  const [sd, rho] = [quoteName(`sd_${kind}_${label}`), quoteName(`rho_${label}`)];
  // Dates are in days, and the parameters are for a year.
  const isDate = time.text === "date";
  const lines =
    kind === "rw"
      ? [
          `${effect} ~ random_walk(${sd}${isDate ? ` / sqrt(${DAYS_IN_YEAR})` : ""})`,
          `${sd} ~ half_normal(0.2)`,
        ]
      : [
          `${effect} ~ ar1(${rho}${isDate ? ` ^ (1 / ${DAYS_IN_YEAR})` : ""}, ${sd})`,
          `${sd} ~ half_normal(0.5)`,
          `${rho} ~ beta(2, 2)`,
        ];
  return { factors: [`${effect}[${indexOf(frame, [...group, time])}]`], lines };
}
