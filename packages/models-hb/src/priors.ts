// The priors of Hanck and Arnold's section 3.2: γ ~ N(0, sd) and ν ~ Gamma(shape, rate).
import {
  listed,
  type OptionSchema,
  type Parameter,
  type Profiles,
  RECORD_COLUMNS,
} from "@spotkick/core";
import { chiSquareCdf, collapse, type Scaling, scalingOf } from "@spotkick/core/math";

export interface Priors {
  coefficientSd: number;
  nuShape: number;
  nuRate: number;
}

const priorNumber = (value: number, description: string) =>
  ({ type: "number", default: value, min: 1e-6, max: 1e6, description }) as const;

/** The defaults are those of Hanck and Arnold's footnote 8. */
export const priorOptions = {
  coefficientSd: priorNumber(
    1.5,
    "The sd of the normal prior on each coefficient. It is per kick for taken, saved and missed, and per sd for other covariates",
  ),
  nuShape: priorNumber(4.5, "The shape of the gamma prior on nu"),
  nuRate: priorNumber(0.1, "The rate of the gamma prior on nu"),
} satisfies OptionSchema;

/**
 * The scale on which the coefficients have their priors. Counts of kicks stay as they are, as in the
 * paper, and so do columns of 0 and 1. Other covariates are standardized, so that their units and origin cannot affect a fit.
 */
export function priorScalingOf(profiles: Profiles): Scaling {
  const records = collapse(profiles);
  const { centre, scale } = scalingOf(records);
  const isKept = profiles.covariateNames.map(
    (name, j) =>
      RECORD_COLUMNS.includes(name) ||
      records.covariates[j]!.every((value) => value === 0 || value === 1),
  );
  return {
    centre: centre.map((mean, j) => (isKept[j] ? 0 : mean)),
    scale: scale.map((sd, j) => (isKept[j] ? 1 : sd || 1)),
  };
}

/** Converts coefficients in the covariates' own units to that scale. It reverses `unstandardize`. */
export const onPriorScale = ([intercept, ...slopes]: number[], { centre, scale }: Scaling) => [
  slopes.reduce((total, slope, j) => total + slope * centre[j]!, intercept!),
  ...slopes.map((slope, j) => slope * scale[j]!),
];

/** Adds the prior to each coefficient and to ν. The other parameters have none of their own. */
export function withPriors(
  parameters: readonly Parameter[],
  { coefficientSd, nuShape, nuRate }: Priors,
  covariates: readonly string[] = [],
  { centre, scale }: Scaling = { centre: [], scale: [] },
): Parameter[] {
  const centred = listed(covariates.filter((_, j) => centre[j] !== 0));
  const priors = new Map([
    ["intercept", `normal(0, ${coefficientSd})${centred && ` at the mean of ${centred}`}`],
    ...covariates.map(
      (name, j) =>
        [name, `normal(0, ${Number((coefficientSd / scale[j]!).toPrecision(3))})`] as const,
    ),
    ["nu", `gamma(${nuShape}, ${nuRate})`],
  ]);
  return parameters.map((parameter) => {
    const prior = priors.get(parameter.name);
    return prior ? { ...parameter, prior } : parameter;
  });
}

/** A warning if the posterior's ν lies far out in its prior's tail. */
export function priorConflict({ nuShape, nuRate }: Priors, nu: number): string | undefined {
  const below = chiSquareCdf(2 * nuRate * nu, 2 * nuShape);
  if (!(below < 1e-4 || below > 1 - 1e-4)) return undefined;
  return `The data put nu, which measures how alike the players are, near ${Number(nu.toPrecision(3))}. That is far out in the tail of its prior, so the prior distorts the estimates. Set the options nuShape and nuRate to suit this data, or use the model hb.`;
}

/** Returns the log prior density of the coefficients and ν, up to a constant. */
export const logPriorUnder =
  ({ coefficientSd, nuShape, nuRate }: Priors, scaling?: Scaling) =>
  (coefficients: number[], nu: number) =>
    (scaling ? onPriorScale(coefficients, scaling) : coefficients).reduce(
      (total, value) => total - (value / coefficientSd) ** 2 / 2,
      (nuShape - 1) * Math.log(nu) - nuRate * nu,
    );
