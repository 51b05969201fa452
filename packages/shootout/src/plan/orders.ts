// In what order each side kicks: ours as it should, and theirs as we expect.
import { none } from "../pressure/stated.ts";
import { createEngine } from "../solver/engine.ts";
import { FIRST_FIVE, isFree, type LineUp, lineUp } from "./line-up.ts";
import { searchOrder } from "./search.ts";
import { opposite, type Player, type Side } from "./squad.ts";
import { type Assumptions, keeperOf, openers, ratingsOf, type Teams } from "./tie.ts";
import { hasNoRecord, NEAR_TIE } from "./tiers.ts";

/**
 * How the opponent is assumed to line up. `likely` puts those with the most match kicks first,
 * `best` is their best order, and `listed` is the order of their list.
 */
export type OpponentOrder = "likely" | "best" | "listed";

/**
 * The sides take turns to choose their best order against the other's. One turn is enough unless
 * rates are far apart.
 */
const MAX_REPLIES = 4;

/** Compares two means, and treats a difference as small as rounding error as a tie. */
const compare = (a: number, b: number) => (Math.abs(a - b) < 1e-10 ? 0 : a - b);

/** Sorts the chosen items among their own places. The others stay where they are. */
function sortAmong<T>(
  items: readonly T[],
  isChosen: (item: T, place: number) => boolean,
  comparator: (a: T, b: T) => number,
): T[] {
  const sorted = items.filter(isChosen).sort(comparator);
  return items.map((item, place) => (isChosen(item, place) ? sorted.shift()! : item));
}

function bestFirst(teams: Teams, side: Side, assumptions: Assumptions): Player[] {
  const ratings = ratingsOf(teams, side, assumptions);
  return [...ratings.keys()]
    .sort((a, b) => compare(ratings[b]!.mean, ratings[a]!.mean))
    .map((index) => teams[side][index]!);
}

/**
 * Sorts a side best first, keeping the list's order among equals. A first-choice taker moves ahead
 * of any middle-tier player who has no record or is only slightly better.
 */
export function preferred(teams: Teams, side: Side, assumptions: Assumptions): Player[] {
  const { ratingOf, tierOf } = assumptions;
  const chanceOf = (player: Player) => ratingOf(player, keeperOf(teams[opposite(side)])).mean;
  const givesWay = (player: Player, regular: Player) =>
    isFree(player) &&
    tierOf(player) === "open" &&
    (hasNoRecord(player) || chanceOf(player) - chanceOf(regular) <= NEAR_TIE);
  const order: Player[] = [];
  for (const player of bestFirst(teams, side, assumptions)) {
    const place =
      tierOf(player) === "first" ? order.findIndex((other) => givesWay(other, player)) : -1;
    order.splice(place < 0 ? order.length : place, 0, player);
  }
  return order;
}

/**
 * The opponent's likely order: those with the most match kicks first, and named players before
 * unnamed ones. A player with a typed rate is placed by that rate.
 */
function likely(teams: Teams, assumptions: Assumptions): Player[] {
  const isUnnamed = ({ asTaker }: Player) => Number(asTaker.source === "typical");
  return sortAmong(
    bestFirst(teams, "them", assumptions).sort((a, b) => isUnnamed(a) - isUnnamed(b)),
    ({ asTaker }) => asTaker.source !== "own",
    (a, b) => b.asTaker.taken - a.asTaker.taken,
  );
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
  const isOpen = (_: unknown, place: number) => start.free.includes(place);
  // Sort the rates to match the order of preference, so that the search cannot undo a near-tie that
  // the tiers settled.
  const own = sortAmong(meansOf(side), isOpen, (a, b) => b - a);
  const other = meansOf(opposite(side));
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
  // The search may reorder players with equal rates, so put those back in their starting order.
  const waiting = [...start.free];
  const order = places.map((index, place) => {
    if (!start.free.includes(place)) return start.order[index]!;
    const equal = waiting.findIndex((other) => compare(own[other]!, own[index]!) === 0);
    return start.order[waiting.splice(equal, 1)[0]!]!;
  });
  if (assumptions.pressure !== none) return order;
  // Without pressure the order within the five hardly counts, so the first choices lead.
  const isInFive = (player: Player, place: number) => place < FIRST_FIVE && isOpen(player, place);
  const isFirst = (player: Player) => Number(assumptions.tierOf(player) === "first");
  return sortAmong(order, isInFive, (a, b) => isFirst(b) - isFirst(a));
}

/** Our best order against an order of theirs that stays as it is. */
export function ourBest(teams: Teams, assumptions: Assumptions): Player[] {
  const start = lineUp(preferred(teams, "us", assumptions), teams.them.length);
  return reply("us", start, teams.them, assumptions);
}

/**
 * Cuts both sides to the same number of players and lines them up, without searching for a better
 * order.
 */
export function lineUps(teams: Teams, opponentOrder: OpponentOrder, assumptions: Assumptions) {
  const count = Math.min(teams.us.length, teams.them.length);
  const theirs = {
    likely: () => likely(teams, assumptions),
    best: () => preferred(teams, "them", assumptions),
    listed: () => teams.them,
  }[opponentOrder]();
  return { us: lineUp(preferred(teams, "us", assumptions), count), them: lineUp(theirs, count) };
}

/** Cuts both sides to the same number of players, and finds our best order against theirs. */
export function chooseOrders(
  teams: Teams,
  opponentOrder: OpponentOrder,
  assumptions: Assumptions,
): Teams {
  const { us: ours, them: theirs } = lineUps(teams, opponentOrder, assumptions);
  let them = theirs.order;
  let us = reply("us", ours, them, assumptions);
  for (let replies = 0; replies < MAX_REPLIES && opponentOrder === "best"; replies++) {
    const answer = reply("them", theirs, us, assumptions);
    if (answer.every((player, place) => player === them[place])) break;
    them = answer;
    us = reply("us", ours, them, assumptions);
  }
  return { us, them };
}
