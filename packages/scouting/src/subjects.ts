// Finds the players who were asked for.
import {
  createLookUp,
  type Dataset,
  isSpotkickError,
  type Players,
  SpotkickError,
  type SquadMember,
  withTrainingPlayers,
} from "@spotkick/core";
import type { Profiler, Subject } from "./profiles.ts";

export type Listed = Pick<SquadMember, "player" | "id" | "foot" | "number">;

const NOBODY: Players = { id: [], name: [] };

/** Looks names up among the takers or the keepers. Every doubtful one is put to the user at once. */
export function createFinder(
  data: Dataset,
  { trainingTakers }: Profiler,
  newcomers: readonly string[] = [],
) {
  const takers = withTrainingPlayers(data.takers, trainingTakers);
  const finder = (players: Players, others: Players | undefined) => {
    const rowOf = createLookUp(players, others, newcomers);
    return (listed: readonly Listed[], asInData = false): Subject[] => {
      const queries: string[] = [];
      const subjects = listed.flatMap((member) => {
        try {
          const row = rowOf(member) ?? -1;
          const player = (asInData && players.name[row]) || member.player;
          return { player, id: players.id[row], foot: member.foot, number: member.number };
        } catch (error) {
          if (!isSpotkickError(error) || error.code !== "input") throw error;
          queries.push(error.message);
          return [];
        }
      });
      if (queries.length === 0) return subjects;
      throw new SpotkickError(
        "input",
        `${queries.join(" ")} Correct the name, or add --new "NAME" for a player who is not in the data.`,
      );
    };
  };
  return {
    everyTaker: takers,
    takers: finder(takers, data.keepers),
    keepers: finder(data.keepers ?? NOBODY, takers),
  };
}
