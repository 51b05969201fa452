// Players whom the squad lists do not name.
import { SpotkickError } from "@spotkick/core";
import { least } from "d3-array";
import {
  FEWEST_PLAYERS,
  type Player,
  playerOf,
  type Side,
  SQUAD,
  TEAM_SIZE,
  withoutRecord,
} from "./squad.ts";

export const onPitch = (players: readonly Player[]) =>
  players.filter(({ status }) => status === "on");

/**
 * Makes the typical players who fill a side. If the list names no keeper, the last is one, unless
 * the side is too small to be a real team, or is a player down because its keeper went off.
 */
function unnamed(
  side: Side,
  listed: readonly Player[],
  size: number,
  keeperIsOut: boolean,
): Player[] {
  const hasKeeper = size >= FEWEST_PLAYERS && !(keeperIsOut && size < TEAM_SIZE);
  const needsKeeper = hasKeeper && !listed.some(({ role }) => role === "keeper");
  const count = size - listed.length;
  return Array.from({ length: count }, (_, index) => {
    const inGoal = needsKeeper && index === count - 1;
    const player = inGoal ? "Unnamed keeper" : `Unnamed ${index + 1}`;
    const member = { player, role: inGoal ? "keeper" : "outfield", status: "on" } as const;
    return playerOf(side, member, withoutRecord("typical", `unnamed: ${side} ${index}`));
  });
}

/** Fills each side with unnamed typical players, up to its size. */
export function fillSides(
  squads: Record<Side, Player[]>,
  sizes: Record<Side, number>,
  keeperIsOut = { us: false, them: false },
): Record<Side, Player[]> {
  const filled = (side: Side) => {
    const listed = onPitch(squads[side]);
    const size = sizes[side];
    if (!(Number.isInteger(size) && size >= 1 && size <= TEAM_SIZE)) {
      throw new SpotkickError(
        "usage",
        `A side must have from 1 to ${TEAM_SIZE} players, not ${size}.`,
      );
    }
    if (listed.length > size) {
      throw new SpotkickError(
        "input",
        `${SQUAD[side]} has ${listed.length} players on the pitch, but you said that the side has ${size}. Remove whoever has gone off from the list, or mark them as out.`,
      );
    }
    return [...squads[side], ...unnamed(side, listed, size, keeperIsOut[side])];
  };
  return { us: filled("us"), them: filled("them") };
}

/**
 * Puts the weakest outfield taker in goal, if the side is a player down and has no keeper. That is
 * also the player who should make way for a keeper from the bench.
 */
export function withStandIn(squad: Player[], chanceOf: (player: Player) => number): Player[] {
  const team = onPitch(squad);
  if (team.length === TEAM_SIZE || team.some(({ role }) => role === "keeper")) return squad;
  const worth = (player: Player) =>
    player.slot ? 2 : player.willing === false ? -1 : chanceOf(player);
  const standIn = least(team.toReversed(), worth);
  return squad.map((player) =>
    player === standIn ? { ...player, role: "keeper", standsIn: true } : player,
  );
}

/** How many substitutes who are on no list get draws of their own. Any more share them. */
const UNLISTED = 3;

/** Placeholders with no record, for substitutes who come on without being in the squad list. */
export function unlistedSubstitutes(side: Side): Player[] {
  const member = { player: "", role: "outfield", status: "bench" } as const;
  return Array.from({ length: UNLISTED }, (_, index) =>
    playerOf(side, member, withoutRecord("newcomer", `unlisted: ${side} ${index}`)),
  );
}
