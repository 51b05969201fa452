// Two line-ups against each other: their best orders, and our chance in every draw.
import type { Pressure } from "../pressure/pressure.ts";
import { none } from "../pressure/stated.ts";
import { createEngine } from "../solver/engine.ts";
import { winDraws } from "../solver/odds.ts";
import type { Rate } from "../solver/setup.ts";
import { type LineUp, lineUp } from "./line-up.ts";
import type { Rating } from "./rating.ts";
import type { RatingOf } from "./ratings.ts";
import { searchOrder } from "./search.ts";
import { opposite, type Player, type Side } from "./squad.ts";

export type Teams = Record<Side, readonly Player[]>;

/** Who takes the first kick. Before the toss, both cases count half. */
export type First = Side | "toss";

export interface Assumptions {
  ratingOf: RatingOf;
  /** Whether a player's figure is the coach's own. */
  isGiven(player: Player, role: "asTaker" | "asKeeper"): boolean;
  pressure: Pressure;
  first: First;
}

export interface Orders extends Teams {
  dropped: Teams;
}

/** Each side answers the other's order. They settle at once, unless rates are far apart. */
const MAX_REPLIES = 4;

export const keeperOf = (players: readonly Player[]) =>
  players.find(({ role }) => role === "keeper");

export function ratingsOf(teams: Teams, side: Side, { ratingOf }: Assumptions): Rating[] {
  const keeper = keeperOf(teams[opposite(side)]);
  return teams[side].map((taker) => ratingOf(taker, keeper));
}

function openers({ first, pressure }: Pick<Assumptions, "first" | "pressure">): Side[] {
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

export function ratesOf(teams: Teams, assumptions: Assumptions): Record<Side, Rate[]> {
  const rates = (side: Side) => ratingsOf(teams, side, assumptions).map(({ rate }) => rate);
  return { us: rates("us"), them: rates("them") };
}

/** Means this close are equal but for rounding. */
const compare = (a: number, b: number) => (Math.abs(a - b) < 1e-10 ? 0 : a - b);

/** The side's best first, with equals as listed. */
export function falling(teams: Teams, side: Side, assumptions: Assumptions): Player[] {
  const ratings = ratingsOf(teams, side, assumptions);
  return [...ratings.keys()]
    .sort((a, b) => compare(ratings[b]!.mean, ratings[a]!.mean))
    .map((index) => teams[side][index]!);
}

/** One side's best order against the other's. The search is on the takers' mean rates. */
function reply(
  side: Side,
  start: LineUp<Player>,
  rivals: readonly Player[],
  assumptions: Assumptions,
) {
  const teams = { us: rivals, them: rivals, [side]: start.order };
  const meansOf = (of: Side) => ratingsOf(teams, of, assumptions).map(({ mean }) => mean);
  const [own, other] = [meansOf(side), meansOf(opposite(side))];
  const { rates, solve } = createEngine(assumptions, { A: own.length, B: other.length });
  const starts = openers(assumptions).map((opener) => opener === side);

  const places = searchOrder([...own.keys()], start.free, (order) => {
    let total = 0;
    for (const opens of starts) {
      const ours = opens ? rates.A : rates.B;
      for (let place = 0; place < order.length; place++) ours[place] = own[order[place]!]!;
      (opens ? rates.B : rates.A).set(other);
      total += opens ? solve().winA : 1 - solve().winA;
    }
    return total;
  });
  // A swap can leap over equals, who go back to the order in which they started.
  const waiting = [...start.free];
  return places.map((index, place) => {
    if (!start.free.includes(place)) return start.order[index]!;
    const equal = waiting.findIndex((other) => compare(own[other]!, own[index]!) === 0);
    return start.order[waiting.splice(equal, 1)[0]!]!;
  });
}

/** Our best order against an order of theirs that stays as it is. */
export function ourBest(teams: Teams, assumptions: Assumptions): Player[] {
  const start = lineUp(falling(teams, "us", assumptions), teams.them.length);
  return reply("us", start, teams.them, assumptions);
}

/** Both sides cut down to the same number, and each in its best order against the other's. */
export function bestOrders(teams: Teams, theirsListed: boolean, assumptions: Assumptions): Orders {
  const count = Math.min(teams.us.length, teams.them.length);
  const ours = lineUp(falling(teams, "us", assumptions), count);
  const theirs = lineUp(theirsListed ? teams.them : falling(teams, "them", assumptions), count);
  let them = theirs.order;
  let us = reply("us", ours, them, assumptions);
  for (let replies = 0; replies < MAX_REPLIES && !theirsListed; replies++) {
    const answer = reply("them", theirs, us, assumptions);
    if (answer.every((player, place) => player === them[place])) break;
    them = answer;
    us = reply("us", ours, them, assumptions);
  }
  return { us, them, dropped: { us: ours.dropped, them: theirs.dropped } };
}
