// Law 10: who is left out when the sides are unequal, and where the fixed slots go.
import type { SquadMember } from "@spotkick/core";

type Listed = Pick<SquadMember, "role" | "slot"> & { kicksLast?: boolean };

export interface LineUp<T> {
  order: T[];
  /** The places, from 0, that neither a slot nor a keeper who kicks last has fixed. */
  free: number[];
  dropped: T[];
}

/** The last in the list goes first. A fixed slot goes only if it must, and the keeper never does. */
function whomToDrop<T extends Listed>(players: readonly T[], count: number): T[] {
  const outfield = players.filter(({ role }) => role !== "keeper").reverse();
  const isFixed = ({ slot }: T) => slot !== undefined && slot <= count;
  return [
    ...outfield.filter((player) => !isFixed(player)),
    ...outfield.filter(isFixed).sort((a, b) => b.slot! - a.slot!),
  ].slice(0, players.length - count);
}

/** Lines up `count` of the players in the order of the list, around the fixed slots and the keeper. */
export function lineUp<T extends Listed>(players: readonly T[], count: number): LineUp<T> {
  const dropped = whomToDrop(players, count);
  const kept = players.filter((player) => !dropped.includes(player));
  const order = new Array<T>(count);
  // Slots past the end close up to the last places, in their order.
  let last = count;
  for (const player of kept.filter(({ slot }) => slot).sort((a, b) => b.slot! - a.slot!)) {
    last = Math.min(player.slot!, last) - 1;
    order[last] = player;
  }
  const free = [...order.keys()].filter((place) => !order[place]);
  const keeper = kept.find(({ kicksLast }) => kicksLast);
  if (keeper) order[free.pop()!] = keeper;
  kept
    .filter((player) => !player.slot && player !== keeper)
    .forEach((player, index) => {
      order[free[index]!] = player;
    });
  return { order, free, dropped };
}
