import { setImmediate } from "node:timers/promises";
import {
  type Dataset,
  isSpotkickError,
  type ShootoutResult,
  SpotkickError,
  type SquadMember,
} from "@spotkick/core";
import {
  type ReadOptions,
  readAliases,
  readDataset,
  readPlayerTable,
  readResults,
  readSquad,
  renameSquad,
  type Source,
  uruguayShootouts,
} from "@spotkick/data";
import { exitWith } from "../output/exit.ts";
import { note } from "../output/notes.ts";
import { interrupted, runStoppably } from "../session/guard.ts";
import type { Session } from "../session/session.ts";
import { noteDoubles } from "./doubles.ts";
import { type InputFlags, readOptionsOf, sharedWithSquad } from "./options.ts";
import { withReading } from "./saved-readings.ts";
import { sourceOf, sourcesOf } from "./sources.ts";

export type { InputFlags };

/** Reads so that Ctrl-C ends it at once, whether it is waiting on a pipe or busy with a file. */
async function stoppably<T>(read: () => Promise<T>): Promise<T> {
  const stop = () => exitWith(interrupted());
  process.on("SIGINT", stop);
  try {
    return await read();
  } finally {
    // A signal that came between two stretches of work is heard only when the event loop turns.
    await setImmediate();
    process.off("SIGINT", stop);
  }
}

/** The files that go with the data have their own columns, so the flags of a reading are not for them. */
async function readCompanions(flags: InputFlags, { config }: Session) {
  const sourceAt = (path: string) => withReading(sourceOf(path), config);
  async function read<T>(path: string, reader: (source: Source) => Promise<T>): Promise<T> {
    return reader(sourceAt(path)).catch((error) => {
      throw Object.assign(error, { questions: [], tries: [] });
    });
  }
  const aliases = flags.aliases ?? config.aliases;
  return {
    aliases: aliases === undefined ? undefined : await read(aliases, readAliases),
    join: await Promise.all((flags.join ?? []).map((path) => read(path, readPlayerTable))),
  };
}

/** Reads the sources under the flags and the config, and tells the user what was read. */
export function readNoting<T extends { notes: string[] }>(
  reader: (sources: Source[], options: ReadOptions) => Promise<T>,
  sources: Source[],
  flags: InputFlags,
  session: Session,
): Promise<T> {
  if (flags.where && flags.earlier?.length) {
    throw new SpotkickError(
      "usage",
      "--where chooses the rows of a file, and not of a saved fit. Write the fit's data out with `spotkick import`, and give that.",
    );
  }
  return stoppably(async () => {
    const input = await reader(
      sources.map((source) => withReading(source, session.config)),
      {
        ...readOptionsOf(flags),
        ...(await readCompanions(flags, session)),
        onProgress: (done, all) => session.progress("Reading", done / all),
        guard: runStoppably,
      },
    );
    note(input.notes.join(" "));
    return input;
  });
}

/** The files, or the bundled table where there are none. */
export const dataSources = (files: string[], { earlier = [] }: InputFlags) =>
  sourcesOf(files.length + earlier.length > 0 ? files : ["bundled:tier1"]);

/** What a command's first files obeyed of its flags. */
const obeyedIn = new WeakMap<Session, string[]>();

/** The flags serve the files of `--training` or `--test` too, which must obey what the first did not. */
function sharing(flags: InputFlags, session: Session): InputFlags["shared"] {
  if (flags.shared) return [...sharedWithSquad(flags), ...(obeyedIn.get(session) ?? [])];
  return "training" in flags || "test" in flags || undefined;
}

export async function readInput(
  files: string[],
  flags: InputFlags,
  session: Session,
): Promise<Dataset> {
  const { data, suggestedAliases, obeyed } = await readNoting(
    readDataset,
    dataSources(files, flags),
    { ...flags, shared: sharing(flags, session) },
    session,
  );
  obeyedIn.set(session, obeyed);
  noteDoubles(suggestedAliases);
  return data;
}

export async function readSquadInput(
  file: string,
  flags: InputFlags,
  session: Session,
): Promise<SquadMember[]> {
  // The command's --column and --sheet may be meant for its data files, and the others are.
  const { column, sheet, encoding, aliases } = flags;
  const read = async ([source]: Source[], options: ReadOptions) => {
    const { squad, notes } = await readSquad(source!, options).catch((error) => {
      // --no-header is for the data files, so it would be no remedy here.
      if (!isSpotkickError(error) || !error.questions?.some(({ option }) => option === "noHeader"))
        throw error;
      throw new SpotkickError(
        "input",
        `${file} seems to have no header. Give it a first line that names its columns, such as player,role,status.`,
      );
    });
    return { squad: renameSquad(squad, options.aliases), notes };
  };
  const own = { column, sheet, encoding, aliases, shared: true };
  return (await readNoting(read, [sourceOf(file)], own, session)).squad;
}

/** The shootout results in these files, or Uruguay's where there are none. */
export async function readResultsInput(
  files: string[],
  flags: InputFlags,
  session: Session,
): Promise<ShootoutResult[]> {
  if (files.length > 0)
    return (await readNoting(readResults, sourcesOf(files), flags, session)).results;
  const results = uruguayShootouts();
  note(
    `Read ${results.length} shootouts from the bundled table of Uruguay's teams, 2000 to 2017 (Sartor Del Giudice, Table I).`,
  );
  return results;
}
