// What else the coach could do. Every alternative is solved on the same draws as the plan itself.
import { mean } from "@spotkick/core/math";
import { sartor } from "../pressure/find.ts";
import { none } from "../pressure/stated.ts";
import { type Estimate, estimate, type Rate } from "../solver/setup.ts";
import { ourBest } from "./orders.ts";
import { type Assumptions, ourDraws, ratesOf, type Teams } from "./tie.ts";

/** A change in our chance of winning. */
export interface Gain extends Estimate {
  /**
   * The probability that the gain is above zero. Null if the gain rests on the coach's own figures,
   * which are taken as exact and would make it look certain.
   */
  pGain: number | null;
}

export interface Toss {
  pressure: string;
  first: Estimate;
  second: Estimate;
}

const ROUNDING = 1e-12;
const POINT = 0.01;
/** A gain below this, half a point of win chance, is too small to trust. */
export const NEGLIGIBLE = 0.005;

export const drawsFor = (teams: Teams, assumptions: Assumptions) =>
  ourDraws(ratesOf(teams, assumptions), assumptions);

/**
 * The gain from `before` to `after`, draw by draw. Either may be a single number. `isOwn` says that
 * the gain rests on the coach's own figures.
 */
export function gainOver(before: Float64Array, after: Float64Array, isOwn = false): Gain {
  const gains = Float64Array.from({ length: Math.max(before.length, after.length) }, (_, draw) => {
    const gain = after[draw % after.length]! - before[draw % before.length]!;
    return Math.abs(gain) < ROUNDING ? 0 : gain;
  });
  return { ...estimate(gains), pGain: isOwn ? null : mean(gains.map((gain) => Number(gain > 0))) };
}

/**
 * Whom we leave out if the opponent goes a player down. The player lost is assumed to be their last
 * outfield taker.
 */
export function ifTheyLoseOne(teams: Teams, assumptions: Assumptions) {
  const lost = teams.them.findLast(({ role }) => role !== "keeper");
  if (!lost || teams.them.length < 2) return null;
  const them = teams.them.filter((player) => player !== lost);
  const us = ourBest({ us: teams.us, them }, assumptions);
  return {
    players: them.length,
    drop: teams.us.filter((player) => !us.includes(player)).map(({ player }) => player),
    order: us.map(({ player }) => player),
    win: estimate(drawsFor({ us, them }, assumptions)),
  };
}

/**
 * Our chance if we kick first or second, under three pressure models: none, Sartor's, and the
 * plan's own.
 */
export function toss(teams: Teams, assumptions: Assumptions): Toss[] {
  const rates = ratesOf(teams, assumptions);
  return [...new Set([none, sartor, assumptions.pressure])].map((pressure) => ({
    pressure: pressure.id,
    first: estimate(ourDraws(rates, { pressure, first: "us" })),
    second: estimate(ourDraws(rates, { pressure, first: "them" })),
  }));
}

function raised(rate: Rate, by: number): Rate {
  const raise = (chance: number) => Math.min(1, Math.max(0, chance + by));
  return typeof rate === "number" ? raise(rate) : rate.map(raise);
}

/**
 * What practice would add to our chance: one more goal in 100 from the whole team or from each
 * taker, or one fewer conceded.
 */
export function training(teams: Teams, wins: Float64Array, assumptions: Assumptions) {
  const { us, them } = ratesOf(teams, assumptions);
  const worth = (changed: Partial<{ us: Rate[]; them: Rate[] }>) =>
    mean(ourDraws({ us, them, ...changed }, assumptions)) - mean(wins);
  return {
    team: worth({ us: us.map((rate) => raised(rate, POINT)) }),
    keeper: worth({ them: them.map((rate) => raised(rate, -POINT)) }),
    players: teams.us.map(({ player }, place) => ({
      player,
      gain: worth({ us: us.with(place, raised(us[place]!, POINT)) }),
    })),
  };
}
