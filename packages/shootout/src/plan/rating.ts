// A taker's chance of scoring with its posterior draws, and ways to adjust it.
import { mean } from "@spotkick/core/math";
import type { Rate } from "../solver/setup.ts";

export interface Rating {
  mean: number;
  rate: Rate;
}

/** Adds logit(to) - logit(from) to a chance on the logit scale. */
function shift(chance: number, from: number, to: number): number {
  const goal = chance * to * (1 - from);
  const total = goal + (1 - chance) * (1 - to) * from;
  return from === to || total === 0 ? chance : goal / total;
}

export const fixed = (rate: number): Rating => ({ mean: rate, rate });
export const drawOf = ({ rate }: Rating, draw: number) =>
  typeof rate === "number" ? rate : rate[draw]!;

export function shifted(rating: Rating, from: Rating, to: Rating): Rating {
  const mean = shift(rating.mean, from.mean, to.mean);
  const draws = [rating.rate, to.rate].find((rate) => typeof rate !== "number");
  const rate = draws?.map((_, i) => shift(drawOf(rating, i), drawOf(from, i), drawOf(to, i)));
  return { mean, rate: rate ?? mean };
}

/** Scales the draws to their known mean, so that sampling noise cannot favour one of two equals. */
export function centred({ mean: wanted, rate }: Rating): Rating {
  if (typeof rate === "number") return fixed(wanted);
  const actual = mean(rate);
  if (actual > wanted) return { mean: wanted, rate: rate.map((p) => (p * wanted) / actual) };
  const scale = actual === wanted ? 1 : (1 - wanted) / (1 - actual);
  return { mean: wanted, rate: rate.map((p) => Math.max(0, 1 - (1 - p) * scale)) };
}
