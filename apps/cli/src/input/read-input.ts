import type { Dataset, ShootoutResult, SquadMember } from "@spotkick/core";
import {
  type ReadOptions,
  readDataset,
  readResults,
  readSquad,
  uruguayShootouts,
} from "@spotkick/data";
import { note } from "../output/notes.ts";
import type { Session } from "../session/session.ts";
import { type InputFlags, readOptionsOf } from "./options.ts";
import { sourceOf, sourcesOf } from "./sources.ts";

export type { InputFlags };

export function withProgress(flags: InputFlags, { progress }: Session): ReadOptions {
  return { ...readOptionsOf(flags), onProgress: (done, all) => progress("Reading", done / all) };
}

/** The files, or the bundled table where there are none. */
export const dataSources = (files: string[], { earlier = [] }: InputFlags) =>
  sourcesOf(files.length + earlier.length > 0 ? files : ["bundled:tier1"]);

export async function readInput(
  files: string[],
  flags: InputFlags,
  session: Session,
): Promise<Dataset> {
  const { data, notes } = await readDataset(
    dataSources(files, flags),
    withProgress(flags, session),
  );
  note(notes.join(" "));
  return data;
}

export async function readSquadInput(
  file: string,
  flags: InputFlags,
  session: Session,
): Promise<SquadMember[]> {
  // The command's --column and --sheet may be meant for its data files.
  const options = { ...withProgress(flags, session), shared: true };
  const { squad, notes } = await readSquad(sourceOf(file), options);
  note(notes.join(" "));
  return squad;
}

/** The shootout results in these files, or Uruguay's where there are none. */
export async function readResultsInput(
  files: string[],
  flags: InputFlags,
  session: Session,
): Promise<ShootoutResult[]> {
  if (files.length === 0) {
    const results = uruguayShootouts();
    note(
      `Read ${results.length} shootouts from the bundled table of Uruguay's teams, 2000 to 2017 (Sartor Del Giudice, Table I).`,
    );
    return results;
  }
  const { results, notes } = await readResults(sourcesOf(files), withProgress(flags, session));
  note(notes.join(" "));
  return results;
}
