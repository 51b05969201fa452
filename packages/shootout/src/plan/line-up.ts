// Law 10: who is left out when the sides are unequal, and where the fixed slots go.
import type { SquadMember } from "@spotkick/core";

type Listed = Pick<SquadMember, "role" | "slot" | "willing"> & { kicksLast?: boolean };

export interface LineUp<T> {
  order: T[];
  /** The places, from 0, that the plan may fill as it sees fit. */
  free: number[];
}

export const FIRST_FIVE = 5;

/** A sort key: willing players come first, then unwilling ones, then a keeper who kicks last. */
const lateness = ({ kicksLast, willing }: Listed) => (kicksLast ? 2 : Number(willing === false));

export const isFree = (player: Listed) => !player.slot && lateness(player) === 0;

/**
 * Drops players from the end of the list until `count` are left. Players with a fixed slot are
 * dropped last, and the keeper never is.
 */
function whomToDrop<T extends Listed>(players: readonly T[], count: number): T[] {
  const outfield = players.filter(({ role }) => role !== "keeper").reverse();
  const isFixed = ({ slot }: T) => slot !== undefined && slot <= count;
  return [
    ...outfield.filter((player) => !isFixed(player)),
    ...outfield.filter(isFixed).sort((a, b) => b.slot! - a.slot!),
  ].slice(0, players.length - count);
}

/** Lines up `count` of the players in the order of the list, around the fixed slots. */
export function lineUp<T extends Listed>(listed: readonly T[], count: number): LineUp<T> {
  const players = listed.toSorted((a, b) => lateness(a) - lateness(b));
  const dropped = whomToDrop(players, count);
  const kept = players.filter((player) => !dropped.includes(player));
  const order = new Array<T>(count);
  // A slot beyond the last place, such as 11 in a side of ten, moves up to the last free place.
  let last = count;
  for (const player of kept.filter(({ slot }) => slot).sort((a, b) => b.slot! - a.slot!)) {
    last = Math.min(player.slot!, last) - 1;
    order[last] = player;
  }
  const empty = [...order.keys()].filter((place) => !order[place]);
  kept
    .filter(({ slot }) => !slot)
    .forEach((player, index) => {
      order[empty[index]!] = player;
    });
  return { order, free: empty.filter((place) => isFree(order[place]!)) };
}
