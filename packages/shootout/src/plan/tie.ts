// Two line-ups against each other, and our chance in every draw.
import type { Pressure } from "../pressure/pressure.ts";
import { none } from "../pressure/stated.ts";
import { winDraws } from "../solver/odds.ts";
import type { Rate } from "../solver/setup.ts";
import type { Rating } from "./rating.ts";
import type { Ratings } from "./ratings.ts";
import { opposite, type Player, type Side } from "./squad.ts";
import type { Tier } from "./tiers.ts";

export type Teams = Record<Side, readonly Player[]>;

/** Who takes the first kick. Before the toss, both cases count half. */
export type First = Side | "toss";

export interface Assumptions extends Ratings {
  tierOf(player: Player): Tier;
  pressure: Pressure;
  first: First;
}

export const keeperOf = (players: readonly Player[]) =>
  players.find(({ role }) => role === "keeper");

export function ratingsOf(
  teams: Teams,
  side: Side,
  { ratingOf }: Pick<Ratings, "ratingOf">,
): Rating[] {
  const keeper = keeperOf(teams[opposite(side)]);
  return teams[side].map((taker) => ratingOf(taker, keeper));
}

export function openers({ first, pressure }: Pick<Assumptions, "first" | "pressure">): Side[] {
  if (first !== "toss") return [first];
  // Without pressure it makes no difference who starts.
  return pressure === none ? ["us"] : ["us", "them"];
}

/** Our chance of winning in each joint draw. */
export function ourDraws(
  rates: Record<Side, readonly Rate[]>,
  assumptions: Pick<Assumptions, "first" | "pressure">,
): Float64Array {
  const { pressure } = assumptions;
  const cases = openers(assumptions).map((side) => {
    const wins = winDraws({ a: rates[side], b: rates[opposite(side)], pressure });
    return side === "us" ? wins : wins.map((win) => 1 - win);
  });
  return cases[0]!.map((win, draw) => (win + cases.at(-1)![draw]!) / 2);
}

export function ratesOf(teams: Teams, ratings: Pick<Ratings, "ratingOf">): Record<Side, Rate[]> {
  const rates = (side: Side) => ratingsOf(teams, side, ratings).map(({ rate }) => rate);
  return { us: rates("us"), them: rates("them") };
}
