// Who is on the pitch, as substitutions and red cards change it.
import { SpotkickError } from "@spotkick/core";
import { withFreeSlot } from "./bench.ts";
import type { Roster, RosterPlayer } from "./roster.ts";
import { opposite, type Side, withoutRecord } from "./squad.ts";

/** `role` says who is in goal now, and `isKeeper` who is a goalkeeper by trade. */
type SheetPlayer = RosterPlayer & { isKeeper: boolean };

/**
 * One side during the match. A player is given as an index into `players`, to which unlisted
 * substitutes are added.
 */
export interface TeamSheet {
  players: SheetPlayer[];
  /**
   * Who is on the pitch, in the order of the list. A substitute takes the place of the player who
   * went off.
   */
  pitch: number[];
  /** Those whom the side has chosen to leave out, for as long as it has more players. */
  excluded: number[];
  gone: Record<number, "replaced" | "out">;
  /**
   * What an unlisted taker scores against each of the side's keepers, indexed by a player's
   * `inGoal`.
   */
  concedes: number[];
}

export function refuse(message: string): never {
  throw new SpotkickError("input", message);
}

export function teamSheet({ players, strangers }: Roster, side: Side): TeamSheet {
  const pitch = players[side].flatMap(({ status }, player) => (status === "on" ? player : []));
  const concedes = strangers[opposite(side)][0]!.means;
  const listed = players[side].map((player) => ({
    ...player,
    isKeeper: player.role === "keeper" && !player.standsIn,
  }));
  return { players: listed, pitch, excluded: [], gone: {}, concedes };
}

export const keeperIn = ({ players, pitch }: TeamSheet) =>
  pitch.find((player) => players[player]!.role === "keeper");

/** Adds a substitute who is on no list to the bench, as a player with no record. */
export function addUnlisted(
  team: TeamSheet,
  roster: Roster,
  side: Side,
  player: string,
  isKeeper: boolean,
): number {
  const placeholders = roster.strangers[side];
  const added = team.players.length - roster.players[side].length;
  const placeholder = placeholders[added % placeholders.length]!;
  const asKeeper = withoutRecord("newcomer");
  return team.players.push({ ...placeholder, player, asKeeper, isKeeper, kicksLast: isKeeper }) - 1;
}

export function takeOff(team: TeamSheet, player: number, why: TeamSheet["gone"][number]): void {
  if (!team.pitch.includes(player)) refuse("That player is not on the pitch.");
  if (team.pitch.length === 1)
    refuse("That is the side's last player, and each side must keep at least one.");
  team.pitch = team.pitch.filter((other) => other !== player);
  team.excluded = team.excluded.filter((other) => other !== player);
  team.gone[player] = why;
}

/** Puts a player in goal, in place of whoever is there. An outfield player never counts as better than any of the side's keepers. */
export function putInGoal(team: TeamSheet, player: number): void {
  const { players, concedes } = team;
  const before = keeperIn(team);
  if (before !== undefined) {
    players[before] = { ...players[before]!, role: "outfield", standsIn: false };
  }
  const standIn = !players[player]!.isKeeper && {
    standsIn: true,
    inGoal: concedes.indexOf(Math.max(...concedes)),
    asKeeper: withoutRecord("newcomer"),
  };
  players[player] = { ...players[player]!, role: "keeper", ...standIn };
}

/** Replaces `off` with `on`, who comes from the bench or was on the pitch but left out. */
export function bringOn(team: TeamSheet, on: number, off: number, inGoal: boolean): void {
  const { players } = team;
  const substitute = players[on];
  if (!substitute || team.gone[on] || on === off)
    refuse("That player cannot come on. Choose someone who has not already gone off.");
  const listed = team.pitch;
  team.pitch = [...new Set([...listed, on])];
  takeOff(team, off, "replaced");
  team.pitch = listed
    .filter((player) => player !== on)
    .map((player) => (player === off ? on : player));
  team.excluded = team.excluded.filter((player) => player !== on);

  const staying = team.pitch.filter((player) => player !== on).map((player) => players[player]!);
  players[on] = { ...withFreeSlot(substitute, staying), role: "outfield" };
  if (inGoal) putInGoal(team, on);
}

/** Moves a taker to a place in the order, from 0, and fixes it. Other fixed places move along to make room. */
export function fixPlace({ players }: TeamSheet, order: number[], player: number, place: number) {
  if (!order.includes(player)) refuse("That player is not among the takers.");
  const moved = order.filter((other) => other !== player).toSpliced(place, 0, player);
  moved.forEach((each, index) => {
    if (each === player || players[each]!.slot)
      players[each] = { ...players[each]!, slot: index + 1 };
  });
}

/** Everyone who can still play, as a squad list would now have them. */
export function squadOf({ players, pitch, gone }: TeamSheet): Map<number, RosterPlayer> {
  const bench = [...players.keys()].filter((player) => !pitch.includes(player) && !gone[player]);
  return new Map(
    [...pitch, ...bench].map((player) => [
      player,
      { ...players[player]!, status: pitch.includes(player) ? "on" : "bench" },
    ]),
  );
}
