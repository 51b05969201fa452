// Sartor, section III-B: logit P(goal) = intercept + round + kicks_second + lead.
import { type Random, SpotkickError } from "@spotkick/core";
import {
  chiSquareCdf,
  cholesky,
  drawNormal,
  invert,
  logistic,
  solveUpper,
  sum,
} from "@spotkick/core/math";
import type { Pressure, Situation } from "./pressure.ts";

type Cell = Pick<Situation, "round" | "second" | "lead">;

/** The kicks taken and scored in one kind of situation. */
export interface KickCount extends Cell {
  taken: number;
  scored: number;
}

/** A fitted logistic regression of goals on the situation, as plain data. */
export interface Logit {
  /** Intercept, round, kicks second and lead. */
  coefficients: number[];
  /**
   * The inverse of the coefficients' covariance, row by row: Fisher's information plus the prior's
   * precision.
   */
  information: number[];
}

const LOGIT_TERMS = ["intercept", "round", "kicks_second", "lead"] as const;
const SIZE = LOGIT_TERMS.length;
const LAST_ROUND = 6;
/** Newton's method needs about six steps, unless a coefficient is on its way to infinity. */
const MAX_STEPS = 25;

/**
 * Normal priors on the terms, worth about 1,000 kicks. Large studies find no effect of kicking
 * second or of the score, so a few shootouts should not be enough to show one.
 */
const SCEPTICAL = { mean: [1.1, 0, 0, 0], sd: [0.5, 0.05, 0.15, 0.15] };

const termsOf = ({ round, second, lead }: Cell) => [
  1,
  Math.min(round, LAST_ROUND),
  Number(second),
  Math.sign(lead),
];

export function logitChance(coefficients: readonly number[], cell: Cell): number {
  return logistic(termsOf(cell).reduce((total, term, i) => total + term * coefficients[i]!, 0));
}

function derivatives(counts: readonly KickCount[], coefficients: readonly number[]) {
  const score = new Float64Array(SIZE);
  const information = new Float64Array(SIZE * SIZE);
  for (const count of counts) {
    const terms = termsOf(count);
    const chance = logitChance(coefficients, count);
    terms.forEach((term, i) => {
      score[i]! += term * (count.scored - count.taken * chance);
      for (let j = 0; j < SIZE; j++) {
        information[i * SIZE + j]! += term * terms[j]! * count.taken * chance * (1 - chance);
      }
    });
  }
  return { score, information };
}

/** Maximises by Newton's method. Returns undefined if the maximum is not finite or not unique. */
function maximizeLogit(counts: readonly KickCount[], prior?: typeof SCEPTICAL): Logit | undefined {
  let coefficients = LOGIT_TERMS.map(() => 0);
  for (let step = 0; step < MAX_STEPS; step++) {
    const { score, information } = derivatives(counts, coefficients);
    prior?.sd.forEach((sd, i) => {
      score[i]! -= (coefficients[i]! - prior.mean[i]!) / sd ** 2;
      information[i * SIZE + i]! += 1 / sd ** 2;
    });
    const covariance = invert(information, SIZE);
    // A variance this large is a term that the kicks say nothing about.
    if (!covariance || covariance.some((value) => value > 1e6)) break;
    const moves = coefficients.map((_, i) =>
      score.reduce((total, slope, j) => total + covariance[i * SIZE + j]! * slope, 0),
    );
    coefficients = coefficients.map((value, i) => value + moves[i]!);
    if (Math.hypot(...moves) < 1e-10) return { coefficients, information: [...information] };
  }
  return undefined;
}

/**
 * Fits the logit. It returns the posterior mode under a sceptical prior, or with `flat` the maximum
 * likelihood estimate, as Sartor does.
 */
export function fitLogit(
  counts: readonly KickCount[],
  prior: "sceptical" | "flat" = "sceptical",
): Logit {
  const logit = maximizeLogit(counts, prior === "sceptical" ? SCEPTICAL : undefined);
  if (logit) return logit;
  throw new SpotkickError(
    "data",
    "These shootouts are too few or too alike to estimate the effects of the round, kicking second and the score by maximum likelihood. Add more shootouts, or use the sceptical prior.",
  );
}

function withCoefficients(id: string, coefficients: readonly number[]): Pressure {
  const [, , slot = 0, lead = 0] = coefficients;
  // With takers' own rates, the effect of the round is left out. It partly reflects weaker takers
  // kicking later, which the rates already show.
  const odds = [-0.5, 0.5].flatMap((second) =>
    [-1, 0, 1].map((sign) => Math.exp(slot * second + lead * sign)),
  );
  return {
    id,
    lastRound: LAST_ROUND,
    alone: (kick) => logitChance(coefficients, kick),
    chance(rate, kick) {
      const scaled = rate * odds[(kick.second ? 4 : 1) + Math.sign(kick.lead)]!;
      return scaled / (1 - rate + scaled);
    },
  };
}

/** A fitted logit as a pressure model. Its draws come from the normal approximation to the fit. */
export function logitPressure(id: string, description: string, logit: Logit): Pressure {
  const { coefficients, information } = logit;
  const root = cholesky(Float64Array.from(information), SIZE)!;
  return {
    ...withCoefficients(id, coefficients),
    description,
    draw(random: Random) {
      const normals = Float64Array.from(coefficients, () => drawNormal(random));
      const errors = solveUpper(root, normals);
      return withCoefficients(
        id,
        coefficients.map((value, i) => value + errors[i]!),
      );
    },
  };
}

/** The likelihood ratio test against one rate for every kick. Null where the likelihood has no maximum. */
function likelihoodRatioP(counts: readonly KickCount[], kicks: number): number | null {
  const best = maximizeLogit(counts);
  if (!best) return null;
  const pooled = sum(counts.map(({ scored }) => scored)) / kicks;
  const logRatio = sum(
    counts.map((count) => {
      const chance = logitChance(best.coefficients, count);
      const missed = count.taken - count.scored;
      return (
        count.scored * Math.log(chance / pooled) + missed * Math.log((1 - chance) / (1 - pooled))
      );
    }),
  );
  return 1 - chiSquareCdf(Math.max(0, 2 * logRatio), SIZE - 1);
}

/**
 * The coefficients with their sds, and the p-value of the likelihood ratio test, which ignores the
 * prior.
 */
export function summarizeLogit(counts: readonly KickCount[], { coefficients, information }: Logit) {
  const covariance = invert(Float64Array.from(information), SIZE)!;
  const kicks = sum(counts.map(({ taken }) => taken));
  return {
    kicks,
    parameters: LOGIT_TERMS.map((name, i) => ({
      name,
      estimate: coefficients[i]!,
      sd: Math.sqrt(covariance[i * SIZE + i]!),
    })),
    likelihoodRatioP: likelihoodRatioP(counts, kicks),
  };
}
