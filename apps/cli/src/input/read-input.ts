import { setImmediate } from "node:timers/promises";
import {
  isSpotkickError,
  type ShootoutResult,
  SpotkickError,
  type SquadMember,
} from "@spotkick/core";
import {
  type DatasetInput,
  isFor,
  type Notes,
  overlay,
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
import { detail, note } from "../output/notes.ts";
import { interrupted, runStoppably } from "../session/guard.ts";
import type { Session } from "../session/session.ts";
import { checkCovariates, covariatesOf } from "./covariates.ts";
import { noteDuplicateNames } from "./duplicate-names.ts";
import { type InputFlags, pairsOf, readingForData, readingOf } from "./options.ts";
import { withReading } from "./saved-readings.ts";
import { sourceOf, sourcesOf } from "./sources.ts";

export type { InputFlags };

/** Runs `read` so that Ctrl-C stops it at once, even while it waits on a pipe. */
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

/** Reads the files of --aliases and --join. The reading flags do not apply to them. */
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

/** Reads the sources with the settings from the flags and the config file. */
export function readFlagged<T>(
  reader: (sources: Source[], options: ReadOptions) => Promise<T>,
  sources: Source[],
  flags: InputFlags,
  session: Session,
): Promise<T> {
  const { combine, keepers, takers, needsSides, keepsTraining, earlier } = flags;
  if (flags.where && sources.length === 0) {
    throw new SpotkickError(
      "usage",
      "--where filters the rows of a data file, and cannot filter a saved fit. Write the fit's data to a CSV file with `spotkick import`, and give that file instead.",
    );
  }
  const isSeparate = flags.isSeparate || (flags.squad ?? flags.test) !== undefined;
  const reading = readingOf(flags);
  const resolved = sources.map((source) => {
    const own = withReading(source, session.config);
    const isMeant = isSeparate && isFor(source.name, flags.for);
    return isMeant ? { ...own, reading: overlay(own.reading, reading) } : own;
  });
  // If --for names none of these files, it may name the squad or test file.
  const isOthers = isSeparate && !sources.some(({ name }) => isFor(name, flags.for));
  return stoppably(async () =>
    reader(resolved, {
      ...(!isOthers && { ...readingForData(flags), for: flags.for }),
      ...{ combine, keepers, takers, needsSides, keepsTraining, earlier },
      needsCovariates: covariatesOf(flags),
      sharedIds: pairsOf("shared-id", flags.sharedId) as ReadOptions["sharedIds"],
      ...(await readCompanions(flags, session)),
      onProgress: (done, all) => session.progress("Reading", done / all),
      guard: runStoppably,
    }),
  );
}

/** Prints the notes on what was read, and returns the input. */
export function noted<T extends Notes>(input: T): T {
  note(input.notes.join(" "));
  if (input.details.length > 0) detail(input.details.join(" "));
  return input;
}

/**
 * The sources for these files. With no file and no saved fit, it is the bundled Bundesliga table.
 */
export const dataSources = (files: string[], { earlier = [] }: InputFlags) =>
  sourcesOf(files.length + earlier.length > 0 ? files : ["bundled:tier1"]);

/** A larger archive always has duplicate names, and only `import` spends the time to find them. */
const MOST_PLAYERS_CHECKED = 5000;

/** Reads the match data together with the files of `--training`. */
export async function readInput(
  matches: Source[],
  flags: InputFlags,
  session: Session,
): Promise<DatasetInput> {
  const training = sourcesOf(flags.training ?? []).map(
    (source): Source => ({ ...source, role: "training" }),
  );
  const input = noted(await readFlagged(readDataset, [...matches, ...training], flags, session));
  checkCovariates(input, flags);
  if (flags.about || input.data.takers.id.length <= MOST_PLAYERS_CHECKED)
    noteDuplicateNames(input.suggestedAliases, flags.about);
  return input;
}

export async function readSquadInput(
  file: string,
  flags: InputFlags,
  session: Session,
): Promise<SquadMember[]> {
  // Only these flags can be meant for the squad file. The other reading flags are for the data.
  const { column, sheet, encoding, aliases } = flags;
  const read = async ([source]: Source[], options: ReadOptions) => {
    const input = await readSquad(source!, options).catch((error) => {
      // --no-header is for the data files, so it would be no remedy here.
      if (!isSpotkickError(error) || !error.questions?.some(({ option }) => option === "noHeader"))
        throw error;
      throw new SpotkickError(
        "input",
        `${file} seems to have no header. Give it a first line that names its columns, such as player,role,status.`,
      );
    });
    return { ...input, squad: renameSquad(input.squad, options.aliases) };
  };
  const own = { column, sheet, encoding, aliases, for: flags.for, isSeparate: true };
  const { squad, notes, details } = await readFlagged(read, [sourceOf(file)], own, session);
  detail([...notes, ...details].join(" "), notes.length > 1 ? notes.join(" ") : undefined);
  return squad;
}

/** Reads the shootout results in these files, or the bundled Uruguay table if no file is given. */
export async function readResultsInput(
  files: string[],
  flags: InputFlags,
  session: Session,
): Promise<ShootoutResult[]> {
  if (files.length > 0)
    return noted(await readFlagged(readResults, sourcesOf(files), flags, session)).results;
  const results = uruguayShootouts();
  note(
    `Read ${results.length} shootouts from the bundled table of Uruguay's teams, 2000 to 2017 (Sartor Del Giudice, Table I).`,
  );
  return results;
}
