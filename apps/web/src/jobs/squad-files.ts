// Tells squad lists from data files, and reads a squad list from a file or from pasted text.

import { findLabel } from "@spotkick/core";
import { completeSquad } from "@spotkick/shootout";
import { kindOfFile, readSquadList } from "@spotkick/workflow/squads";
import { failureOf } from "./failure.ts";
import {
  type File,
  holdsFit,
  type Input,
  previewOf,
  readFiles,
  sourceOf,
  teamsOf,
  textOf,
} from "./read.ts";

/** A list of a squad or of aliases is short, and a longer file is not worth reading twice. */
const MOST_LIST_BYTES = 50_000;

async function kindOf({ id, name, size }: { id: string; name: string; size: number }) {
  if (size > MOST_LIST_BYTES || (await holdsFit(id))) return "matches" as const;
  return kindOfFile(sourceOf({ id, name, answers: [] }), await textOf({ id }));
}

export const recognise = (files: Parameters<typeof kindOf>[0][]) => Promise.all(files.map(kindOf));

/** Reads a squad list. Given match data, it also marks the keepers, and finds the team if the file is named after one. */
export async function readList({ input, list }: { input?: Input; list: File | string }) {
  try {
    const { squad } = await (typeof list === "string"
      ? readSquadList({ name: "The pasted list", text: list }, list)
      : readSquadList(sourceOf(list), await textOf({ id: list.id })));
    if (!input) return { squad };
    const { data } = (await readFiles(input)).evidence;
    const teams = teamsOf(data);
    const [team] =
      typeof list === "string" ? [] : findLabel(teams, list.name.replace(/\.\w+$/, "")).exact;
    return {
      squad: completeSquad(data, squad),
      team: team === undefined ? undefined : teams[team],
    };
  } catch (error) {
    return {
      failure: failureOf(error),
      previews: typeof list === "string" ? [] : await previewOf(list),
    };
  }
}
