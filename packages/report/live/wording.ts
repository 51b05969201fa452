import type { Match, MatchEvent, MatchPlayer } from "@spotkick/shootout";
import type { SheetData } from "../src/sheet/data.ts";

export const nameOf = ({ player, role, number }: MatchPlayer) =>
  `${number === undefined ? "" : `#${number} `}${player}${role === "keeper" ? " (GK)" : ""}`;

/** Describes the latest event in a few words, such as "Kane scored". */
export function describeLast({ teams }: SheetData, match: Match, events: MatchEvent[]): string {
  const event = events.at(-1)!;
  const { players, shootout } = match.stateAfter(events.slice(0, -1));
  const up = shootout?.next;
  switch (event.type) {
    case "toss":
      return `${teams[event.first]} to kick first`;
    case "kick":
      return `${players[up!.side][up!.player]!.player} ${event.goal ? "scored" : "missed"}`;
    case "taker":
      return `${players[up!.side][event.player]!.player} moved up to kick`;
    case "substitute": {
      const name = (player: number) => players[event.side][player]!.player;
      return `${typeof event.on === "string" ? event.on : name(event.on)} for ${name(event.off)}`;
    }
    case "out":
      return `${players[event.side][event.player]!.player} out`;
    case "gloves":
      return `${players[event.side][event.player]!.player} in goal`;
    case "place":
      return `${players[event.side][event.player]!.player} moved to kick ${event.place}`;
    case "restart":
      return event.everything ? "everything cleared" : "kicks cleared";
  }
}
