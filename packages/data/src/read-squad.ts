import type { SquadMember } from "@spotkick/core";
import { readMembers, SQUAD } from "./layouts/squad.ts";
import { type Reader, readWith } from "./reader.ts";
import type { ReadOptions, Source } from "./source.ts";
import { counted } from "./wording.ts";

export function squadReader(): Reader<{ squad: SquadMember[] }> {
  let squad: SquadMember[] = [];
  return {
    noun: "players",
    layouts: [SQUAD],
    add(frame) {
      squad = squad.concat(readMembers(frame));
    },
    finish: () => ({
      result: { squad },
      summary: squad.length > 0 ? counted(squad.length, "player") : undefined,
    }),
  };
}

/** Reads a squad list. A player is in the outfield and on the pitch unless his row says otherwise. */
export function readSquad(source: Source, options: ReadOptions = {}) {
  return readWith([squadReader], [source], options);
}
