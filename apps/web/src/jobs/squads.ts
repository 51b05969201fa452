import type { SquadMember } from "@spotkick/core";
import { renameSquad } from "@spotkick/data";
import { likelySquad } from "@spotkick/shootout";
import { checkNames, searchPlayers } from "@spotkick/workflow/squads";
import { type Input, readFiles } from "./read.ts";

export async function findPlayers({ input, search }: { input: Input; search: string }) {
  return searchPlayers((await readFiles(input)).evidence, search);
}

export async function draftSquad({ input, team }: { input: Input; team: string }) {
  return likelySquad((await readFiles(input)).evidence.data, team);
}

export async function checkSquad(request: {
  input: Input;
  squad: SquadMember[];
  newcomers: string[];
}) {
  const { evidence, aliases } = await readFiles(request.input);
  return checkNames(evidence, renameSquad(request.squad, aliases), request.newcomers).map(
    (check, row) => ({ ...check, player: request.squad[row]!.player }),
  );
}
