// Who is on the pitch, as substitutions and red cards change it.
import { SpotkickError } from "@spotkick/core";
import { withFreeSlot } from "./bench.ts";
import type { Roster, RosterPlayer } from "./roster.ts";
import type { Side } from "./squad.ts";

/** One side. Players are known by their place in `players`, which an unlisted substitute extends. */
export interface TeamSheet {
  players: RosterPlayer[];
  /** In the order of the list, where a substitute has the place of the player whom he replaced. */
  pitch: number[];
  /** Those whom the side has chosen to leave out, for as long as it has more players. */
  excluded: number[];
  gone: Record<number, "replaced" | "out">;
}

export function refuse(message: string): never {
  throw new SpotkickError("input", message);
}

export function teamSheet({ players }: Roster, side: Side): TeamSheet {
  const pitch = players[side].flatMap(({ status }, player) => (status === "on" ? player : []));
  return { players: [...players[side]], pitch, excluded: [], gone: {} };
}

/** Adds a substitute who is on no list to the bench. */
export function addUnlisted(team: TeamSheet, roster: Roster, side: Side, player: string): number {
  const strangers = roster.strangers[side];
  const added = team.players.length - roster.players[side].length;
  const stranger = strangers[added % strangers.length]!;
  // He has no record, so he kicks last if he goes in goal.
  return team.players.push({ ...stranger, player, kicksLast: true }) - 1;
}

export function takeOff(team: TeamSheet, player: number, why: TeamSheet["gone"][number]): void {
  if (!team.pitch.includes(player)) refuse("That player is not on the pitch.");
  if (team.pitch.length === 1) refuse("Each side must keep one player.");
  team.pitch = team.pitch.filter((other) => other !== player);
  team.excluded = team.excluded.filter((other) => other !== player);
  team.gone[player] = why;
}

/** Whoever replaces the keeper goes in goal, and so does a keeper who joins a side that has lost its own. */
export function bringOn(team: TeamSheet, on: number, off: number): void {
  const { players } = team;
  const substitute = players[on];
  if (!substitute || team.gone[on] || on === off) refuse("That player cannot come on.");
  const listed = team.pitch;
  team.pitch = [...new Set([...listed, on])];
  takeOff(team, off, "replaced");
  team.pitch = listed
    .filter((player) => player !== on)
    .map((player) => (player === off ? on : player));
  team.excluded = team.excluded.filter((player) => player !== on);

  const staying = team.pitch.filter((player) => player !== on).map((player) => players[player]!);
  const isKeeper = substitute.role === "keeper";
  const needsKeeper = !staying.some(({ role }) => role === "keeper");
  const inGoal = needsKeeper && (isKeeper || players[off]!.role === "keeper");
  players[on] = {
    ...withFreeSlot(substitute, staying),
    role: inGoal ? "keeper" : "outfield",
    kicksLast: inGoal && substitute.kicksLast,
  };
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
